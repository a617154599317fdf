"""Tries again what was once set aside: the fault may have been the reader's."""

from gaps.store import keys
from gaps.store.device import Device
from gaps.store.exports import Backup, backup_of
from gaps.store.key_value import MemoryStorage, aside_key, original_key
from gaps.store.links import read_kept_link
from gaps.store.merging import merge
from gaps.store.player_state import united_states
from gaps.store.players import PlayerCopy
from gaps.store.schema import FORMAT


def with_unread_tried(backup: Backup) -> Backup:
    """Whatever reads now joins its player. The rest stays unread."""
    found = _readable(backup.unread, companions={})
    players = list(backup.players)
    for copy in found.players:
        place = next((n for n, player in enumerate(players) if player.id == copy.id), None)
        if place is None:
            players.append(copy)
        else:
            players[place] = _together(players[place], copy)
    return Backup(
        players,
        backup.links + found.links,
        found.friend_names | backup.friend_names,
        found.friend_labels | backup.friend_labels,
        found.unread,
        backup.links_are_proved and not found.links,
    )


def recover(device: Device) -> bool:
    """Says whether anything came back."""
    store = device.store
    aside = {key: store.read(key, str) or "" for key in store.keys(keys.ASIDE)}
    # A volume and its replays are read together, though only one may have been set aside.
    halves = (keys.other_half(original_key(key)) for key in aside)
    companions = {key: text for key in halves if key and (text := store.read(key, str))}
    found = _readable(aside, companions)
    recovered = aside.keys() - found.unread.keys()
    if recovered:
        merge(device, found._replace(unread={}), [copy.id for copy in found.players])
        for copy in found.players:
            device.players[copy.id].discard_ended_games()
        if device.friends.links.add(device.friends.news(map(read_kept_link, found.links))):
            store.remove(*recovered)
    return bool(recovered)


def _readable(unread: dict[str, str], companions: dict[str, str]) -> Backup:
    """Reads the texts as a device of their own. Two texts for one key take a round each."""
    whole = Backup([], [], {}, {}, {})
    waiting = dict(unread)
    while waiting:
        turn = {original_key(key): key for key in waiting}
        texts = {original: waiting.pop(key) for original, key in turn.items()}
        scratch = _Scratch(companions | texts)
        device = Device(scratch, MemoryStorage(), now=lambda: 0)
        for player in device.players.everyone():
            for game in player.games.recent():
                player.games.load(game.id)  # which sets it aside again if its moves are not legal
        found = backup_of(device)
        whole.players.extend(copy for copy in found.players if copy.id in scratch.players_read())
        whole.links.extend(found.links)
        whole.friend_names.update(found.friend_names)
        whole.friend_labels.update(found.friend_labels)
        for original, text in texts.items():
            if not scratch.was_read(original) or device.store.holds_newer(original):
                whole.unread[aside_key(turn[original], text)] = text
    return whole


class _Scratch(MemoryStorage):
    """Notes which keys a reader took whole."""

    def __init__(self, texts: dict[str, str]) -> None:
        super().__init__(texts)
        self._asked: set[str] = set()

    def get(self, key: str) -> str | None:
        self._asked.add(key)
        return super().get(key)

    def was_read(self, key: str) -> bool:
        return key in self._asked and key in self.texts and keys.format_of(key) <= FORMAT

    def players_read(self) -> set[str]:
        return {keys.player_of(key) for key in self._asked if self.was_read(key)}


def _together(player: PlayerCopy, more: PlayerCopy) -> PlayerCopy:
    return PlayerCopy(
        player.id,
        player.name or more.name,
        more.settings | player.settings,
        united_states(player.state, more.state),
        player.seen | {name: player.seen.get(name, 0) | bits for name, bits in more.seen.items()},
        player.games + more.games,
        player.rows + more.rows,
    )
