"""One friend: their results, and renaming, joining, parting or removing them."""

from dataclasses import replace

from gaps.app import actions
from gaps.app.data.seat import Seat
from gaps.app.messages import Notice
from gaps.app.panels.contents import FriendPanel, Question
from gaps.app.panels.dialogs import Dialogs
from gaps.app.screen import Screen
from gaps.engine.errors import InputError
from gaps.store.friends import Friend, Friends
from gaps.text import friend_words
from gaps.text.friend_words import friend_name


class FriendList:
    def __init__(self, friends: Friends, seat: Seat, screen: Screen, dialogs: Dialogs) -> None:
        self._friends, self._seat = friends, seat
        self._screen, self._dialogs = screen, dialogs

    def handle(self, action: actions.OneFriendAction) -> None:
        friend = self._friend(action.friend)
        name = friend_name(friend.name)
        match action:
            case actions.ShowFriend(_, listed):
                self._show(friend, listed)
                return
            case actions.JoinFriend(_, other, confirmed=False):
                words = friend_words.ASK_JOIN.about(name=name, other=self._friend(other).name)
                self._screen.open(Question(words, replace(action, confirmed=True)))
                return
            case actions.RemoveFriend(confirmed=False):
                words = friend_words.ASK_REMOVE.about(name=name)
                self._screen.open(Question(words, replace(action, confirmed=True), destroys=True))
                return
            case actions.RenameFriend():
                self._friends.rename(friend, action.name)
            case actions.JoinFriend():
                self._friends.join(friend, self._friend(action.other))
            case actions.PartFriend():
                self._friends.part(friend)
            case actions.RemoveFriend():
                self._friends.remove(friend)
                if not self._friends.find(self._seat.state.challenge):
                    self._screen.messages.withdraw(Notice.CHALLENGE)
        self._dialogs.handle(actions.ShowLeaderboard("friends"))

    def _show(self, friend: Friend, listed: int) -> None:
        results = sorted((shared.result for shared in friend.results), key=lambda r: -r.order)
        everyone = self._friends.everyone()
        others = {other.id: other.name for other in everyone if other.name and other != friend}
        self._screen.open(FriendPanel(friend, results[:listed], others))

    def _friend(self, friend_id: str) -> Friend:
        for friend in self._friends.everyone():
            if friend.id == friend_id:
                return friend
        raise InputError(friend_words.GONE)
