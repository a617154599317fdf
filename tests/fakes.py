"""The table's ports, with no browser behind them."""

import asyncio
from datetime import UTC, datetime
from functools import cache

from gaps.cli.deal_files import CATALOGUE
from gaps.engine.catalogue import DEALS_PER_SHARD
from gaps.text.language import english

NOON = datetime(2027, 1, 5, 12, tzinfo=UTC).timestamp()
HOUR, DAY = 3600, 86_400


class LimitedStorage(dict):
    """localStorage, with a quota in characters."""

    quota = 5_000_000

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def put(self, key, text):
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        fits = growth <= 0 or self.used + growth <= self.quota
        if fits:
            self[key] = text
        return fits

    def remove(self, key):
        self.pop(key, None)

    def keys(self):
        return list(super().keys())


class Calendar:
    """A device's date and time, which a test may set to anything."""

    def __init__(self, now=NOON, hours_ahead=0):
        self.now, self.hours_ahead = now, hours_ahead

    @property
    def today(self):
        return datetime.fromtimestamp(self.now + self.hours_ahead * HOUR, UTC).toordinal()


class Alarm:
    def __init__(self, due, callback):
        self.due, self.callback, self.cancelled = due, callback, False

    def cancel(self):
        self.cancelled = True


class FakeClock:
    """Time stands still until a test moves it."""

    def __init__(self, calendar, loop):
        self.calendar, self.loop = calendar, loop
        self.elapsed, self.alarms, self.tasks = 0.0, [], []

    def now(self):
        return self.calendar.now

    def today(self):
        return self.calendar.today

    def monotonic(self):
        return self.elapsed

    def later(self, seconds, callback):
        self.alarms.append(Alarm(self.elapsed + seconds, callback))
        return self.alarms[-1]

    def next_alarm(self, until):
        self.alarms = sorted((a for a in self.alarms if not a.cancelled), key=lambda a: a.due)
        return self.alarms.pop(0) if self.alarms and self.alarms[0].due <= until else None

    def spawn(self, work):
        self.tasks.append(self.loop.create_task(work))

    async def breathe(self):
        await asyncio.sleep(0)

    painted = breathe


@cache
def shard_text(file):
    stem, _, shard = file.removesuffix(".txt").rpartition("-")
    lines = (CATALOGUE / f"{stem}.txt").read_text().splitlines(keepends=True)
    return "".join(lines[int(shard) * DEALS_PER_SHARD :][:DEALS_PER_SHARD])


class FakeNetwork:
    def __init__(self):
        self.is_open = asyncio.Event()  # clear it to hold every download
        self.is_open.set()
        self.waiting = 0
        self.spoil = lambda text, afresh: text

    async def deals(self, file, afresh):
        self.waiting += 1
        try:
            await self.is_open.wait()
        finally:
            self.waiting -= 1
        return self.spoil(shard_text(file), afresh)


class FakeBrowser:
    def __init__(self, query=""):
        self.query, self.fragment = query, ""
        self.decimal_comma = False
        self.place, self.weekday, self.sharing = "browser", 0, "copied"
        self.sent, self.files, self.tunes, self.reloads = [], [], [], 0

    def site(self):
        return "https://example.org/solitaire/"

    def set_query(self, query):
        self.query = query

    def set_fragment(self, fragment):
        self.fragment = fragment

    def home(self):
        return self.place

    def first_weekday(self):
        return self.weekday

    def has_decimal_comma(self):
        return self.decimal_comma

    def is_still(self):
        return True

    def play(self, tune):
        self.tunes.append(tune)

    def toggle_full_screen(self):
        pass

    def reload(self):
        self.reloads += 1

    async def send(self, lines, link):
        self.sent.append("\n".join([*map(english, lines), link]))
        return self.sharing

    async def save_file(self, name, media_type, text):
        self.files.append(text)
        return True

    async def keep_storage(self):
        return False
