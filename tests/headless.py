"""A player at the table, with no browser."""

import asyncio
import html
import re

from gaps.app import actions
from gaps.app.games.address import address_of
from gaps.app.ports import Ports
from gaps.app.table import Table
from gaps.cli.deal_files import numbered
from gaps.engine.notation import CARDS_BY_NAME
from gaps.engine.position import RESHUFFLE
from gaps.store.device import Device
from gaps.text.language import Language, english
from gaps.web.bindings import bound_action
from gaps.web.markup import Pen
from gaps.web.panels.sheets import sheet_of
from tests.fakes import Calendar, FakeBrowser, FakeClock, FakeNetwork, LimitedStorage
from tests.support import losing_line

LOOP = asyncio.new_event_loop()
MOST_TURNS = 100_000  # of the event loop, for one action's work
PEN = Pen(Language())


class Phone:
    """One browser's storage and date, which its tabs share."""

    def __init__(self, stored=(), **calendar):
        self.storage, self.calendar = LimitedStorage(stored), Calendar(**calendar)
        self.tabs = []

    def open(self, where=""):
        """An address's query, or a deal."""
        return Tab(self, where if isinstance(where, str) else address_of(where))

    @property
    def device(self):
        """What is stored, read afresh."""
        return Device(LimitedStorage(self.storage), LimitedStorage(), lambda: self.calendar.now)

    def results(self, player="p0"):
        return self.device.players[player].log.results()


class Tab:
    def __init__(self, phone, query):
        self.phone, self.own_storage = phone, LimitedStorage()
        self.browser, self.network = FakeBrowser(query), FakeNetwork()
        self.frozen = False  # such a tab hears nothing of the others
        phone.tabs.append(self)
        self._start()

    def _start(self):
        self.clock = FakeClock(self.phone.calendar, LOOP)
        ports = Ports(self.phone.storage, self.own_storage, self.clock, self.network, self.browser)
        self.table = Table(ports, lambda view: setattr(self, "view", view))
        self._run(lambda: self.clock.spawn(self.table.start(self.browser.query)))
        self._run(self.table.settle)

    def _run(self, step):
        async def until_quiet():
            step()
            for _ in range(MOST_TURNS):
                await asyncio.sleep(0)
                for task in [task for task in self.clock.tasks if task.done()]:
                    self.clock.tasks.remove(task)
                    task.cancelled() or task.result()
                held = 0 if self.network.is_open.is_set() else self.network.waiting
                if len(self.clock.tasks) <= held:
                    return
            raise AssertionError("the table never came to rest")

        LOOP.run_until_complete(until_quiet())

    def do(self, *each):
        for action in each:
            self._run(lambda action=action: self.table.do(action))
            for other in self.phone.tabs:
                if other is not self and not other.frozen:
                    other._run(lambda other=other: other.table.do(actions.StoredElsewhere()))
        return self

    def wait(self, seconds=1.0):
        until = self.clock.elapsed + seconds
        while alarm := self.clock.next_alarm(until):
            self._pass_time_to(alarm.due)
            self._run(alarm.callback)
        self._pass_time_to(until)
        return self

    def _pass_time_to(self, moment):
        self.phone.calendar.now += moment - self.clock.elapsed
        self.clock.elapsed = moment

    def release_downloads(self):
        self._run(self.network.is_open.set)

    def close(self):
        self.do(actions.Seen(False))
        self.phone.tabs.remove(self)

    def reload(self, crashed=False):
        if not crashed:
            self.do(actions.Seen(False))
        self._start()
        return self

    def tap(self, which):
        """By card name, or by place in reading order."""
        cell = which if isinstance(which, int) else self.board.index(CARDS_BY_NAME[which])
        return self.do(actions.Tap(cell))

    def play(self, line):
        for move in line:
            if move == RESHUFFLE:
                self.do(actions.Reshuffle())
            else:
                self.do(actions.Drop(move.source, move.gap))
        return self

    def follow_hint(self):
        marks = self.do(actions.Hint()).view.marks
        return self.do(actions.Reshuffle() if marks.reshuffle else actions.Tap(marks.arrow[0]))

    def win_by_hints(self):
        for _ in range(400):
            if self.view.heading.locked == self.view.heading.cards:
                return self
            if self.do(actions.Hint()).offers:
                self.offer("Go back to a win")
            self.follow_hint()
        raise AssertionError("the hints never won")

    def offer(self, label):
        """Takes the offer under the table that begins so."""
        [action] = (
            o.action for o in self.view.message.offers if english(o.label).startswith(label)
        )
        return self.do(action)

    def press(self, label, place=0):
        """A button in the dialog, by the start of its text or its spoken name."""
        buttons = re.findall(
            r'<button([^>]*data-do="([^"]*)"[^>]*)>(.*?)</button>', self.markup, re.S
        )
        named = (
            binding
            for attributes, binding, inside in buttons
            if text_of(inside).startswith(label) or f'aria-label="{label}' in attributes
        )
        return self.do(bound_action(html.unescape(list(named)[place])))

    def export(self):
        return self.do(actions.Export()).browser.files[-1].encode()

    def import_file(self, data):
        async def read():
            return data

        return self.do(actions.ImportFile(len(data), read))

    def share(self, name=""):
        """The message for the game on the table."""
        for _ in range(2):  # with no name, the first press asks for one
            self.do(actions.Share(self.view.game_id, name))
        return self.do(actions.Close()).browser.sent[-1]

    @property
    def board(self):
        return bytes(cell.card for cell in self.view.cells)

    @property
    def moves(self):
        return self.view.heading.moves

    @property
    def deal_name(self):
        return english(self.view.heading.subtitle)

    @property
    def said(self):
        message = self.view.message
        return (
            " ".join(english(part) for part in (message.heading, message.text) if part).strip()
            if message
            else ""
        )

    @property
    def offers(self):
        return [english(offer.label) for offer in self.view.message.offers]

    @property
    def problem(self):
        return english(self.view.problem or "")

    @property
    def sheet(self):
        return sheet_of(PEN, self.view.panel)

    @property
    def markup(self):
        sheet = self.sheet
        return " ".join([sheet.markup(PEN), *sheet.parts.values()])

    @property
    def dialog(self):
        return text_of(self.markup) if self.view.panel is not None else ""


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def lost(deal):
    """A new phone's tab at game over."""
    return Phone().open(deal).play(losing_line(deal)).wait()


def dealt(tab):
    return tab.phone.device.players["p0"].games.find(tab.view.game_id).deal


def win(tab):
    """By the computer's line."""
    deal = dealt(tab)
    return tab.play(numbered(deal.variant.plain, deal.number, deal.source).solution())


def outcomes(tab):
    return [(result.won, result.finished) for result in tab.phone.results()]
