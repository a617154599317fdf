"""All that the table needs of the world. `web/platform/` has the real ones."""

from collections.abc import Callable, Coroutine
from typing import Any, Literal, NamedTuple, Protocol

from gaps.store.key_value import Storage
from gaps.text.phrases import Phrase

type Sent = Literal["shared", "copied", "cancelled", "unsent"]
type Home = Literal["browser", "ios-browser", "ios-home-screen"]


class Tune(NamedTuple):
    kind: Literal["move", "undo", "reshuffle", "lock", "row", "win"]
    climb: int = 0  # how far into a chain the move is


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Unix time, which may be wrong and may jump."""

    def today(self) -> int: ...
    def monotonic(self) -> float: ...
    def later(self, seconds: float, callback: Callable[[], None]) -> Alarm: ...
    def spawn(self, work: Coroutine[Any, Any, None]) -> None: ...
    async def breathe(self) -> None:
        """Lets input through."""

    async def painted(self) -> None:
        """Lets a frame be drawn, so that a sign of progress is up before slow work starts."""


class Network(Protocol):
    async def deals(self, file: str, afresh: bool) -> str:
        """Empty if it could not be had. `afresh` passes by every cache."""


class Browser(Protocol):
    def site(self) -> str:
        """Its address, with no query."""

    def set_query(self, query: str) -> None: ...
    def set_fragment(self, fragment: str) -> None: ...
    def home(self) -> Home: ...
    def first_weekday(self) -> int:
        """Monday is 0."""

    def has_decimal_comma(self) -> bool: ...
    def is_still(self) -> bool: ...
    def play(self, tune: Tune) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def reload(self) -> None: ...
    async def send(self, lines: tuple[Phrase | str, ...], link: str) -> Sent: ...
    async def save_file(self, name: str, media_type: str, text: str) -> bool: ...
    async def keep_storage(self) -> bool:
        """Asks it never to clear the site's data by itself, and says whether it has agreed."""


class Ports(NamedTuple):
    storage: Storage
    tab: Storage
    clock: Clock
    network: Network
    browser: Browser
    storage_lasts: bool = True  # if the browser allows none, the two are only in memory
