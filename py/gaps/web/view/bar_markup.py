"""The bar of a replay, Review, Try it yourself or the lesson."""

from gaps.app import actions
from gaps.app.view import PlaybackBar, PracticeBar
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined

HTML = fragments_beside(__name__)


def playback_bar(pen: Pen, bar: PlaybackBar) -> Markup:
    """The same all through a replay, so that no press is lost to a redrawing."""
    return pen.fill(
        HTML["playback"],
        back=actions.StepBy(-1),
        toggle=actions.PlayOrPause(),
        step=actions.StepBy(1),
        seek=actions.Seek(0),
        pace=actions.SetPace(0),
        leave=actions.Leave(),
        length=bar.length,
    )


def practice_bar(pen: Pen, bar: PracticeBar) -> Markup:
    buttons = []
    if bar.can_undo is not None:
        disabled = "false" if bar.can_undo else "true"
        buttons.append(pen.fill(HTML["undo"], undo=actions.Undo(), disabled=disabled))
    if bar.can_reshuffle is not None:
        buttons.append(
            pen.fill(
                HTML["reshuffle"],
                reshuffle=actions.Reshuffle(),
                stuck=flag("data-stuck", bar.can_reshuffle),
                disabled="false" if bar.can_reshuffle else "true",
            )
        )
    return pen.fill(
        HTML["practice"], buttons=joined(buttons), leave=actions.Leave(), label=bar.leave
    )
