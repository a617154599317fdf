"""Who sent a link, and what the player calls them.

A sender is `#` and an id. Format 1's links have no id, so there it is `=` and the name signed.
"""

from collections import Counter
from typing import NamedTuple

from gaps.store.checks import bad, of_type, read_texts
from gaps.store.links import SharedResult
from gaps.store.names import clean_name


class Label(NamedTuple):
    """What the player has said about one sender."""

    name: str  # empty for the one that they sign
    friend_id: str


def sender_of(shared: SharedResult) -> str:
    if shared.name and not shared.sender:
        return _by_name(shared.name)
    return f"#{shared.sender or shared.result.id}"


def old_name(old_names: dict[str, str], sender: str, signed: str) -> str:
    """The name that they were given in format 2, if any."""
    return old_names.get(sender) or old_names.get(_by_name(signed), "")


def labels_from_format_2(signed: dict[str, str], old_names: dict[str, str]) -> dict[str, Label]:
    """For each sender, given the name that they sign.

    In format 2, one name made one friend. That still holds for a name that the player gave, and
    for one on format 1's links. But two ids that sign alike are two people.
    """
    given = {sender: old_name(old_names, sender, name) for sender, name in signed.items()}
    with_ids = {sender: name for sender, name in signed.items() if sender.startswith("#")}
    signers = Counter(name.casefold() for name in with_ids.values() if name)
    namesakes = {sender for sender, name in with_ids.items() if signers[name.casefold()] > 1}
    joining_names = {_by_name(name) for name in given.values() if name}
    joining_names |= signed.keys() - with_ids.keys()
    labels = {}
    for sender, name in signed.items():
        known_as = _by_name(given[sender] or name)
        is_joined = known_as in joining_names and sender not in namesakes
        labels[sender] = Label(given[sender], known_as if is_joined else sender)
    return labels


def _by_name(name: str) -> str:
    return f"={name.casefold()}"


def read_names(value: object) -> dict[str, str]:
    return {signature: clean_name(name) for signature, name in read_texts(value, "names").items()}


def read_labels(value: object) -> dict[str, Label]:
    labels = {}
    for sender, pair in of_type(dict, value, "friend labels").items():
        match pair:
            case [str(name), str(friend_id)]:
                labels[sender] = Label(clean_name(name), friend_id)
            case _:
                raise bad("friend labels")
    return labels
