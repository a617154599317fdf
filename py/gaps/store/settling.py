"""What is done to the records once a start or an import is over, a little at a time."""

from collections.abc import Iterator
from contextlib import suppress

from gaps.engine.errors import InputError
from gaps.store.device import Device
from gaps.store.merging import joining_doubles
from gaps.store.players import Player


def settling(device: Device, seated: Player) -> Iterator[Player | None]:
    """It yields each player who was found to be here twice, and is now here once."""
    for player in device.players.everyone():
        yield from player.settling(device.now())
    with suppress(InputError):  # with no room to join them, it is tried again at the next start
        yield from joining_doubles(device, seated)
    yield from device.friends.links.binding()
    yield from device.friends.links.indexing()
