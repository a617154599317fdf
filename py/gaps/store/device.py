"""All that one browser keeps."""

from collections.abc import Callable, Iterator

from gaps.store.friends import Friends
from gaps.store.key_value import Storage, Store
from gaps.store.order import Order
from gaps.store.players import Players


class Device:
    def __init__(self, storage: Storage, tab: Storage, now: Callable[[], float]) -> None:
        self.now = now
        self.store = Store(storage, tab)
        self.players = Players(self.store)
        self.friends = Friends(self.store, self.players)
        self.order = Order(self.store, now, self._highest_order)

    def opening(self) -> Iterator[None]:
        """Reads all records a little at a time, so that no later question has to wait for them."""
        for player in self.players.everyone():
            yield from player.log.opening()
        yield from self.friends.opening()

    def _highest_order(self) -> int:
        everyone = self.players.everyone()
        games = (game.order for player in everyone for game in player.games.recent())
        return max([0, *games])
