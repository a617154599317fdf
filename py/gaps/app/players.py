"""The people who play on this device."""

import json
from collections.abc import Iterable

from gaps.app.fields import of_type
from gaps.app.game import new_id
from gaps.app.ledger import Ledger
from gaps.app.settings import Settings, in_force, read_settings
from gaps.app.shelf import Shelf
from gaps.app.vault import Vault
from gaps.engine.errors import InputError, excerpt
from gaps.engine.variants import VARIANTS

FIRST_PLAYER = "p0"  # exists without being made, and needs no name
LONGEST_NAME = 40
# Controls, and the marks that would turn the rest of a line round.
UNSEEN = dict.fromkeys(
    [*range(32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF]
)


def clean_name(text: str) -> str:
    name = " ".join(text.encode(errors="replace").decode().split()).translate(UNSEEN).strip()
    if len(name) > LONGEST_NAME:
        raise InputError(f"A name can have up to {LONGEST_NAME} characters.")
    return name


class Player:
    def __init__(self, vault: Vault, player_id: str) -> None:
        self._vault = vault
        self.id = player_id
        self.shelf = Shelf(vault, player_id)
        self.ledger = Ledger(vault, player_id)
        self.name_key, self.settings_key = f"{player_id}:name", f"{player_id}:settings"

    @property
    def name(self) -> str:
        return self._vault.read(self.name_key, lambda text: of_type(str, json.loads(text))) or ""

    @property
    def label(self) -> str:
        return self.name or "Guest"

    def chosen(self) -> Settings:
        return self._vault.read(self.settings_key, lambda t: read_settings(json.loads(t))) or {}

    def settings(self) -> Settings:
        return in_force(self.chosen())

    def choose(self, changes: Settings) -> None:
        self._vault.write(self.settings_key, json.dumps(self.chosen() | changes))

    def played(self, variant_id: str) -> int:
        """Bit N is set once deal N has been started, so New Game need not read the ledger."""
        return self._vault.read(f"{self.id}:played:{variant_id}", lambda t: int(t, 16)) or 0

    def played_entry(self, variant_id: str, numbers: Iterable[int]) -> tuple[str, str]:
        bits = self.played(variant_id) | sum(1 << number for number in set(numbers))
        return f"{self.id}:played:{variant_id}", f"{bits:x}"

    def erase_records(self) -> None:
        self.ledger.erase()
        for variant_id in VARIANTS:
            self._vault.remove(f"{self.id}:played:{variant_id}")
        self._vault.refill_reserve()


class Players:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._known: dict[str, Player] = {}  # kept, for each ledger's opened volumes

    def __getitem__(self, player_id: str) -> Player:
        if player_id not in self._known:
            self._known[player_id] = Player(self._vault, player_id)
        return self._known[player_id]

    def ids(self) -> list[str]:
        # Any key vouches for a player, so a damaged name cannot hide their records. A clock
        # does not: it may tick once more in another tab after they are deleted.
        found = {name.partition(":")[0] for name in self._vault.names("p") if ":clock:" not in name}
        return sorted(found or {FIRST_PLAYER})

    def everyone(self) -> list[Player]:
        return [self[player_id] for player_id in self.ids()]

    def unsaved(self) -> Player:
        return self[f"p{new_id():x}"]

    def rename(self, player: Player, text: str) -> None:
        name = clean_name(text)
        if not name:
            raise InputError("Type a name first.")
        for other in self.everyone():
            if other is not player and other.name.casefold() == name.casefold():
                raise InputError(f"There is already a player called {excerpt(other.name)}.")
        self._vault.write(player.name_key, json.dumps(name))

    def delete(self, player: Player) -> None:
        for name in self._vault.names(f"{player.id}:"):
            self._vault.remove(name)
        self._vault.refill_reserve()
