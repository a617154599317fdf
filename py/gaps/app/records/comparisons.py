"""How a result stands beside the player's own, and beside a friend's."""

from gaps.app.friends.ranking import is_golf, strokes
from gaps.engine.deals import PUZZLE
from gaps.store.attempts import Result
from gaps.store.links import SharedResult
from gaps.text import friend_words, play_words
from gaps.text.phrases import Percent, Phrase

FEWEST_TO_RANK = 3


def against_own_losses(loss: Result, results: list[Result]) -> Phrase | None:
    if loss.series == PUZZLE or not loss.counts:
        return None
    earlier = [
        other.locked
        for other in results
        if not other.won and other.variant == loss.variant and other.series != PUZZLE
        if other.counts and other.id != loss.id
    ]
    if not earlier:
        return play_words.FIRST_LOSS
    if loss.locked > max(earlier):
        return play_words.CLOSEST_LOSS
    share = sum(locked < loss.locked for locked in earlier) / len(earlier)
    if len(earlier) >= FEWEST_TO_RANK and share >= 0.5:
        return play_words.BETTER_THAN(share=Percent(share))
    return play_words.USUAL_LOSS(count=round(sum(earlier) / len(earlier)))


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
