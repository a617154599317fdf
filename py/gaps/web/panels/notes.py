"""Dialogs that only tell."""

from gaps.web.dom import Element
from gaps.web.markup import fill
from gaps.web.page import Page


def pause(page: Page, _: Element) -> None:
    page.dialog.show("Paused", fill("notes.pause"))


def keys(page: Page, _: Element) -> None:
    page.dialog.show("Keyboard shortcuts", fill("notes.keys"))
