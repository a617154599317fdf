"""Review's graph of the chance to win, its slider, and the title of the finding on show."""

from collections.abc import Callable
from operator import attrgetter

from gaps.app import actions
from gaps.app.view import Graph
from gaps.text.phrases import Percent
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.view.canvas import Element, Slot

HTML = fragments_beside(__name__)
CEILINGS = (0.1, 0.25, 0.5, 1)  # the lowest that fits is the top, so that slim chances have a shape


class ReviewView:
    """The controls are drawn once, so that none loses the focus or a drag while it is in use."""

    def __init__(self, find: Callable[[str], Element], pen: Pen) -> None:
        find("review").innerHTML = pen.fill(
            HTML["frame"],
            foot=Percent(0),
            seek=actions.Seek(0),
            back=actions.TurnPage(-1),
            on=actions.TurnPage(1),
        )
        self._pen, self._seek = pen, find("review-seek")
        self._now, self._top, self._plot, self._title, self._pages = (
            Slot(find(f"review-{part}"), "innerHTML", "")
            for part in ("now", "top", "plot", "title", "pages")
        )

    def draw(self, graph: Graph) -> None:
        pen, steps = self._pen, len(graph.chances) - 1
        self._now.set(pen.fill(HTML["now"], now=Percent(graph.chances[graph.cursor])))
        self._top.set(pen.rich(Percent(_ceiling(graph))))
        self._plot.set(_plot(pen, graph))
        self._title.set(pen.rich(graph.title))
        self._pages.set(_pages(pen, graph))
        self._seek.max, self._seek.value = steps, graph.cursor
        self._plot.element.style.setProperty("--cursor", f"{_x(graph, graph.cursor)}%")
        for dot in self._plot.element.querySelectorAll("[data-page]"):
            is_chosen = dot.getAttribute("data-page") == str(graph.page)
            dot.setAttribute("aria-pressed", "true" if is_chosen else "false")


def _ceiling(graph: Graph) -> float:
    return next(top for top in CEILINGS if top >= max(graph.chances))


def _x(graph: Graph, at: int) -> float:
    return round(100 * at / max(1, len(graph.chances) - 1), 1)


def _plot(pen: Pen, graph: Graph) -> Markup:
    ceiling = _ceiling(graph)
    ys = (round(100 - 100 * chance / ceiling, 1) for chance in graph.chances)
    lines = [("reshuffle", at) for at in graph.reshuffles]
    lines += [("last-win" if dot.is_last_win else "mistake", dot.at) for dot in graph.dots]
    return pen.fill(
        HTML["plot"],
        points=" ".join(f"{_x(graph, at)},{y}" for at, y in enumerate(ys)),
        lines=joined(pen.fill(HTML["line"], kind=kind, x=_x(graph, at)) for kind, at in lines),
        icons=joined(pen.fill(HTML["icon"], x=_x(graph, at)) for at in graph.reshuffles),
        dots=_dots(pen, graph),
    )


def _dots(pen: Pen, graph: Graph) -> Markup:
    """Each is at its move, unless it must stand aside for those before it or leave room after."""
    dots = sorted(graph.dots, key=attrgetter("at"))
    drawn, left = [], ""
    for place, dot in enumerate(dots, 1):
        own = f"{_x(graph, dot.at)}%"
        wanted = f"max({own}, {left} + var(--dot))" if left else own
        left = f"min({wanted}, 100% - {len(dots) - place} * var(--dot))"
        fragment = HTML["last-win" if dot.is_last_win else "mistake"]
        show = actions.ShowFinding(dot.page)
        drawn.append(pen.fill(fragment, left=left, show=show, page=dot.page, number=dot.page + 1))
    return joined(drawn)


def _pages(pen: Pen, graph: Graph) -> Markup:
    if not graph.pages:
        return pen.fill(HTML["working"], progress=graph.progress)
    chosen = (flag("chosen", page == graph.page) for page in range(graph.pages))
    return joined(pen.fill(HTML["page"], chosen=each) for each in chosen)
