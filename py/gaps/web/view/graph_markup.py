"""Review's graph of the chance to win, and the story beside it."""

from gaps.app.actions import ShowMistake
from gaps.app.view import Graph
from gaps.text.phrases import Percent
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined

HTML = fragments_beside(__name__)
CEILINGS = (0.1, 0.25, 0.5, 1)  # the lowest that fits is the top, so that slim chances have a shape


def plot(pen: Pen, graph: Graph) -> Markup:
    steps = max(1, len(graph.chances) - 1)
    xs = [round(100 * step / steps, 1) for step in range(steps + 1)]
    ceiling = next(top for top in CEILINGS if top >= max(graph.chances))
    ys = [round(100 - 100 * chance / ceiling, 1) for chance in graph.chances]
    return pen.fill(
        HTML["plot"],
        now=Percent(graph.chances[graph.cursor]),
        top=Percent(ceiling),
        foot=Percent(0),
        points=" ".join(f"{x},{y}" for x, y in zip(xs, ys, strict=False)),
        cursor=xs[graph.cursor],
        reshuffles=joined(pen.fill(HTML["reshuffle"], x=xs[at]) for at in graph.reshuffles),
        icons=joined(pen.fill(HTML["icon"], x=xs[at]) for at in graph.reshuffles),
        dots=joined(
            pen.fill(
                HTML["dot"],
                x=xs[at],
                y=ys[at],
                number=place + 1,
                chosen=flag("chosen", place == graph.chosen),
            )
            for place, at in enumerate(graph.mistakes)
        ),
    )


def story(pen: Pen, graph: Graph) -> Markup:
    if graph.progress < 1:
        return pen.fill(HTML["working"], verdict=graph.verdict, progress=graph.progress)
    mistakes = joined(
        pen.fill(
            HTML["mistake"],
            action=ShowMistake(place),
            number=place + 1,
            pressed="true" if place == graph.chosen else "false",
        )
        for place in range(len(graph.mistakes))
    )
    passes = joined(pen.fill(HTML["pass"], text=pen.rich(text)) for text in graph.passes)
    return pen.fill(
        HTML["story"], verdict=pen.rich(graph.verdict), mistakes=mistakes, passes=passes
    )
