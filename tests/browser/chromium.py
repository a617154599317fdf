"""Chromium with the game in it, for the tests and for a script of your own:

    with devices() as device:
        device(**PHONE).open("?deal=7").page.screenshot(path="phone.png")

`python -m tests.browser.chromium` installs it if need be, and builds the site.
"""

import os
import platform
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress

from playwright.sync_api import expect, sync_playwright

from gaps.cli.site.build import built_folder
from tests.browser.harness import DESKTOP, Table
from tests.browser.hosting import hosting, storage_state

PATIENCE = 30_000  # ms; how fast things are is for the benchmarks to say
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# A test is over before optimised WebAssembly repays the making of it, which doubles a start's work.
THRIFTY = ["--disable-gpu", "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"]
# With no GPU, animation takes most of a test's time, so only some tests turn it on.
USUAL = {"service_workers": "block", "reduced_motion": "reduce", **DESKTOP}
# The page's only worker boots a second Python, to make the snapshot for the next visit.
NO_SNAPSHOT = "window.Worker = class extends EventTarget { postMessage() {} }"
WHOLE_BROWSERS = ["chromium", "chromium-browser", "google-chrome"]


def chromium_path(whole=False):
    """The CHROMIUM setting, or one on PATH, or None for Playwright's own."""
    names = [os.environ.get("CHROMIUM"), not whole and "chromium-headless-shell", *WHOLE_BROWSERS]
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def install_chromium():
    if chromium_path(whole=True):
        return
    with suppress(OSError):
        if platform.freedesktop_os_release()["ID"] == "debian":
            apt = (
                ["apt-get", "-y", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-y", "-qq"]
            )
            subprocess.run([*apt, "update"], check=True)
            subprocess.run([*apt, "install", "chromium", "chromium-headless-shell"], check=True)
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def launch(chromium, profile=None, *, whole=False, flags=(), **options):
    """A browser, or with a profile's folder, a context that keeps its data there.

    A `whole` one is as players have it. The other costs a third as much to run.
    """
    options["args"] = [*QUIET, *flags, *([] if whole else THRIFTY)]
    if path := chromium_path(whole):
        options["executable_path"] = path
    elif whole:
        options["channel"] = "chromium"
    if profile:
        return chromium.launch_persistent_context(profile, **options)
    return chromium.launch(**options)


class Devices:
    def __init__(self, browser, host):
        self.browser, self.host, self.tables = browser, host, []

    def __call__(self, beside=None, stored=None, snapshot=False, **options):
        """A new device with one tab, or with `beside`, another tab on the same device."""
        if beside:
            context = beside.page.context
        else:
            state = storage_state(self.host, stored or {})
            context = self.browser.new_context(storage_state=state, **USUAL | options)
            context.set_default_timeout(PATIENCE)
            if not snapshot:
                context.add_init_script(NO_SNAPSHOT)
        self.tables.append(Table(context.new_page(), self.host.url))
        return self.tables[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in {table.page.context for table in self.tables}:
            context.close()

    @property
    def complaints(self):
        """The errors and warnings of every page."""
        return [complaint for table in self.tables for complaint in table.complaints]


@contextmanager
def running_chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


@contextmanager
def devices():
    with hosting(built_folder()) as host, running_chromium() as browser:
        yield Devices(browser, host)


if __name__ == "__main__":
    install_chromium()
    built_folder()
