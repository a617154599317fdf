"""Downloads from this site, by way of js/downloads.js, which may have begun them already."""

import asyncio

from pyodide.ffi import JsException

from gaps.web.dom import js_object, release
from js import window

PATIENCE_SECONDS = 7  # for a file of a few kilobytes; it is then asked for once more


async def download(path: str, afresh: bool) -> bytes:
    """Empty if it could not be had."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            response = await window.download(
                path, js_object(cache="reload" if afresh else "default")
            )
            return bytes((await response.arrayBuffer()).to_bytes()) if response.ok else b""
    except JsException, TimeoutError:
        return b""


class BrowserNetwork:
    async def deals(self, file: str, afresh: bool) -> str:
        return (await download(f"{release().deals_folder}/{file}", afresh)).decode(errors="replace")
