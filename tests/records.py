"""Games, links and exports, for the tests of what is kept and shared."""

from datetime import date

from gaps.app import actions
from gaps.cli.deal_files import numbered
from gaps.engine.daily import daily_deal
from gaps.solver.slices import last_of
from gaps.store.exports import reading_export
from tests.fakes import NOON
from tests.headless import Phone
from tests.support import MINI, losing_line

ONE, TWO, THREE = (numbered(MINI, number) for number in (1, 2, 3))
TODAY = date(2027, 1, 5).toordinal()


def read_export(data):
    return last_of(reading_export(data, NOON))


def started(name="", entry=ONE):
    tab = Phone().open(entry.deal).play(entry.solution()[:2])
    return tab.do(actions.RenamePlayer(name), actions.Close()) if name else tab


def played(entry=ONE, seconds=60, won=True, phone=None):
    line = entry.solution() if won else losing_line(entry.deal)
    return (phone or Phone()).open(entry.deal).play(line[:1]).wait(seconds).play(line[1:]).wait()


def finish(tab, *numbers, won=True):
    """Those Mini deals, each to its end."""
    for entry in (numbered(MINI, number) for number in numbers):
        tab.do(actions.PlayDeal("mini", str(entry.deal.number)))
        tab.play(entry.solution() if won else losing_line(tab.table._current.game.deal)).wait(5)
    return tab.do(actions.Close())


def exchange(sender, receiver):
    return receiver.import_file(sender.export()).do(actions.Close())


def entry_of(variant, series, day):
    deal = daily_deal(variant, series, day)
    return numbered(deal.variant, deal.number, deal.source)


def link_in(message):
    return message[message.index("#") :]


def pasted(text, tab=None):
    return (tab or Phone().open()).do(actions.ShowPaste(), actions.AddLinks(text))


def best(tab, **filters):
    standings = tab.do(actions.ShowLeaderboard("best", **filters)).view.panel.standings
    return [(each.place, each.person.name, each.result.seconds) for each in standings]


def friends_of(tab):
    return {friend.name: len(friend.results) for friend in tab.phone.device.friends.everyone()}
