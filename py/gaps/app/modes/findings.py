"""What Review found, as pages that each say one thing about one point of the game."""

from typing import NamedTuple

from gaps.coach.mistakes import Mistake, PassReport, Review
from gaps.coach.plans import WayBack
from gaps.text import reviewing_words
from gaps.text.coaching import review_words
from gaps.text.phrases import Phrase


class Finding(NamedTuple):
    at: int  # in turns
    title: Phrase
    subject: Mistake | WayBack | PassReport


def findings_of(review: Review) -> list[Finding]:
    """The mistakes, worst first, then the last point with a win, then each pass.

    A losing move goes before them all. The verdict on the whole game heads the first.
    """
    mistakes = sorted(review.mistakes, key=lambda mistake: not mistake.loses)
    pages = [
        Finding(mistake.at, reviewing_words.MISTAKE(number=number), mistake)
        for number, mistake in enumerate(mistakes, 1)
    ]
    if (back := review.last_win) and all(page.at != back.at for page in pages):
        place = 0 if review.losing else len(pages)
        pages.insert(place, Finding(back.at, reviewing_words.LAST_WIN, back))
    pages += [
        Finding(report.start, reviewing_words.PASS(number=number), report)
        for number, report in enumerate(review.passes, 1)
    ]
    return [pages[0]._replace(title=review_words(review)), *pages[1:]]
