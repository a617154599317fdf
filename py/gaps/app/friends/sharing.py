"""Sends results to friends, and takes in theirs."""

from dataclasses import replace

from gaps.app import actions
from gaps.app.actions import FriendAction
from gaps.app.data.seat import Seat
from gaps.app.friends.challenge import challenge_to
from gaps.app.friends.friend_list import FriendList
from gaps.app.friends.intake import Intake
from gaps.app.friends.share_text import ShareText
from gaps.app.games.deal_downloads import DealDownloads, DownloadError
from gaps.app.messages import Notice
from gaps.app.panels.contents import Gain, PastePanel, SharePanel
from gaps.app.panels.dialogs import Dialogs
from gaps.app.ports import Ports
from gaps.app.screen import Screen
from gaps.app.view import Message
from gaps.engine.errors import InputError
from gaps.store.checks import DataFault, NewerError
from gaps.store.device import Device
from gaps.store.links import SharedResult, read_fragment, verify, verify_dates
from gaps.store.pasted_links import fragments_in
from gaps.text import friend_words

LONGEST_SHOWN = 20_000  # characters of a pasted chat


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
        self._screen, self._deals = screen, deals
        self._clock, self._browser = ports.clock, ports.browser
        self._intake = Intake(device, deals, screen.errands)
        self._friend_list = FriendList(device.friends, seat, screen, dialogs)

    def handle(self, action: FriendAction) -> None:
        screen = self._screen
        match action:
            case actions.Share() | actions.ShareDay():
                screen.errands.start(self._share(action))
            case actions.OpenLink(fragment):
                screen.errands.chore(self._open_link(fragment))
            case actions.ShowPaste():
                screen.open(PastePanel())
            case actions.AddLinks(text):
                if text:  # or a second press would wipe the report
                    screen.errands.chore(self._add_links(text))
            case (
                actions.ShowFriend()
                | actions.RenameFriend()
                | actions.JoinFriend()
                | actions.PartFriend()
                | actions.RemoveFriend()
            ):
                self._friend_list.handle(action)

    async def _share(self, action: actions.Share | actions.ShareDay) -> None:
        """With no name, the first press asks for one. The second sends, with a name or without."""
        has_asked = isinstance(self._screen.panel, SharePanel)
        if action.name.strip():
            self._seat.rename(action.name)
        text = ShareText(self._seat, self._deals, self._browser.site())
        if isinstance(action, actions.Share):
            sending = await text.of_attempt(action.attempt)
        else:
            sending = await text.of_day(action.day)
        if self._seat.name or has_asked:
            sending = sending._replace(sent=await self._browser.send(sending.lines, sending.link))
        self._screen.open(SharePanel(replace(action, name=""), not self._seat.name, sending))

    def _dated(self, fragment: str) -> SharedResult:
        shared = read_fragment(fragment)
        verify_dates(shared.result, self._clock.today())
        return shared

    async def _open_link(self, fragment: str) -> None:
        """A housemate's link is a challenge too, though it makes nobody a friend."""
        self._browser.set_fragment("")
        try:
            arrivals = list(map(self._dated, fragments_in(fragment) or [fragment]))
            for shared in arrivals:
                verify(shared, await self._deals.deal(shared.result.deal_id))
        except DownloadError, NewerError:
            self._browser.set_fragment(fragment)  # so that a reload tries it again
            raise
        await self._screen.errands.painted()
        await self._screen.errands.last_of(self._device.opening())
        first, player = arrivals[0], self._seat.player
        if str(first.sender) in player.state.senders or first.result.id in player.attempts():
            self._screen.say(Message(friend_words.OWN_LINK))
            return
        if not self._friends.links.add(self._friends.news(arrivals)):
            raise InputError(DataFault.NO_ROOM)
        self._seat.keep(self._seat.state._replace(challenge=first.result.id))
        if challenge := challenge_to(self._seat, self._friends):
            self._screen.messages.post(Notice.CHALLENGE, challenge, at_once=True)

    async def _add_links(self, text: str) -> None:
        await self._screen.errands.painted()  # a long chat takes a moment to search
        fragments = fragments_in(text)
        total = len(fragments)
        added, known, refused = await self._intake.take(
            fragments, lambda checked: self._report(PastePanel(checked, total)), self._dated
        )
        attempts = {shared.result.id for shared in added}
        gains = [
            Gain(friend.id, friend.name, count)
            for friend in self._friends.everyone()
            if (count := sum(shared.result.id in attempts for shared in friend.results))
        ]
        # What was refused may be worth another try, so the text stays, or its links if it is long.
        again = text if len(text) <= LONGEST_SHOWN else self._not_kept(fragments)
        self._report(PastePanel(total, total, gains, known, refused, again if refused else ""))

    def _not_kept(self, fragments: list[str]) -> str:
        kept = {str(attempt) for attempt in self._friends.results()}
        missing = [each for each in fragments if kept.isdisjoint(each.split("."))]
        return "\n".join(missing)[:LONGEST_SHOWN]

    def _report(self, panel: PastePanel) -> None:
        if isinstance(self._screen.panel, PastePanel):
            self._screen.open(panel)
            self._screen.errands.changed()
