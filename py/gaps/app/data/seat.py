"""Who is playing in this tab, their settings and their state."""

from gaps.app.settings import Settings, in_force
from gaps.store import keys
from gaps.store.device import Device
from gaps.store.player_state import PlayerState
from gaps.store.players import Player
from gaps.store.volumes import VOLUME


class Seat:
    def __init__(self, device: Device, player_id: str) -> None:
        self.players, self._store = device.players, device.store
        self.player = self.existing_player(player_id)
        self.reload()

    @property
    def is_deleted(self) -> bool:
        return self.player.id not in self.players.ids()

    def existing_player(self, player_id: str = "") -> Player:
        """That one, or else whoever played last, or else the first."""
        known = self.players.ids()
        wanted = (player_id, self._store.read(keys.LAST_PLAYER, str))
        return self.players[next((one for one in wanted if one in known), None) or known[0]]

    def give_to(self, player: Player) -> None:
        self.player = player
        self.reload()
        self._store.write(keys.LAST_PLAYER, player.id)

    def rename(self, name: str) -> None:
        self.players.rename(self.player, name)
        self.reload()

    def is_on(self, setting: str) -> bool:
        return self.settings[setting] == "on"

    def choose(self, changes: Settings) -> None:
        self.player.choose(changes)
        self.reload()

    def keep(self, state: PlayerState) -> None:
        self.player.keep(state, since=self.state)
        self.reload()

    def is_offered(self, offer: str) -> bool:
        return offer not in self.state.dismissed

    def dismiss(self, offer: str) -> None:
        """For good."""
        self.reload()
        if self.is_offered(offer):
            self.keep(self.state._replace(dismissed=(*self.state.dismissed, offer)))

    def reload(self) -> None:
        self.settings = in_force(self.player.chosen())
        if self.settings["wants"] == "until-a-win":
            self.settings["wants"] = "off" if self._has_won() else "on"
        self.state = self.player.state
        self.name = self.player.name

    def _has_won(self) -> bool:
        """Taken for granted of one who has filled a volume, which a start has no time to open."""
        log = self.player.log
        return log.has_more_than(VOLUME - 1) or any(
            result.won for result in log.by_attempt().values()
        )
