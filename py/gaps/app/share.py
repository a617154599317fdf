"""A win as a link, and the friends' wins that have arrived by link."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32
from typing import NamedTuple

from gaps.app.fields import MALFORMED, NewerError, of_type
from gaps.app.players import clean_name
from gaps.app.results import Result, read_result
from gaps.app.vault import Vault
from gaps.engine.board import is_won
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.packing import is_packed, unpack
from gaps.engine.position import RESHUFFLE, positions_along

MARKER = "#win="
LINK_FORMAT = "1"
LONGEST_LINK = 2000
FRIENDS = "friend:"


class SharedWin(NamedTuple):
    name: str
    result: Result
    packed: str


def fragment_of(win: SharedWin) -> str:
    name = urlsafe_b64encode(win.name.encode()).decode().rstrip("=")
    body = ".".join([LINK_FORMAT, *map(str, win.result), win.packed, name])
    return f"{MARKER}{body}.{_check(body)}"


def read_fragment(fragment: str) -> SharedWin:
    """Well-formed, but not yet known to be a win: see `verify`."""
    if len(fragment) > LONGEST_LINK:
        raise InputError("This link is too long to be a shared win.")
    # A sentence's closing mark often comes along with a link.
    body, _, check = fragment.removeprefix(MARKER).rstrip(".,;!)").rpartition(".")
    if check != _check(body):
        raise InputError("This link was cut short or altered. Ask your friend to send it again.")
    if not body.startswith(f"{LINK_FORMAT}."):
        raise NewerError
    try:
        _, variant_id, *numbers, packed, name = body.split(".")
        result = read_result([variant_id, *map(int, numbers)])
        win = SharedWin(clean_name(urlsafe_b64decode(name + "==").decode()), result, packed)
    except NewerError:
        raise
    except MALFORMED as error:
        raise InputError("This link was altered, and does not hold a game.") from error
    if not (result.won and result.counts and is_packed(packed)):
        raise InputError("This link does not hold a win that counts.")
    return win


def verify(win: SharedWin, deal: Deal) -> None:
    try:
        line, result = unpack(deal, win.packed), win.result
    except InputError as error:
        raise InputError("The moves in this link are not legal in its deal.") from error
    if not is_won(deal.variant, positions_along(deal, line)[-1].board):
        raise InputError("The moves in this link do not win its deal.")
    least_moves = len(line) + 2 * result.undos + result.hints
    if result.moves < least_moves or result.reshuffles != line.count(RESHUFFLE):
        raise InputError("The counts in this link do not match its moves.")


def friends_wins(vault: Vault) -> list[SharedWin]:
    found = (vault.read(name, _read_stored) for name in vault.names(FRIENDS))
    return list(filter(None, found))


def friend_entries(vault: Vault, wins: list[SharedWin], own_ids: set[int]) -> dict[str, str]:
    """Names and texts for the vault, of the wins that the board does not have yet."""
    known = friends_wins(vault)
    ids = own_ids | {win.result.id for win in known}
    plays = {_play(win) for win in known}
    entries = {}
    for win in wins:
        if win.result.id not in ids and _play(win) not in plays:
            ids.add(win.result.id)
            plays.add(_play(win))
            entries[f"{FRIENDS}{win.result.id}"] = json.dumps(fragment_of(win))
    return entries


def forget_friends(vault: Vault) -> None:
    for name in vault.names(FRIENDS):
        vault.remove(name)


def _play(win: SharedWin) -> tuple[str, str, int, str]:
    return win.name, win.result.variant, win.result.number, win.packed


def _read_stored(text: str) -> SharedWin:
    return read_fragment(of_type(str, json.loads(text)))


def _check(body: str) -> str:
    return f"{crc32(body.encode(errors='replace')):08x}"
