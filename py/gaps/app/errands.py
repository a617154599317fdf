"""Work that takes time: what the player waits for, what must be seen through, and the rest."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from itertools import takewhile
from typing import Any

from gaps.app.ports import Alarm, Clock
from gaps.engine.errors import InputError
from gaps.solver.slices import Sliced
from gaps.text.phrases import Phrase

type Work = Coroutine[Any, Any, None]

SLICE_SECONDS = 0.008  # half a frame


class Errands:
    def __init__(
        self, clock: Clock, changed: Callable[[], None], failed: Callable[[InputError], None]
    ) -> None:
        self._clock, self._failed = clock, failed
        self.changed = changed
        self._wanted: asyncio.Task[object] | None = None
        self._chores = 0
        self._note: Phrase | None = None

    @property
    def busy(self) -> bool:
        return bool(self._wanted or self._chores)

    @property
    def note(self) -> Phrase | None:
        """What to say meanwhile."""
        return self._note if self._wanted else None

    def start(self, work: Work, note: Phrase | None = None) -> None:
        """It is dropped if the player turns to something else first."""
        self._clock.spawn(self._errand(work, note))

    def chore(self, work: Work) -> None:
        """It is seen through whatever the player does, under a sign of progress."""
        self._clock.spawn(self._chore(work))

    def quietly(self, work: Work) -> None:
        """Nobody is waiting for it, so nobody is told if it is refused."""
        self._clock.spawn(self._see_through(work, lambda _: None))

    def drop(self) -> None:
        """An errand that changes the table itself is still wanted."""
        if self._wanted and self._wanted is not asyncio.current_task():
            self._wanted.cancel()
            self._wanted = None

    def later(self, seconds: float, callback: Callable[[], None]) -> Alarm:
        def ring() -> None:
            callback()
            self.changed()

        return self._clock.later(seconds, ring)

    async def painted(self) -> None:
        self.changed()
        await self._clock.painted()

    async def sliced[T](self, search: Iterator[T | None]) -> AsyncIterator[T]:
        """What a search yields, with a pause for input every half frame."""
        pause = self._clock.monotonic() + SLICE_SECONDS
        for answer in search:
            if answer is not None:
                yield answer
            if self._clock.monotonic() > pause:
                await self._clock.breathe()
                pause = self._clock.monotonic() + SLICE_SECONDS

    async def last_of[T](self, search: Iterator[T | None]) -> T | None:
        answers = [answer async for answer in self.sliced(search)]
        return answers[-1] if answers else None

    async def result_of[T](self, work: Sliced[T]) -> T:
        [(result,)] = [answer async for answer in self.sliced(_ending_in_its_result(work))]
        return result

    async def result_while[T](self, is_wanted: Callable[[], bool], work: Sliced[T]) -> T | None:
        """None as soon as it is no longer wanted."""
        answer = await self.last_of(takewhile(lambda _: is_wanted(), _ending_in_its_result(work)))
        return answer[0] if answer and is_wanted() else None

    async def _errand(self, work: Work, note: Phrase | None) -> None:
        self.drop()
        self._wanted, self._note = asyncio.current_task(), note
        self.changed()
        await self._see_through(work, self._failed)

    async def _chore(self, work: Work) -> None:
        self._chores += 1
        self.changed()
        try:
            await self._see_through(work, self._failed)
        finally:
            self._chores -= 1
            self.changed()

    async def _see_through(self, work: Work, failed: Callable[[InputError], None]) -> None:
        task = asyncio.current_task()
        try:
            await work
        except InputError as error:
            failed(error)
        finally:
            if self._wanted is task:
                self._wanted = None
            self.changed()


def _ending_in_its_result[T](work: Sliced[T]) -> Iterator[tuple[T] | None]:
    result = yield from work
    yield (result,)
