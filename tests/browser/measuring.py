"""Measures what is on the screen."""

from pathlib import Path

MEASURE = Path(__file__).with_suffix(".js").read_text("utf-8")
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def measure(table, size=None):
    """In a window of that size, or as it is."""
    if size:
        table.page.set_viewport_size({"width": size[0], "height": size[1]})
        table.page.evaluate(TWO_FRAMES)
    return table.page.evaluate(MEASURE)


def faults(table, *sizes):
    """What overlaps or is cut off, in each window."""
    return [f"{size}: {fault}" for size in sizes for fault in measure(table, size)["faults"]]
