"""A friend's challenge waits, from visit to visit, until it is taken or dismissed."""

from gaps.app.actions import PlayDeal
from gaps.app.data.seat import Seat
from gaps.app.friends.ranking import best_of
from gaps.app.records.comparisons import against_rival
from gaps.app.view import Message, Offer
from gaps.store.friends import Friends
from gaps.store.links import SharedResult
from gaps.text import friend_words, record_words
from gaps.text.phrases import Phrase, passage


def challenge_to(seat: Seat, friends: Friends) -> Message | None:
    shared = friends.find(seat.state.challenge)
    if shared is None or str(shared.sender) in seat.state.senders:
        return None
    result = shared.result
    take = PlayDeal(result.variant, result.deal_id.text, result.daily, result.id)
    offer = Offer(friend_words.TAKE_CHALLENGE, take)
    told = record_words.with_aids(friend_words.challenge(shared), result)
    return Message(passage(told, _standing(seat, shared)), (offer,))


def _standing(seat: Seat, shared: SharedResult) -> Phrase | None:
    """Against the player's best on that deal: the link may answer their own."""
    deal, player = shared.result.deal_id, seat.player
    if not player.played(deal.variant.id, deal.source) >> deal.number & 1:
        return None
    own = [result for result in player.log.at_deal(deal) if result.counts]
    return against_rival(best_of(own), shared) if own else None
