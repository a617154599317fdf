"""How the next start would lay the table, and which stored keys that depends on."""

from typing import NamedTuple

from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.view import View
from gaps.store import keys
from gaps.store.key_value import Store


class NextVisit(NamedTuple):
    view: View
    reload_rests_on: tuple[str, ...]
    new_tab_rests_on: tuple[str, ...]  # empty if a new tab would open another game
    last_day: int | None  # a later day opens on a new deal


def next_visit(store: Store, seat: Seat, current: CurrentGame, view: View) -> NextVisit | None:
    """None unless storage holds this very game, and has room to spare."""
    player, game = seat.player, current.game
    saved, ours = player.games.find(game.id), game.saved(0)
    if saved is None or (saved.moves, saved.revision) != (ours.moves, ours.revision):
        return None
    if store.cannot_save or not store.has_reserve:
        return None
    game_keys = keys.of_kind(player.id, keys.GAME, game.id)
    own = (*game_keys, keys.settings(player.id), keys.name(player.id))
    comes_first = current.is_latest and store.read(keys.LAST_PLAYER, str) in (None, player.id)
    shared = (*own, keys.LAST_PLAYER, keys.ORDER) if comes_first else ()
    return NextVisit(view, own, shared, current.day_ended)
