"""Who is playing in this tab, and their settings."""

from gaps.app.settings import Settings, in_force
from gaps.store import keys
from gaps.store.device import Device
from gaps.store.players import Player
from gaps.store.volumes import VOLUME


class Seat:
    def __init__(self, device: Device, player_id: str) -> None:
        self._players, self._store = device.players, device.store
        self.player = self.existing_player(player_id)
        self.reload()

    @property
    def is_deleted(self) -> bool:
        return self.player.id not in self._players.ids()

    def existing_player(self, player_id: str = "") -> Player:
        """That one, or else whoever played last, or else the first."""
        known = self._players.ids()
        wanted = (player_id, self._store.read(keys.LAST_PLAYER, str))
        return self._players[next((one for one in wanted if one in known), None) or known[0]]

    def give_to(self, player: Player) -> None:
        self.player = player
        self.reload()
        self._store.write(keys.LAST_PLAYER, player.id)

    def rename(self, name: str) -> None:
        self._players.rename(self.player, name)
        self.reload()

    def is_on(self, setting: str) -> bool:
        return self.settings[setting] == "on"

    def choose(self, changes: Settings) -> None:
        self.player.choose(changes)
        self.reload()

    def reload(self) -> None:
        self.settings = in_force(self.player.chosen())
        if self.settings["wants"] == "until-a-win":
            self.settings["wants"] = "off" if self._has_won() else "on"
        self.name = self.player.name

    def _has_won(self) -> bool:
        """Taken for granted of one who has filled a volume, which a start has no time to open."""
        log = self.player.log
        return log.rough_count() >= VOLUME or any(result.won for result in log.results())
