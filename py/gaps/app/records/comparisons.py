"""How a result stands beside a friend's."""

from gaps.app.friends.ranking import is_golf, strokes
from gaps.store.attempts import Result
from gaps.store.links import SharedResult
from gaps.text import friend_words
from gaps.text.phrases import Phrase


def against_rival(own: Result, rival: SharedResult) -> Phrase:
    theirs, name = rival.result, friend_words.friend_name(rival.name)
    as_golf = is_golf(own) or is_golf(theirs)
    saved = strokes(theirs, as_golf) - strokes(own, as_golf)
    if own.won and theirs.won and saved:
        return (friend_words.YOU_USED_FEWER if saved > 0 else friend_words.THEY_USED_FEWER)(
            name=name
        )
    lead = own.score - theirs.score
    if not lead:
        return friend_words.TIED(name=name)
    words = friend_words.YOU_LEAD if lead > 0 else friend_words.THEY_LEAD
    return words(name=name, count=abs(lead))
