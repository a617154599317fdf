"""All that one browser keeps."""

from collections.abc import Callable

from gaps.store.friends import Friends
from gaps.store.key_value import Storage, Store
from gaps.store.order import Order
from gaps.store.players import Players


class Device:
    def __init__(self, storage: Storage, tab: Storage, now: Callable[[], float]) -> None:
        self.store = Store(storage, tab)
        self.players = Players(self.store)
        self.friends = Friends(self.store)
        self.order = Order(self.store, now, self._highest_order)

    def _highest_order(self) -> int:
        everyone = self.players.everyone()
        games = (game.order for player in everyone for game in player.games.listing())
        return max([*games, *(player.log.highest_order() for player in everyone)])
