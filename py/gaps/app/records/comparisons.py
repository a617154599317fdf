"""How a result stands beside a friend's."""

from gaps.app.friends.ranking import rank
from gaps.store.attempts import Result
from gaps.store.links import SharedResult
from gaps.text import friend_words
from gaps.text.phrases import Phrase


def against_rival(own: Result, rival: SharedResult) -> Phrase:
    as_golf = own.is_golf or rival.result.is_golf
    ours, theirs = rank(own, as_golf), rank(rival.result, as_golf)
    name, leads = friend_words.friend_name(rival.name), ours < theirs
    both_won = own.won and rival.result.won
    if ours == theirs:
        return friend_words.TIED(name=name)
    if both_won and ours.reshuffles != theirs.reshuffles:
        return (friend_words.YOU_USED_FEWER if leads else friend_words.THEY_USED_FEWER)(name=name)
    if both_won and ours.aided != theirs.aided:
        return (friend_words.YOU_UNAIDED if leads else friend_words.THEY_UNAIDED)(name=name)
    words = friend_words.YOU_LEAD if leads else friend_words.THEY_LEAD
    return words(name=name, count=abs(own.score - rival.result.score))
