"""Every way of putting another game on the table."""

from gaps.app import actions
from gaps.app.actions import DealAction
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.game import Game
from gaps.app.games.hints import Hints
from gaps.app.games.next_deal import level_for, next_deal, usual_game
from gaps.app.games.session import Session
from gaps.app.ports import Browser
from gaps.app.records.ladder import level_to_offer
from gaps.app.screen import Screen
from gaps.app.settings import in_force
from gaps.app.view import Message, Offer
from gaps.engine.catalogue import LEVELS, level_of, next_puzzle, read_deal_id
from gaps.engine.deals import Deal, DealId
from gaps.engine.errors import InputError
from gaps.engine.position import Line
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS
from gaps.store.attempts import Result, new_id
from gaps.store.players import Player
from gaps.text import deal_words
from gaps.text.faults import explain
from gaps.text.phrases import passage

OFFER_LIVES = 4  # changes of the board
DEALING_SECONDS = 0.5  # the records are read only after the cards have landed


class Dealing:
    def __init__(
        self, session: Session, screen: Screen, deals: DealDownloads, browser: Browser, hints: Hints
    ) -> None:
        self._session, self._screen, self._deals = session, screen, deals
        self._browser, self._hints = browser, hints
        self._offered: set[tuple[str, str]] = set()  # from one level, another

    def handle(self, action: DealAction) -> None:
        session, start = self._session, self._screen.errands.start
        game = session.game
        match action:
            case actions.NewGame():
                start(self._new_game())
            case actions.DealChosen(variant, level, number):
                start(self._chosen(VARIANTS[variant], level, number.strip()))
            case actions.ChangeLevel(level):
                start(self._change_level(level))
            case actions.Restart():
                if game.moves:
                    session.deal_anew(game.deal, game.daily, game.rival)
                    self._turned_from(game)
            case actions.GoBack(attempt):
                if not session.go_back(attempt):
                    raise InputError(deal_words.NOT_KEPT)
                self._turned_from(game)
            case actions.PlayDeal(variant, deal, daily, rival):
                start(self._play(read_deal_id(VARIANTS[variant], deal), daily, rival))
            case actions.PlayAgain(attempt):
                start(self._play_again(attempt))
            case actions.SwitchPlayer(player):
                start(self.seat(session.existing_player(player)))
            case actions.AddPlayer(name):
                newcomer = session.device.players.unsaved()
                session.device.players.rename(newcomer, name)
                start(self.seat(newcomer))

    async def first_game(self, query: str) -> None:
        """The game that the address asks for, or the one in progress, or a new one."""
        session, problem = self._session, None
        try:
            followed = bool(query) and await self._follow_address(query)
        except InputError as error:
            followed, problem = False, passage(deal_words.BAD_ADDRESS, explain(error))
        if not (followed or session.resume()):
            session.visit(await self._fresh(session.player))
        self.offer_kept_game()
        self._introduce()
        if problem:
            self._screen.say(Message(problem, tone="warning"))

    def offer_kept_game(self) -> None:
        session = self._session
        kept = [saved for saved in session.others() if saved.waiting]
        if kept and not session.game.started:
            self._offer_way_back(kept[0].id, left=False)

    def visit(self, deal: Deal, daily: int = 0, rival: int = 0) -> None:
        earlier = self._session.game
        self._session.visit(deal, daily, rival)
        self._turned_from(earlier)

    def reopen(self, result: Result, deal: Deal, line: Line) -> None:
        earlier = self._session.game
        self._session.reopen(result, deal, line)
        self._turned_from(earlier)

    async def seat(self, player: Player) -> None:
        # Fetched first, so that a failed download leaves the present player seated.
        deal = await self._fresh(player)
        self._session.switch_to(player)
        if not self._session.resume():
            self._session.visit(deal)
        self._screen.withdraw("challenge", "lesson-offer", "backup-offer")
        self._turned_from(None)
        self._screen.say(Message(deal_words.PLAYING_AS(name=deal_words.player_name(player.name))))

    async def move_on(self) -> None:
        """From a game that has ended on another device. A dialog that is open stays open."""
        deal = await self._fresh(self._session.player)
        if not self._session.resume_another():
            self._session.visit(deal)
        self._browser.set_query("")
        self._screen.board_changed()
        self._screen.say(Message(deal_words.ENDED_ELSEWHERE))

    async def _follow_address(self, query: str) -> bool:
        from gaps.app.games.address import read_address

        request, session = read_address(query), self._session
        if request is None:
            return False
        deal = await self._deals.deal(request.ours) if request.ours else request.typed
        if deal is None:
            if not session.resume(lambda saved: saved.variant == request.variant):
                session.visit(await self._fresh(session.player, request.variant))
        elif not session.resume(lambda saved: saved == deal):
            session.visit(deal)
        return True

    async def _fresh(
        self, player: Player, variant: Variant | None = None, last: DealId | None = None
    ) -> Deal:
        """Of the player's level, and their remembered game unless another is given."""
        variant = variant or VARIANTS[in_force(player.chosen())["variant"]]
        return await self._deals.deal(next_deal(player, variant, level_for(player), last, new_id()))

    async def _new_game(self) -> None:
        session = self._session
        if puzzle := next_puzzle(session.game.deal.id):
            self._deal_anew(await self._deals.deal(puzzle))
        else:
            variant = usual_game(session.game, session.settings)
            self._deal_anew(await self._fresh(session.player, variant, self._last_dealt()))

    def _last_dealt(self) -> DealId | None:
        """A friend's deal says nothing of how far up the ladder the player is."""
        game = self._session.game
        return None if game.rival else game.deal.id

    async def _chosen(self, variant: Variant, level: str, number: str) -> None:
        session = self._session
        wanted = read_deal_id(variant, number) if number else None
        session.choose({"variant": variant.id} | ({} if wanted else {"difficulty": level}))
        last = self._last_dealt()
        deal = self._deals.deal(wanted) if wanted else self._fresh(session.player, variant, last)
        self._deal_anew(await deal)

    async def _change_level(self, level: str) -> None:
        self._session.choose({"difficulty": level})
        self.visit(await self._fresh(self._session.player, self._session.game.variant))

    async def _play(self, wanted: DealId, daily: int, rival: int) -> None:
        self.visit(await self._deals.deal(wanted), daily, rival)
        if rival:
            self._screen.withdraw("challenge", "way-back")
            self._session.choose({"challenge": "0"})

    async def _play_again(self, attempt: int) -> None:
        row = self._session.player.log.row(attempt)
        if row is None:
            raise InputError(deal_words.NOT_KEPT)
        deal, _ = await self._deals.game_of(row)
        self.visit(deal, row.result.daily)

    def _deal_anew(self, deal: Deal) -> None:
        earlier = self._session.game
        self._session.deal_anew(deal)
        self._turned_from(earlier)
        way_back = (_way_back(earlier.id),) if earlier.started and earlier.turns else ()
        self._screen.errands.later(DEALING_SECONDS, lambda: self._offer_level(way_back))

    def _turned_from(self, earlier: Game | None) -> None:
        """Shows the session's game, with a way back to the one that it replaced."""
        game, screen = self._session.game, self._screen
        if earlier is None or game.deal != earlier.deal:
            # A bookmark of this page should go on with the latest game, not with one deal for ever.
            self._browser.set_query("")
        screen.withdraw("way-back", "typed", "level")
        screen.enter(None)
        screen.board_changed()
        screen.announce(deal_words.DEALT(deal=deal_words.full_name(game.deal.id)))
        if earlier and earlier.id != game.id and earlier.started and earlier.turns:
            self._offer_way_back(earlier.id, earlier.left)
        self._introduce()

    def _introduce(self) -> None:
        game = self._session.game
        if game.deal.is_typed and not game.moves and game.turns:
            self._screen.notices.post("typed", Message(deal_words.OWN_BOARD), OFFER_LIVES)
            self._hints.judge_board()

    def _offer_way_back(self, attempt: int, left: bool) -> None:
        text = deal_words.LEFT_BY_MISTAKE if left else deal_words.OTHER_GAME_KEPT
        self._screen.notices.post("way-back", Message(text, (_way_back(attempt),)), OFFER_LIVES)

    def _offer_level(self, way_back: tuple[Offer, ...]) -> None:
        """The next level is offered once for good, and the one below once a visit."""
        session, deal = self._session, self._session.game.deal
        level = level_of(deal.source, deal.number)
        offered = level_to_offer(session.player.log.results(), deal.variant.id, level)
        if offered is None or (level, offered) in self._offered:
            return
        is_up = LEVELS.index(offered) > LEVELS.index(level)
        if is_up:
            if not session.is_on(f"{offered}-offer"):
                return
            session.choose({f"{offered}-offer": "off"})
        self._offered.add((level, offered))
        offer = Offer(deal_words.TRY_LEVEL[offered], actions.ChangeLevel(offered))
        text = deal_words.STEP_UP if is_up else deal_words.STEP_DOWN
        self._screen.notices.post("level", Message(text, (offer, *way_back)), OFFER_LIVES)


def _way_back(attempt: int) -> Offer:
    return Offer(deal_words.GO_BACK, actions.GoBack(attempt))
