"""A friend's challenge waits, from visit to visit, until it is taken or dismissed."""

from gaps.app.actions import PlayDeal
from gaps.app.screen import Screen
from gaps.app.session import Session
from gaps.app.view import Message, Offer
from gaps.text import friend_words


def offer_challenge(session: Session, screen: Screen) -> Message | None:
    shared = session.device.friends.find(int(session.settings["challenge"]))
    if shared is None:
        return None
    result = shared.result
    take = PlayDeal(result.variant, result.deal_id.text, result.daily, result.id)
    offer = Offer(friend_words.TAKE_CHALLENGE, take)
    return screen.notices.post("challenge", Message(friend_words.challenge(shared), (offer,)))
