"""Finds the links in a chat or a mail, however it has wrapped or encoded them."""

import html
import re
from collections.abc import Iterator

from gaps.engine.errors import InputError
from gaps.store.checks import DataFault
from gaps.store.links import BETWEEN_RESULTS, LONGEST_LINK, MARKER, checked_body, checksum

LONGEST_CHAT = 5_000_000  # characters

# Quoted-printable's, which is not the marker's own equals sign at the end of a line.
SOFT_BREAK = re.compile(r"(?<!#win)=\r?\n|=\r?\n(?==3D)")
ESCAPED = re.compile(r"[=%](23|2[Ee]|3[Dd]|5[Ff])")  # #, the full stop, = and _
# A line's end with any quoting on the next, the space that reflowing leaves of one, a mail's mark
# for where one may fall, or Markdown's escape. Only the checksum can tell where a link ends.
BREAK = r"(?:[\s\xa0][\s\xa0>]*+|<wbr ?/?>|<br ?/?>|[\u200b\u00ad\\])"
WRAPPED_MARKER = f"{BREAK}*+".join(MARKER)
LINK = re.compile(rf"{WRAPPED_MARKER}((?:[\w.-]|{BREAK}){{0,{3 * LONGEST_LINK}}})", re.ASCII)


def fragments_in(text: str) -> list[str]:
    """One for each result, each once, in the order found."""
    if len(text) > LONGEST_CHAT:
        raise InputError(DataFault.LONG_CHAT, most=LONGEST_CHAT)
    joined = SOFT_BREAK.sub("", text)
    plain = ESCAPED.sub(lambda found: chr(int(found[1], 16)), html.unescape(joined))
    bodies = (body for wrapped in LINK.findall(plain) for body in _bodies(wrapped))
    return list(dict.fromkeys(MARKER + body for body in bodies))


def _bodies(wrapped: str) -> Iterator[str]:
    """Each as far as its checksum. One that has none is taken to end at its first break."""
    rest = re.sub(BREAK, "", wrapped)
    if not checked_body(rest):
        yield re.split(BREAK, wrapped)[0].rstrip(".")
    while body := checked_body(rest):
        whole = f"{body}.{checksum(body)}"
        yield whole
        rest = rest.removeprefix(whole)
        if not rest.startswith(BETWEEN_RESULTS):
            return
        rest = rest.removeprefix(BETWEEN_RESULTS)
        if not checked_body(rest):
            yield rest.rstrip(".")
