"""What the game remembers about a player that is not a setting."""

from typing import Any, NamedTuple

from gaps.store.checks import Record


class PlayerState(NamedTuple):
    """A new field needs only a default here: a number, a truth, a text or a tuple of texts.

    Each is stored under its name, so a released name never changes.
    """

    sender: int = 0  # the id that signs their links
    other_senders: tuple[str, ...] = ()  # those that have signed their links on other devices
    challenge: int = 0  # the friend's attempt that waits for an answer
    daily_played: int = 0  # the last day on which they played one of its own deals
    dismissed: tuple[str, ...] = ()  # the offers that are not to be made again
    mended: tuple[str, ...] = ()  # the latest attempts whose mistake they have since got right

    @property
    def senders(self) -> set[str]:
        return {str(self.sender), *self.other_senders} - {"0"}


def read_state(record: Record) -> PlayerState:
    """A field that is missing, or of another kind, has its default."""
    defaults = PlayerState()._asdict()
    return PlayerState._make(_read_field(record.get(name), defaults[name]) for name in defaults)


def united_states(ours: PlayerState, theirs: PlayerState) -> PlayerState:
    """After an import or a join. What is set here stands, and tuples are added together."""
    pairs = zip(ours, theirs, PlayerState(), strict=True)
    state = PlayerState._make(_united_field(*values) for values in pairs)
    return state._replace(
        other_senders=tuple(sorted((ours.senders | theirs.senders) - {str(state.sender)})),
        daily_played=max(ours.daily_played, theirs.daily_played),
    )


def _read_field(value: object, default: object) -> Any:
    if isinstance(default, tuple) and isinstance(value, list):
        return tuple(text for text in value if isinstance(text, str))
    return value if type(value) is type(default) else default


def _united_field(ours: Any, theirs: Any, default: object) -> Any:
    if isinstance(default, tuple):
        return tuple(dict.fromkeys(ours + theirs))
    return theirs if ours == default else ours
