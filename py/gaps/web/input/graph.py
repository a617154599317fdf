"""A tap or a drag on Review's graph goes to that point of the game."""

from collections.abc import Callable

from gaps.app.actions import AnyAction, Seek
from gaps.web.dom import Event, by_id, listen


def follow_graph(do: Callable[[AnyAction], None]) -> None:
    def pointed(event: Event) -> None:
        if event.buttons and (graph := event.target.closest(".chances")):
            box, steps = graph.getBoundingClientRect(), int(by_id("review-seek").max)
            do(Seek(round(steps * (event.clientX - box.left) / box.width)))

    for kind in ("pointerdown", "pointermove"):
        listen(by_id("review"), kind, pointed)
