"""What is under the table: Review's graph, and the message."""

from gaps.app.actions import Dismiss
from gaps.app.view import Graph, Message, View
from gaps.text.phrases import Phrase
from gaps.web.markup import Pen, fragments_beside, joined
from gaps.web.view.canvas import Canvas
from gaps.web.view.review_view import ReviewView

HTML = fragments_beside(__name__)


class MessageView:
    def __init__(self, canvas: Canvas) -> None:
        self._tone = canvas.attribute("message", "data-tone")
        self._is_result = canvas.attribute("root", "data-result")
        self._is_review = canvas.attribute("root", "data-review")
        self._text, self._offers = (
            canvas.slot("message-text", "innerHTML"),
            canvas.slot("offers", "innerHTML"),
        )
        self._aside_text, self._no_graph = (
            canvas.slot("aside", "innerHTML"),
            canvas.slot("review", "hidden"),
        )
        self._find = canvas.find
        self._review: ReviewView | None = None
        self._message: Message | None = None
        self._aside: Phrase | None = None
        self._graph: Graph | None = None

    def draw(self, view: View, pen: Pen, anew: bool) -> None:
        if anew or view.message != self._message:
            self._message = view.message
            self._draw_message(view.message, pen)
        if anew or view.aside != self._aside:
            self._aside = view.aside
            self._aside_text.set(pen.rich(view.aside))
        if anew or view.graph != self._graph:
            self._graph = view.graph
            self._draw_graph(view.graph, pen, anew)

    def _draw_message(self, message: Message | None, pen: Pen) -> None:
        self._tone.set(message and message.tone)
        self._is_result.set(message and message.tone == "result")
        if message is None:
            self._text.set("")
            self._offers.set("")
            return
        text = pen.rich(message.text)
        if message.turned:
            text = pen.fill(HTML["either-way"], across=text, down=pen.rich(message.turned))
        if message.heading:
            text = pen.fill(HTML["heading"], heading=message.heading, text=text)
        offers = [pen.fill(HTML["offer"], label=o.label, action=o.action) for o in message.offers]
        if message.notice:
            offers.append(pen.fill(HTML["dismiss"], action=Dismiss(message.notice)))
        self._text.set(text)
        self._offers.set(joined(offers))

    def _draw_graph(self, graph: Graph | None, pen: Pen, anew: bool) -> None:
        self._no_graph.set(graph is None)
        self._is_review.set(graph is not None)
        if anew:
            self._review = None
        if graph:
            self._review = self._review or ReviewView(self._find, pen)
            self._review.draw(graph)
