"""Settings, applied as each one changes."""

from gaps.web.dom import Element
from gaps.web.markup import fill
from gaps.web.page import Page


def show(page: Page, _: Element) -> None:
    page.dialog.show("Settings", fill("settings.panel"))
    for control in page.dialog.find("form").querySelectorAll("[name]"):
        if control.type == "checkbox":
            control.checked = page.is_on(control.name)
        else:
            control.value = page.session.settings[control.name]


def change(page: Page, control: Element) -> None:
    value = ("on" if control.checked else "off") if control.type == "checkbox" else control.value
    page.session.choose({control.name: value})
    page.wear_settings()
