"""A friend's challenge waits, from visit to visit, until it is taken or dismissed."""

from gaps.app.actions import PlayDeal
from gaps.app.data.seat import Seat
from gaps.app.records.comparisons import against_rival
from gaps.app.records.score import score_of
from gaps.app.view import Message, Offer
from gaps.store.friends import Friends
from gaps.store.links import SharedResult
from gaps.text import friend_words
from gaps.text.phrases import Phrase, passage


def challenge_to(seat: Seat, friends: Friends) -> Message | None:
    shared = friends.find(seat.state.challenge)
    if shared is None:
        return None
    result = shared.result
    take = PlayDeal(result.variant, result.deal_id.text, result.daily, result.id)
    offer = Offer(friend_words.TAKE_CHALLENGE, take)
    text = passage(friend_words.challenge(shared), _standing(seat, shared))
    return Message(text, (offer,))


def _standing(seat: Seat, shared: SharedResult) -> Phrase | None:
    """Against the player's best on that deal: the link may answer their own."""
    deal = shared.result.deal_id
    own = [each for each in seat.player.log.results() if each.counts and each.deal_id == deal]
    return against_rival(max(own, key=score_of), shared) if own else None
