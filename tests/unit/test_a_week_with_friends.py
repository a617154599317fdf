"""Three friends on three devices play each day's deals with their own spares, and share them."""

from gaps.app import actions
from gaps.engine.daily import DAILY_SERIES
from gaps.engine.deals import NUMBERED
from gaps.engine.position import RESHUFFLE
from tests.fakes import DAY, NOON
from tests.headless import Phone, dealt, win
from tests.records import exchange, friends_of, link_in, pasted
from tests.support import ends_won, random_line

MONDAY = NOON + 6 * DAY
SPARES = {"Ann": 0, "Bo": 1, "Cy": 5}


def play_the_daily_deal(tab, seed):
    """With no spare, by the computer's line. With some, at random, so it may be lost."""
    deal = dealt(tab.do(actions.ShowDaily("mini")).press("Play today"))
    if not deal.variant.spares:
        return win(tab).phone.results()[-1].reshuffles
    line = random_line(deal, seed)
    tab.play(line)
    return line.count(RESHUFFLE) if ends_won(deal, line) else None


def day_table(tab):
    rows = tab.do(actions.ShowLeaderboard("today", "mini")).view.panel.day_rows
    numbered = DAILY_SERIES.index(NUMBERED)
    return [(row.person.name, row.results[numbered].ending) for row in rows]


def week_table(tab):
    rows = tab.do(actions.ShowLeaderboard("week", "mini")).view.panel.week_rows
    return [(row.person.name, row.wins, row.score) for row in rows]


def test_every_device_shows_the_same_days_and_the_same_week():
    tabs = {name: Phone(now=MONDAY).open() for name in SPARES}
    for name, tab in tabs.items():
        tab.do(actions.RenamePlayer(name), actions.Choose("spares", str(SPARES[name])))
    wins, spares_used = {name: [] for name in tabs}, set()
    for day in range(7):
        chat, reshuffles = [], {}
        for place, (name, tab) in enumerate(tabs.items()):
            tab.phone.calendar.now = MONDAY + day * DAY
            reshuffles[name] = play_the_daily_deal(tab, seed=10 * day + place)
            result = tab.phone.results()[-1]
            assert (result.spares, result.won) == (SPARES[name], reshuffles[name] is not None)
            spares_used.add(result.spares_used)
            wins[name].append(result.won + (day == place))
            if day == place:
                win(tab.do(actions.ShowDaily()).press("Play the puzzle"))
            chat.append(tab.do(actions.ShareDay(result.day), actions.Close()).browser.sent[-1])
            if result.won:
                assert chat[-1].splitlines()[1].startswith(f"{reshuffles[name]} reshuffle")

        pasted("\n".join(chat), tabs["Ann"])
        pasted("\n".join(chat), tabs["Bo"])
        tabs["Cy"].do(*(actions.OpenLink(link_in(message)) for message in chat))
        first, *others = map(day_table, tabs.values())
        assert others == [first, first]
        counts = [reshuffles[name] for name, _ in first]
        assert counts == sorted(counts, key=lambda count: (count is None, count))

    assert spares_used >= {0, 1, 2} and 0 in wins["Bo"]
    new_phone = exchange(tabs["Cy"], Phone(now=MONDAY + 6 * DAY).open())
    first, *others = map(week_table, [*tabs.values(), new_phone])
    assert others == [first] * 3
    assert {name: list(days) for name, days, _ in first} == wins
    assert friends_of(new_phone) == {"Ann": 8, "Bo": 8}
