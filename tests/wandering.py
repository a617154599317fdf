"""A player who presses whatever is on show, and fills in its forms, at random."""

from gaps.app import actions
from gaps.app.view import GameBar, PlaybackBar
from gaps.cli.deal_files import numbered
from gaps.engine.notation import board_text
from gaps.web.input.buttons import BUTTONS
from gaps.web.view import bar_markup
from gaps.web.view.review_view import review_frame, review_parts
from tests.drawn_controls import actions_in, with_parts
from tests.fakes import DAY
from tests.headless import PEN

ERASING = (actions.ResetRecords, actions.DeletePlayer, actions.JoinPlayer)
TYPED = {
    "name": ["Ann", "Zo", ""],
    "newcomer": ["Bo", "Ann", " "],
    "number": ["", "", "", "7", "g2", "p21", "p300", "0", "?"],
    "search": ["", "Moon", "?"],
}
# So that it gets to what lies several dialogs deep.
RELUCTANCE = {actions.Close: 0.4, actions.Leave: 0.4, actions.ResetRecords: 0.2}
HAPPENINGS = ["reload"] * 3 + ["wait"] * 7 + ["date", "quota", "link", "import", "typed board"]
MOVES_IN_A_RUSH = 30  # then it reshuffles if it may, as some games never stick


class Wanderer:
    def __init__(self, rng, messages, exports=()):
        """It may open or paste those friends' messages, and import those files."""
        self.rng, self.messages, self.exports = rng, messages, list(exports)
        self.has_erased = False  # in the last step

    def step(self, tab):
        rng, view, roll = self.rng, tab.view, self.rng.random()
        self.has_erased = False
        if roll < 0.08:
            self._meet_the_world(tab)
        elif view.panel is not None or not view.takes_moves or roll < 0.4:
            self._press(tab)
        elif roll < 0.48:
            touch = rng.choice([actions.Tap, actions.Point, actions.Study, actions.Drag])
            tab.do(touch(rng.randrange(len(view.cells))))
        elif roll < 0.52 and isinstance(view.bar, GameBar):
            self._rush(tab)
        elif not self._move(tab):
            self._press(tab)

    def _meet_the_world(self, tab):
        rng, phone = self.rng, tab.phone
        match rng.choice(HAPPENINGS):
            case "reload":
                tab.reload(crashed=rng.random() < 0.3)
            case "wait":
                tab.wait(rng.choice([0.2, 0.2, 3]))
            case "date":
                phone.calendar.now += rng.choice([-900, -1, 1, 900]) * DAY
            case "quota":
                phone.storage.quota = rng.choice([phone.storage.used, 10**7, 10**7])
            case "link":
                tab.do(actions.OpenLink("#" + rng.choice(self.messages).partition("#")[2]))
            case "import":
                tab.import_file(rng.choice([*self.exports, tab.export()]))
            case "typed board":
                game = tab.table._current.game
                text = board_text(game.variant, game.position.board)
                entered = actions.EditBoard(game.variant.id, rng.randrange(3), text)
                tab.do(entered, actions.PlayBoard())

    def _press(self, tab):
        """Each kind of action is as likely as another, however many buttons it has."""
        by_kind = {}
        for action in self._on_show(tab):
            by_kind.setdefault(type(action), []).append(action)
        weights = [RELUCTANCE.get(kind, 1) for kind in by_kind]
        [same_kind] = self.rng.choices(list(by_kind.values()), weights)
        action = self.rng.choice(same_kind)
        self.has_erased = isinstance(action, ERASING) and action.confirmed
        tab.do(action)

    def _on_show(self, tab):
        """Every action that a control offers just now, drawn as the page draws it."""
        view, rng = tab.view, self.rng
        game = tab.table._current.game
        board = board_text(game.variant, game.position.board)
        typed = TYPED | {"text": self.messages, "board": ["2H --", board, board]}
        offers = [offer.action for offer in view.message.offers] if view.message else []
        if view.message and view.message.notice:
            offers.append(actions.Dismiss(view.message.notice))
        if view.panel is not None:
            sheet = tab.sheet
            markup = with_parts(str(sheet.markup(PEN)), sheet.parts)
            return list(actions_in(markup, rng, typed, sheet.values, sheet.shown))
        if offers and rng.random() < 0.5:
            return offers
        if isinstance(view.bar, GameBar):
            in_play = [actions.Undo(), actions.Redo(), actions.Hint(), actions.Reshuffle()]
            return in_play if rng.random() < 0.4 else list(BUTTONS.values())
        is_playback = isinstance(view.bar, PlaybackBar)
        markup = str(
            (bar_markup.playback_bar if is_playback else bar_markup.practice_bar)(PEN, view.bar)
        )
        if view.graph:
            markup += with_parts(str(review_frame(PEN)), review_parts(PEN, view.graph))
        return list(actions_in(markup, rng, typed))

    def _move(self, tab):
        """Says whether there was one."""
        view = tab.view
        moves = [(cell, gap) for cell, each in enumerate(view.cells) for gap in each.gaps]
        if moves:
            tab.do(actions.Drop(*(view.marks.arrow or self.rng.choice(moves))))
        return bool(moves)

    def _rush(self, tab):
        """To the end of the game, by the computer's line from its start or else at random."""
        deal = tab.table._current.game.deal
        if not deal.is_typed and self.rng.random() < 0.4:
            line = numbered(deal.variant.plain, deal.number, deal.source).solution()
            tab.do(actions.Restart()).play(line)
        for _ in range(tab.view.heading.reshuffles + 1):
            for _ in range(MOVES_IN_A_RUSH):
                self._move(tab)
            tab.do(actions.Reshuffle())
        tab.wait(0.2)
