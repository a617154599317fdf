"""Players: switch, add, rename and delete."""

from gaps.app.players import Player
from gaps.web import dealing
from gaps.web.dom import Element
from gaps.web.markup import fill, joined
from gaps.web.page import Page


def show(page: Page, _: Element) -> None:
    current = page.session.player
    rows = joined(
        fill(
            "players.current" if player is current else "players.other",
            name=player.label,
            id=player.id,
        )
        for player in page.session.players.everyone()
    )
    page.dialog.show("Players", fill("players.panel", players=rows, name=current.name))


def rename(page: Page, form: Element) -> None:
    page.session.players.rename(page.session.player, page.dialog.value("name"))
    page.wear_settings()
    show(page, form)


async def add(page: Page, _: Element) -> None:
    player = page.session.players.unsaved()
    page.session.players.rename(player, page.dialog.value("newcomer"))
    await _seat(page, player)


async def switch(page: Page, button: Element) -> None:
    await _seat(page, page.session.players[button.value])


def ask_delete(page: Page, button: Element) -> None:
    text = f"This deletes {page.session.players[button.value].label}’s games, records and settings."
    page.dialog.ask("Delete this player?", text, "Delete", "panels.players.delete", button.value)


def delete(page: Page, button: Element) -> None:
    page.session.players.delete(page.session.players[button.value])
    show(page, button)


async def _seat(page: Page, player: Player) -> None:
    # Fetched first, so that a failed download leaves the present player seated.
    deal = await page.unless_moved_on(dealing.fresh_deal(player))
    page.session.switch_to(player)
    if not page.session.resume():
        page.session.visit(deal)
    dealing.turned_from(page, None)
    page.messages.toast(f"Playing as {player.label}")
