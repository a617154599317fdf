"""Fetches the numbered deals, a shard at a time."""

from pyodide.ffi import JsException

from gaps.engine.catalogue import Entry, read_entry, shard_and_line
from gaps.engine.deals import Deal, DealId
from gaps.engine.errors import InputError
from gaps.engine.variants import Variant
from gaps.web.dom import DEALS_FOLDER
from js import window

_shards: dict[str, list[str]] = {}


class DownloadError(InputError):
    def __init__(self) -> None:
        super().__init__("That deal could not be downloaded. Check your connection and try again.")


async def numbered(variant: Variant, number: int) -> Entry:
    shard, line = shard_and_line(number)
    path = f"{DEALS_FOLDER}/{variant.id}-{shard}.txt"
    if path not in _shards:
        try:
            response = await window.fetch(path)
            text = await response.text()
        except JsException as error:
            raise DownloadError from error
        # A hotel's sign-in page can answer in place of any file.
        if not (response.ok and text[:1].isdigit()):
            raise DownloadError
        _shards[path] = text.splitlines()
    return read_entry(DealId(variant, "", number), _shards[path][line])


async def numbered_deal(variant: Variant, number: int) -> Deal:
    return (await numbered(variant, number)).deal
