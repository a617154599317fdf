"""The buttons that act at once."""

from gaps.app.phrases import spoken_action
from gaps.coach.chains import forced_win
from gaps.engine.errors import InputError
from gaps.engine.position import RESHUFFLE
from gaps.web import dealing
from gaps.web.dom import Element, root
from gaps.web.markup import fill
from gaps.web.messages import Message
from gaps.web.page import Page
from js import document, location


def undo(page: Page, _: Element) -> None:
    before = page.game.position
    if page.game.undo():
        page.played(before, "Undone.")


def redo(page: Page, _: Element) -> None:
    game, before = page.game, page.game.position
    if game.redo():
        spoken = spoken_action(game.variant, before, game.played[-1], game.position)
        page.played(before, f"Redone. {spoken}")


def reshuffle(page: Page, source: Element) -> None:
    game = page.game
    if RESHUFFLE in game.actions:
        if len(game.actions) > 1 and page.is_on("ask-reshuffle"):
            page.dialog.show("Reshuffle now?", fill("notes.reshuffle"))
        else:
            reshuffle_now(page, source)
    elif game.actions and game.position.reshuffles_left:
        page.messages.reply(Message("Here you can reshuffle only when no move is left."))
    elif game.actions:
        page.messages.reply(Message("No reshuffles are left."))


def reshuffle_now(page: Page, _: Element) -> None:
    page.dialog.close()
    page.play(RESHUFFLE)


def hint(page: Page, _: Element) -> None:
    from gaps.web.hints import hints_for

    hints_for(page).ask()


def finish(page: Page, _: Element) -> None:
    game, before = page.game, page.game.position
    if moves := forced_win(game.variant, before.board):
        for move in moves:
            game.play(move)
        page.played(before, "Finished.")


def restart(page: Page, _: Element) -> None:
    if page.session.game.started:
        dealing.deal_anew(page, page.session.game.deal, page.session.game.daily)


async def new_game(page: Page, _: Element) -> None:
    deal = await page.unless_moved_on(
        dealing.fresh_deal(
            page.session.player, page.session.game.variant, page.session.game.deal.number
        )
    )
    dealing.deal_anew(page, deal)


def go_back(page: Page, source: Element) -> None:
    earlier = page.session.game
    if not page.session.go_back(int(source.value)):
        raise InputError("That game is no longer kept.")
    dealing.turned_from(page, earlier)


def leave_stage(page: Page, _: Element) -> None:
    page.set_stage(None)


def dismiss(page: Page, source: Element) -> None:
    page.messages.withdraw(source.value)
    if source.value in page.session.settings:
        page.session.choose({source.value: "off"})


def close(page: Page, _: Element) -> None:
    page.dialog.close()


def full_screen(_page: Page, _: Element) -> None:
    if document.fullscreenElement:
        document.exitFullscreen()
    else:
        root.requestFullscreen()


def reload(page: Page, _: Element) -> None:
    if page.session.vault.cannot_save:
        raise InputError("Storage is full, so updating now would lose what is not saved.")
    location.reload()
