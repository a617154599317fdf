"""Time, and turns on the browser's event loop."""

import asyncio
import time
from collections.abc import Callable
from datetime import date

from pyodide.ffi import create_once_callable

from gaps.app.errands import Work
from gaps.app.ports import Alarm
from gaps.web.dom import spawn
from js import requestAnimationFrame

HIDDEN_PAGE_SECONDS = 0.1  # such a page draws no frames


class BrowserClock:
    def now(self) -> float:
        return time.time()

    def today(self) -> int:
        return date.today().toordinal()

    def monotonic(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, callback: Callable[[], None]) -> Alarm:
        return asyncio.get_event_loop().call_later(seconds, callback)

    def spawn(self, work: Work) -> None:
        spawn(work)

    async def breathe(self) -> None:
        await asyncio.sleep(0)

    async def painted(self) -> None:
        frame: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        requestAnimationFrame(create_once_callable(frame.set_result))
        await asyncio.wait([frame], timeout=HIDDEN_PAGE_SECONDS)
