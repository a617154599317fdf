"""The ways out of the page: the share sheet, the clipboard and a download."""

import asyncio

from pyodide.ffi import JsException, to_js

from gaps.app.ports import Sent
from gaps.web.dom import js_object
from js import URL, File, document, navigator

DOWNLOAD_SECONDS = 60  # how long a file stays available to a browser that asks where to put it


async def send_text(text: str, link: str) -> Sent:
    """The link goes inside the text, as some apps on iOS keep nothing else of a share."""
    message = f"{text}\n{link}"
    sent = await _share(text=message)
    if sent != "unsent" or not getattr(navigator, "clipboard", None):  # plain http has none
        return sent
    try:
        await navigator.clipboard.writeText(message)
    except JsException:
        return "unsent"
    return "copied"


async def send_file(name: str, media_type: str, text: str, by_sheet: bool) -> bool:
    """Says whether it went, as far as a page can tell."""
    file = File.new(to_js([to_js(text.encode())]), name, js_object(type=media_type))
    sent = await _share(files=[file]) if by_sheet else "unsent"
    if sent == "unsent":
        link = document.createElement("a")
        link.href, link.download = URL.createObjectURL(file), name
        link.click()
        asyncio.get_running_loop().call_later(DOWNLOAD_SECONDS, URL.revokeObjectURL, link.href)
    return sent == "shared" or (sent == "unsent" and not by_sheet)


async def _share(**data: object) -> Sent:
    if not getattr(navigator, "share", None):
        return "unsent"
    try:
        await navigator.share(js_object(**data))
    except JsException as error:
        return "cancelled" if error.name == "AbortError" else "unsent"
    return "shared"
