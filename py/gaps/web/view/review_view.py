"""Review's graph of the chance to win, its slider, and the title of the finding on show."""

from collections.abc import Callable
from operator import attrgetter

from gaps.app import actions
from gaps.app.view import Graph
from gaps.text.phrases import Percent
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.view.canvas import Element

HTML = fragments_beside(__name__)
CEILINGS = (0.1, 0.25, 0.5, 1)  # the lowest that fits is the top, so that slim chances have a shape


class ReviewView:
    """The controls are drawn once, so that none loses the focus or a drag while it is in use."""

    def __init__(self, find: Callable[[str], Element], pen: Pen) -> None:
        find("review").innerHTML = review_frame(pen)
        self._find, self._pen = find, pen
        self._drawn: dict[str, Markup] = {}

    def draw(self, graph: Graph) -> None:
        parts = review_parts(self._pen, graph)
        for part, markup in parts.items():
            if markup != self._drawn.get(part):
                self._find(part).innerHTML = markup
        self._drawn = parts
        seek, plot = self._find("review-seek"), self._find("review-plot")
        seek.max, seek.value = len(graph.chances) - 1, graph.cursor
        plot.style.setProperty("--cursor", f"{_x(graph, graph.cursor)}%")
        for dot in plot.querySelectorAll("[data-page]"):
            is_chosen = dot.getAttribute("data-page") == str(graph.page)
            dot.setAttribute("aria-pressed", "true" if is_chosen else "false")


def review_frame(pen: Pen) -> Markup:
    back, on = actions.TurnPage(-1), actions.TurnPage(1)
    return pen.fill(HTML["frame"], foot=Percent(0), seek=actions.Seek(0), back=back, on=on)


def review_parts(pen: Pen, graph: Graph) -> dict[str, Markup]:
    """By the id of the element that each fills."""
    return {
        "review-now": pen.fill(HTML["now"], now=Percent(graph.chances[graph.cursor])),
        "review-top": pen.rich(Percent(_ceiling(graph))),
        "review-plot": _plot(pen, graph),
        "review-title": pen.rich(graph.title),
        "review-pages": _pages(pen, graph),
    }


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
