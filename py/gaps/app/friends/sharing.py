"""Sends results to friends, and takes in theirs."""

from collections import Counter
from itertools import pairwise

from gaps.app import actions
from gaps.app.actions import FriendAction
from gaps.app.data.seat import Seat
from gaps.app.friends.challenge import challenge_to
from gaps.app.friends.squares import squares
from gaps.app.games.address import address_of
from gaps.app.games.deal_downloads import DealDownloads, DownloadError
from gaps.app.messages import Notice
from gaps.app.panels.contents import (
    FriendPanel,
    PastePanel,
    Question,
    Sending,
    SharePanel,
    WinPanel,
)
from gaps.app.panels.dialogs import Dialogs
from gaps.app.ports import Ports
from gaps.app.records.stars import stars_of
from gaps.app.screen import Screen
from gaps.app.view import Message
from gaps.engine.errors import InputError
from gaps.store.attempts import KeptResult, new_id
from gaps.store.checks import DataFault, NewerError
from gaps.store.device import Device
from gaps.store.friends import Friend
from gaps.store.links import (
    SharedResult,
    fragment_of,
    read_fragment,
    verify,
    verify_dates,
)
from gaps.store.pasted_links import fragments_in
from gaps.text import deal_words, friend_words
from gaps.text.faults import explain
from gaps.text.phrases import Phrase

LINKS_BETWEEN_REPORTS = 10


class Sharing:
    def __init__(
        self,
        device: Device,
        seat: Seat,
        screen: Screen,
        deals: DealDownloads,
        ports: Ports,
        dialogs: Dialogs,
    ) -> None:
        self._device, self._friends, self._seat = device, device.friends, seat
        self._screen, self._deals, self._dialogs = screen, deals, dialogs
        self._clock, self._browser = ports.clock, ports.browser

    def handle(self, action: FriendAction) -> None:
        screen = self._screen
        match action:
            case actions.Share(attempt, name):
                screen.errands.start(self._share(attempt, name))
            case actions.OpenLink(fragment):
                screen.errands.chore(self._open_link(fragment))
            case actions.ShowPaste():
                screen.open(PastePanel())
            case actions.AddLinks(text):
                if text:  # or a second press would wipe the report
                    screen.errands.chore(self._add_links(fragments_in(text)))
            case actions.ShowFriend(friend_id):
                named = (f.name for f in self._friends.everyone() if f.name and f.id != friend_id)
                screen.open(FriendPanel(self._friend(friend_id), list(named)))
            case actions.RenameFriend(friend_id, name):
                self._friends.rename(self._friend(friend_id), name)
                self._dialogs.handle(actions.ShowLeaderboard("friends"))
            case actions.RemoveFriend(friend_id, confirmed):
                self._remove(self._friend(friend_id), confirmed)

    async def _share(self, attempt: int, name: str) -> None:
        """The win dialog has asked for a name already. Elsewhere, the first press asks."""
        screen, panel = self._screen, self._screen.panel
        if name.strip():
            self._seat.rename(name)
        row = self._seat.player.log.row(attempt)
        if row is None:
            raise InputError(deal_words.NOT_KEPT)
        sending = await self._message(row)
        if self._seat.name or isinstance(panel, WinPanel | SharePanel):
            sending = sending._replace(sent=await self._browser.send(sending.lines, sending.link))
        if isinstance(panel, WinPanel):
            screen.open(panel._replace(sending=sending))
        else:
            screen.open(SharePanel(attempt, not self._seat.name, sending))

    async def _message(self, row: KeptResult) -> Sending:
        result = row.result
        deal, line = await self._deals.game_of(row)
        stars = stars_of([result], await self._deals.par(deal.id))
        lines = (
            friend_words.message_title(result),
            *(squares(deal, line) if line else ()),
            friend_words.message_result(result, stars),
        )
        if not (
            result.counts and line
        ):  # there is nothing to rank, so the link only opens the deal
            return Sending(lines, self._browser.site() + address_of(deal), None)
        if not self._seat.state.sender:
            self._seat.keep(self._seat.state._replace(sender=new_id()))
        shared = SharedResult(
            self._seat.name, result, row.replay.partition("+")[0], self._seat.state.sender
        )
        return Sending(lines, self._browser.site() + fragment_of(shared), None)

    async def _checked(self, fragment: str) -> SharedResult:
        shared = read_fragment(fragment)
        verify_dates(shared.result, self._clock.today())
        verify(shared, await self._deals.deal(shared.result.deal_id))
        return shared

    async def _open_link(self, fragment: str) -> None:
        self._browser.set_fragment("")
        try:
            shared = await self._checked(next(iter(fragments_in(fragment)), fragment))
        except (DownloadError, NewerError):
            self._browser.set_fragment(fragment)  # so that a reload tries it again
            raise
        await self._screen.errands.painted()
        self._keep([shared])
        if self._friends.find(shared.result.id) is None:
            self._screen.say(Message(friend_words.OWN_LINK))
            return
        self._seat.keep(self._seat.state._replace(challenge=shared.result.id))
        if challenge := challenge_to(self._seat, self._friends):
            self._screen.messages.post(Notice.CHALLENGE, challenge, at_once=True)

    async def _add_links(self, fragments: list[str]) -> None:
        # A quoted reply often holds the start of a link that is there whole as well.
        stubs = {a for a, b in pairwise(sorted(fragments)) if b.startswith(a)}
        found: dict[SharedResult, None] = {}
        refused: Counter[Phrase] = Counter()
        for checked, fragment in enumerate(fragments):
            if checked % LINKS_BETWEEN_REPORTS == 0:
                self._report(PastePanel(checked, len(fragments)))
                await self._clock.breathe()
            try:
                found[await self._checked(fragment)] = None
            except InputError as error:
                refused[explain(error)] += fragment not in stubs
        added = self._keep(list(found))
        total, reasons = len(fragments), tuple((+refused).most_common())
        self._report(PastePanel(total, total, added, len(found) - len(added), reasons))

    def _report(self, panel: PastePanel) -> None:
        if isinstance(self._screen.panel, PastePanel):
            self._screen.open(panel)
            self._screen.errands.changed()

    def _keep(self, arrivals: list[SharedResult]) -> tuple[SharedResult, ...]:
        """Returns those that were news."""
        own = self._device.players.attempts()
        news = self._friends.news(s for s in arrivals if s.result.id not in own)
        if not self._friends.links.add(news):
            raise InputError(DataFault.NO_ROOM)
        return tuple(news)

    def _friend(self, friend_id: str) -> Friend:
        for friend in self._friends.everyone():
            if friend.id == friend_id:
                return friend
        raise InputError(friend_words.GONE)

    def _remove(self, friend: Friend, confirmed: bool) -> None:
        if confirmed:
            self._friends.remove(friend)
            self._screen.messages.withdraw(Notice.CHALLENGE)
            self._dialogs.handle(actions.ShowLeaderboard("friends"))
        else:
            words = friend_words.ASK_REMOVE.about(name=friend_words.friend_name(friend.name))
            self._screen.open(Question(words, actions.RemoveFriend(friend.id, True), True))
