"""A state as bytes: a key for a table of positions, and a quicker way to copy it than `copy.deepcopy`."""

import io
import pickle
from collections.abc import Iterable
from enum import Enum
from typing import Any

_shared: dict[int, object] = {}
"""What every state may refer to and none changes, such as the cards, by id."""


class Unpackable(Exception):
    pass


def share(things: Iterable[object]) -> None:
    _shared.update({id(thing): thing for thing in things})


def _shared_thing(identity: int) -> object:
    return _shared[identity]


class _Packer(pickle.Pickler):
    def reducer_override(self, thing: Any) -> Any:
        if id(thing) in _shared:
            return _shared_thing, (id(thing),)
        # Its author has said how it is to be copied, and pickle would not obey.
        if hasattr(type(thing), "__deepcopy__") and not isinstance(thing, Enum):
            raise Unpackable
        return NotImplemented


def packed(state: object) -> bytes:
    file = io.BytesIO()
    try:
        _Packer(file).dump(state)
    except (pickle.PicklingError, TypeError, AttributeError, RecursionError) as error:
        raise Unpackable from error
    return file.getvalue()


def unpacked(data: bytes) -> Any:
    return pickle.loads(data)
