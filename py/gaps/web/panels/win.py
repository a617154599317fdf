"""The win dialog."""

from datetime import date

from gaps.app.phrases import counted, deal_name
from gaps.app.results import Result, replay_of
from gaps.app.score import score_parts
from gaps.app.share import SharedWin
from gaps.app.statistics import counted_results, daily_streak, daily_wins
from gaps.app.stopwatch import time_text
from gaps.web import friends
from gaps.web.catalogue import numbered
from gaps.web.dom import Element, painted
from gaps.web.markup import Markup, fill, joined
from gaps.web.page import Page
from gaps.web.panels.parts import date_text
from js import navigator


async def show(page: Page, _: Element) -> None:
    session, game = page.session, page.session.game
    number = game.deal.number
    par = len((await numbered(game.variant, number)).solution()) if number else 0
    await painted()
    if session.game is not game:
        return
    result = session.outcome()
    everything = counted_results(session.player.ledger.results(), game.variant.id, "")
    record, bests = _bests(result, [r for r in everything if r.won and r.id != game.id])
    parts = score_parts(True, result.locked, result.seconds, result.moves)
    names = ("for_cards", "for_winning", "for_speed", "for_moves")
    body = fill(
        "win.panel",
        **{name: f"{part:,}" for name, part in zip(names, parts, strict=True)},
        score=f"{result.score:,}",
        game=game.variant.name,
        deal=deal_name(number, game.daily),
        record=record,
        bests=bests,
        time=time_text(result.seconds),
        moves=result.moves,
        locked=result.locked,
        par=fill("win.par", par=par) if par else "",
        daily=_daily(result, everything),
        friends=_friends(page),
        name=fill("win.name") if result.counts and not session.player.name else "",
        share=fill("win.share") if result.counts else "",
    )
    page.dialog.show("You won!", body)
    if session.vault.cannot_save:
        page.dialog.complain("Storage is full, so the game cannot save. Export from Your data.")
    if result.counts and not everything[1:] and hasattr(navigator, "storage"):
        navigator.storage.persist()  # now there is a record worth keeping


def _bests(result: Result, earlier: list[Result]) -> tuple[str, str]:
    """A cheer for any record broken, and the records as they stood."""
    if not result.counts:
        why = "you watched a solution" if result.number else "the board is your own"
        return "", f"This game stays out of the records, as {why}."
    if not earlier:
        return "Your first win at this game!", ""
    score = max([r.score for r in earlier])
    seconds, moves = min([r.seconds for r in earlier]), min([r.moves for r in earlier])
    broken = {
        "score": result.score > score,
        "time": result.seconds < seconds,
        "moves": result.moves < moves,
    }
    names = ", ".join(name for name, better in broken.items() if better)
    bests = f"Your bests before this game: {score:,} points, {time_text(seconds)}, {moves} moves."
    return f"New personal best: {names}!" if names else "", bests


def _daily(result: Result, everything: list[Result]) -> Markup:
    if not (result.daily and result.counts):
        return Markup()
    streak = daily_streak(daily_wins(everything, result.variant), date.today().toordinal())
    return fill("win.daily", date=date_text(result.daily), streak=counted(streak, "day"))


def _friends(page: Page) -> Markup:
    rows = joined(
        fill(
            "win.friend",
            name=win.name or "A friend",
            score=f"{win.result.score:,}",
            id=win.result.id,
        )
        for win in friends.wins_of(page, page.session.game.deal)
    )
    return fill("win.friends", friends=rows) if rows else rows


async def share(page: Page, _: Element) -> None:
    session = page.session
    if not session.player.name and page.dialog.value("name").strip():
        session.players.rename(session.player, page.dialog.value("name"))
        page.wear_settings()
    await friends.send(
        page, SharedWin(session.player.name, session.outcome(), replay_of(session.game))
    )
