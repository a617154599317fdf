"""Every way of putting another game on the table."""

from gaps.app import actions
from gaps.app.actions import DealAction
from gaps.app.data.seat import Seat
from gaps.app.games.address import read_address
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.game import Game
from gaps.app.games.hints import Hints
from gaps.app.games.next_deal import level_for, next_deal, usual_game
from gaps.app.games.welcome import way_back_to
from gaps.app.messages import About, Notice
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
from gaps.store.players import Player, Players
from gaps.text import deal_words
from gaps.text.faults import explain
from gaps.text.phrases import passage

DEALING_SECONDS = 0.5  # the records are read only after the cards have landed


class Dealing:
    def __init__(
        self,
        players: Players,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        deals: DealDownloads,
        browser: Browser,
        hints: Hints,
    ) -> None:
        self._players, self._seat, self._current = players, seat, current
        self._screen, self._deals, self._browser, self._hints = screen, deals, browser, hints
        self._offered: set[tuple[str, str]] = set()  # from one level, another

    def handle(self, action: DealAction) -> None:
        start = self._screen.errands.start
        game = self._current.game
        match action:
            case actions.NewGame():
                start(self._new_game())
            case actions.DealChosen(variant, level, number):
                start(self._chosen(VARIANTS[variant], level, number.strip()))
            case actions.ChangeLevel(level):
                start(self._change_level(level))
            case actions.Restart():
                if game.moves:
                    self._current.deal_anew(game.deal, game.daily, game.rival)
                    self._turned_from(game)
            case actions.GoBack(attempt):
                if not self._current.go_back(attempt):
                    raise InputError(deal_words.NOT_KEPT)
                self._turned_from(game)
            case actions.PlayDeal(variant, deal, daily, rival):
                start(self._play(read_deal_id(VARIANTS[variant], deal), daily, rival))
            case actions.PlayAgain(attempt):
                start(self._play_again(attempt))
            case actions.SwitchPlayer(player):
                start(self.seat(self._seat.existing_player(player)))
            case actions.AddPlayer(name):
                newcomer = self._players.unsaved()
                self._players.rename(newcomer, name)
                start(self.seat(newcomer))

    async def first_game(self, query: str) -> None:
        """The game that the address asks for, or the one in progress, or a new one."""
        problem = None
        try:
            followed = bool(query) and await self._follow_address(query)
        except InputError as error:
            followed, problem = False, passage(deal_words.BAD_ADDRESS, explain(error))
        if not (followed or self._current.resume()):
            self._current.visit(await self._fresh(self._seat.player))
        self._introduce()
        if problem:
            self._screen.say(Message(problem, tone="warning"))

    def visit(self, deal: Deal, daily: int = 0, rival: int = 0) -> None:
        earlier = self._current.game
        self._current.visit(deal, daily, rival)
        self._turned_from(earlier)

    def reopen(self, result: Result, deal: Deal, line: Line) -> None:
        earlier = self._current.game
        self._current.reopen(result, deal, line)
        self._turned_from(earlier)

    async def seat(self, player: Player) -> None:
        # Fetched first, so that a failed download leaves the present player seated.
        deal = await self._fresh(player)
        self._current.hand_over(player)
        if not self._current.resume():
            self._current.visit(deal)
        self._turned_from(None)
        self._screen.say(Message(deal_words.PLAYING_AS(name=deal_words.player_name(player.name))))

    async def move_on(self) -> None:
        """From a game that has ended on another device. A dialog that is open stays open."""
        deal = await self._fresh(self._seat.player)
        if not self._current.resume_another():
            self._current.visit(deal)
        self._browser.set_query("")
        self._screen.board_changed(About.GAME)
        self._screen.say(Message(deal_words.ENDED_ELSEWHERE))

    async def _follow_address(self, query: str) -> bool:
        request = read_address(query)
        if request is None:
            return False
        deal = await self._deals.deal(request.ours) if request.ours else request.typed
        if deal is None:
            if not self._current.resume(lambda saved: saved.variant == request.variant):
                self._current.visit(await self._fresh(self._seat.player, request.variant))
        elif not self._current.resume(lambda saved: saved == deal):
            self._current.visit(deal)
        return True

    async def _fresh(
        self, player: Player, variant: Variant | None = None, last: DealId | None = None
    ) -> Deal:
        """Of the player's level, and their remembered game unless another is given."""
        variant = variant or VARIANTS[in_force(player.chosen())["variant"]]
        return await self._deals.deal(next_deal(player, variant, level_for(player), last, new_id()))

    async def _new_game(self) -> None:
        if puzzle := next_puzzle(self._current.game.deal.id):
            self._deal_anew(await self._deals.deal(puzzle))
        else:
            variant = usual_game(self._current.game, self._seat.settings)
            self._deal_anew(await self._fresh(self._seat.player, variant, self._last_dealt()))

    def _last_dealt(self) -> DealId | None:
        """A friend's deal says nothing of how far up the ladder the player is."""
        game = self._current.game
        return None if game.rival else game.deal.id

    async def _chosen(self, variant: Variant, level: str, number: str) -> None:
        wanted = read_deal_id(variant, number) if number else None
        self._seat.choose({"variant": variant.id} | ({} if wanted else {"difficulty": level}))
        last = self._last_dealt()
        deal = self._deals.deal(wanted) if wanted else self._fresh(self._seat.player, variant, last)
        self._deal_anew(await deal)

    async def _change_level(self, level: str) -> None:
        self._seat.choose({"difficulty": level})
        self.visit(await self._fresh(self._seat.player, self._current.game.variant))

    async def _play(self, wanted: DealId, daily: int, rival: int) -> None:
        self.visit(await self._deals.deal(wanted), daily, rival)
        if rival:
            self._screen.messages.withdraw(Notice.CHALLENGE)
            self._screen.messages.withdraw(Notice.WAY_BACK)
            self._seat.keep(self._seat.state._replace(challenge=0))

    async def _play_again(self, attempt: int) -> None:
        row = self._seat.player.log.row(attempt)
        if row is None:
            raise InputError(deal_words.NOT_KEPT)
        deal, _ = await self._deals.game_of(row)
        self.visit(deal, row.result.daily)

    def _deal_anew(self, deal: Deal) -> None:
        earlier = self._current.game
        self._current.deal_anew(deal)
        self._turned_from(earlier)
        way_back = (way_back_to(earlier.id),) if earlier.started and earlier.turns else ()
        self._screen.errands.later(DEALING_SECONDS, lambda: self._offer_level(way_back))

    def _turned_from(self, earlier: Game | None) -> None:
        """Shows the current game, with a way back to the one that it replaced."""
        game, screen = self._current.game, self._screen
        if earlier is None or game.deal != earlier.deal:
            # A bookmark of this page should go on with the latest game, not with one deal for ever.
            self._browser.set_query("")
        screen.enter(None, About.GAME if earlier else About.PLAYER)
        screen.messages.announce(deal_words.DEALT(deal=deal_words.full_name(game.deal.id)))
        if earlier and earlier.id != game.id and earlier.started and earlier.turns:
            self._offer_way_back(earlier.id, earlier.left)
        self._introduce()

    def _introduce(self) -> None:
        game = self._current.game
        if game.deal.is_typed and not game.moves and game.turns:
            self._screen.messages.post(Notice.OWN_BOARD, Message(deal_words.OWN_BOARD))
            self._hints.judge_board()

    def _offer_way_back(self, attempt: int, left: bool) -> None:
        text = deal_words.LEFT_BY_MISTAKE if left else deal_words.OTHER_GAME_KEPT
        self._screen.messages.post(Notice.WAY_BACK, Message(text, (way_back_to(attempt),)))

    def _offer_level(self, way_back: tuple[Offer, ...]) -> None:
        """The next level is offered once for good, and the one below once a visit."""
        deal = self._current.game.deal
        level = level_of(deal.source, deal.number)
        offered = level_to_offer(self._seat.player.log.results(), deal.variant.id, level)
        if offered is None or (level, offered) in self._offered:
            return
        is_up = LEVELS.index(offered) > LEVELS.index(level)
        if is_up:
            if not self._seat.is_offered(f"{offered}-offer"):
                return
            self._seat.dismiss(f"{offered}-offer")
        self._offered.add((level, offered))
        offer = Offer(deal_words.TRY_LEVEL[offered], actions.ChangeLevel(offered))
        text = deal_words.STEP_UP if is_up else deal_words.STEP_DOWN
        self._screen.messages.post(Notice.LEVEL, Message(text, (offer, *way_back)))
