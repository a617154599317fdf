"""The page's side of the PyScript worker."""

import asyncio
import json
from collections.abc import AsyncIterator
from time import monotonic
from typing import Any

import pyscript
from pyodide.ffi import JsException

from gaps.app.fields import Record
from gaps.engine.errors import InputError
from gaps.web.dom import APP_FOLDER
from js import URL, location

# A call to a dead worker never settles, so silence is the only sign.
REPLY_SECONDS = 3
START_SECONDS = (10, 20, 40)  # for each attempt, from when its worker was made


class Searcher:
    def __init__(self) -> None:
        self._worker: Any = None
        self._ready: asyncio.Future[object] | None = None
        self._made_at = 0.0
        self._ticket = 0

    def warm_up(self) -> asyncio.Future[object]:
        if self._ready is None:
            self._worker = pyscript.PyWorker(
                f"{APP_FOLDER}/worker.py",
                type="pyodide",
                version=URL.new(pyscript.config["interpreter"], location.href).href,
                config=pyscript.config,
            )
            self._ready, self._made_at = asyncio.ensure_future(self._worker.ready), monotonic()
        return self._ready

    async def answers(self, job: Record) -> AsyncIterator[tuple[Any, bool]]:
        """After each slice, the best answer so far and whether it is the last."""
        ticket = self._ticket = self._ticket + 1
        request = json.dumps(job | {"ticket": ticket})
        done = False
        while not done:
            reply = json.loads(await self._slice(request))
            if ticket != self._ticket:  # the worker holds one search, and a newer one has it
                raise asyncio.CancelledError
            done = reply["done"]
            yield reply["answer"], done

    async def _slice(self, request: str) -> str:
        for patience in START_SECONDS:
            ready = self.warm_up()
            try:
                left = self._made_at + patience - monotonic()
                await asyncio.wait_for(asyncio.shield(ready), left)
                call = asyncio.ensure_future(self._worker.sync.work(request))
                return str(await asyncio.wait_for(asyncio.shield(call), REPLY_SECONDS))
            except (TimeoutError, JsException):
                if ready is self._ready:  # or another search has replaced it already
                    self._worker.terminate()
                    self._ready = None
        raise InputError("The computer player could not start. Reload the page and try again.")


searcher = Searcher()
