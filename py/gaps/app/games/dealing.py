"""Every way of putting another game on the table."""

from collections.abc import Callable, Iterable

from gaps.app import actions
from gaps.app.actions import DealAction
from gaps.app.data.seat import Seat
from gaps.app.games.address import read_address
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.dealer import Dealer
from gaps.app.games.game import Game
from gaps.app.games.levels import Choice
from gaps.app.games.next_deal import usual_game
from gaps.app.games.todays_deals import TodaysDeals
from gaps.app.help.hints import Hints
from gaps.app.messages import About, Notice
from gaps.app.news.welcome import way_back_to
from gaps.app.ports import Ports
from gaps.app.records.skills import Skills
from gaps.app.screen import Screen
from gaps.app.view import Message
from gaps.engine.catalogue import next_puzzle
from gaps.engine.deals import Deal, DealId
from gaps.engine.errors import InputError
from gaps.engine.position import Line
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS
from gaps.reading.deal_names import read_deal_id
from gaps.store.attempts import Result
from gaps.store.device import Device
from gaps.store.players import Player
from gaps.text import deal_words
from gaps.text.faults import explain
from gaps.text.phrases import Phrase, passage


class Dealing:
    def __init__(
        self,
        device: Device,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        deals: DealDownloads,
        ports: Ports,
        hints: Hints,
        skills: Skills,
        todays_deals: TodaysDeals,
    ) -> None:
        self._players, self._seat, self._current = device.players, seat, current
        self._screen, self._deals, self._hints, self._skills = screen, deals, hints, skills
        self._browser, self._clock = ports.browser, ports.clock
        self._todays_deals = todays_deals
        self._dealer = Dealer(deals, device.friends, screen.errands)

    def handle(self, action: DealAction) -> None:
        start = self._screen.errands.start
        game = self._current.game
        match action:
            case actions.NewGame():
                start(self._new_game())
            case actions.DealChosen(variant, level, number, spares, twos):
                start(self._chosen(VARIANTS[variant], Choice(level, spares, twos), number.strip()))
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
        if not (followed or self._resume()):
            await self._begin_with()
        self._introduce()
        if problem:
            self._screen.say(Message(problem, tone="warning"))

    def visit(self, deal: Deal, daily: int = 0, rival: int = 0) -> None:
        earlier = self._current.game
        self._current.visit(deal, daily, rival)
        self._turned_from(earlier)

    def reopen(self, result: Result, deal: Deal, line: Line, hinted: Iterable[int]) -> None:
        earlier = self._current.game
        self._current.reopen(result, deal, line, hinted)
        self._turned_from(earlier)

    async def seat(self, player: Player) -> None:
        # Fetched first, so that a failed download leaves the present player seated.
        deal, _ = await self._dealer.fresh(player)
        self._current.hand_over(player)
        if not self._resume():
            self._current.visit(deal)
        self._turned_from(None)
        playing_as = deal_words.PLAYING_AS(name=deal_words.player_name(player.name))
        self._screen.say(Message(playing_as))
        self._screen.errands.quietly(self._todays_deals.greet(playing_as))

    async def move_on(self) -> None:
        """From a game that has ended on another device. A dialog that is open stays open."""
        deal, _ = await self._dealer.fresh(self._seat.player)
        if not self._current.resume_another():
            self._current.visit(deal)
        self._browser.set_query("")
        self._screen.board_changed(About.GAME)
        self._screen.say(Message(deal_words.ENDED_ELSEWHERE))

    async def _follow_address(self, query: str) -> bool:
        request = read_address(query)
        if request is None:
            return False
        variant, house = request.variant, request.house
        deal = await self._deals.deal(request.ours) if request.ours else request.typed
        if deal is not None:
            wanted = deal.under(house)
            if not self._current.resume(lambda saved: saved == wanted):
                self._current.visit(wanted)
        elif any(house):
            if not self._current.resume(lambda saved: saved.variant == variant.under(house)):
                deal, _ = await self._dealer.fresh(self._seat.player, variant)
                self._current.visit(deal.under(house))
        elif not self._resume(lambda saved: saved.variant.id == variant.id):
            await self._begin_with(variant)
        return True

    def _resume(self, is_wanted: Callable[[Deal], bool] | None = None) -> bool:
        """A new day does not open on a game that has ended."""
        if not self._current.resume(is_wanted):
            return False
        last_day = self._current.day_ended
        return last_day is None or last_day >= self._clock.today()

    async def _begin_with(self, variant: Variant | None = None) -> None:
        deal, news = await self._dealer.fresh(self._seat.player, variant)
        self._current.visit(deal)
        if news:
            self._screen.messages.post(Notice.LEVEL, Message(news))

    async def _new_game(self) -> None:
        game = self._current.game
        if puzzle := next_puzzle(game.deal.id):
            self._deal_anew(await self._deals.deal(puzzle))
        else:
            variant = usual_game(game, self._seat.settings)
            self._deal_anew(*await self._dealer.fresh(self._seat.player, variant, game))

    async def _chosen(self, variant: Variant, choice: Choice, number: str) -> None:
        wanted, seat = read_deal_id(variant, number) if number else None, self._seat
        level = {} if wanted else {"difficulty": choice.level}
        seat.choose({"variant": variant.id} | level | choice.house_settings)
        if wanted:
            self._deal_anew(await self._dealer.by_number(seat.player, wanted))
        else:
            self._deal_anew(*await self._dealer.fresh(seat.player, variant, self._current.game))

    async def _play(self, wanted: DealId, daily: int, rival: int) -> None:
        """A game that is under way goes on as it was dealt, though the level has moved since."""
        player = self._seat.player
        if daily or rival:
            deal = await self._dealer.in_company(player, wanted, rival)
        else:
            deal = await self._dealer.by_number(player, wanted)
        self.visit(self._current.as_begun(deal), daily, rival)
        if rival:
            self._screen.messages.withdraw(Notice.WAY_BACK)
        if rival and rival == self._seat.state.challenge:
            self._screen.messages.withdraw(Notice.CHALLENGE)
            self._seat.keep(self._seat.state._replace(challenge=0))

    async def _play_again(self, attempt: int) -> None:
        row = self._seat.player.log.row(attempt)
        if row is None:
            raise InputError(deal_words.NOT_KEPT)
        deal, _ = await self._deals.game_of(row)
        self.visit(deal, row.result.daily)

    def _deal_anew(self, deal: Deal, news: Phrase | None = None) -> None:
        earlier = self._current.game
        self._current.deal_anew(deal)
        self._turned_from(earlier)
        if news:
            way_back = (way_back_to(earlier.id),) if earlier.under_way else ()
            self._screen.messages.post(Notice.LEVEL, Message(news, way_back))

    def _turned_from(self, earlier: Game | None) -> None:
        """Shows the current game, with a way back to the one that it replaced."""
        game, screen = self._current.game, self._screen
        if earlier is None or game.deal != earlier.deal:
            # A bookmark of this page should go on with the latest game, not with one deal for ever.
            self._browser.set_query("")
        screen.enter(None, About.GAME if earlier else About.PLAYER)
        name = deal_words.full_name(game.deal.id, game.daily)
        screen.messages.announce(deal_words.DEALT(deal=name))
        if earlier and earlier.id != game.id and earlier.under_way:
            self._offer_way_back(earlier.id, earlier.left)
        if earlier is None or earlier.started:
            self._skills.catch_up(self._seat.player)
        self._introduce()

    def _introduce(self) -> None:
        game = self._current.game
        if game.deal.is_typed and not game.moves and game.turns:
            self._screen.messages.post(Notice.OWN_BOARD, Message(deal_words.OWN_BOARD))
            self._hints.judge_board()

    def _offer_way_back(self, attempt: int, left: bool) -> None:
        text = deal_words.LEFT_BY_MISTAKE if left else deal_words.OTHER_GAME_KEPT
        self._screen.messages.post(Notice.WAY_BACK, Message(text, (way_back_to(attempt),)))
