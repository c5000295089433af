"""A route is a plain function. Its signature says what the page must send, and what it gets back."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_type_hints

import msgspec

from cardgen.studio.messages import Message

Lane = Literal["studio", "game", "drawing", "editing", "reading", "laying out"]
"""Where a route runs, and what its first argument is.

- studio: on the start page's thread, given the `Studio`. The rest are given a `LiveGame`.
- game: at once.
- drawing: on the thread that answers keystrokes, which does nothing slow.
- editing: on the game's own thread, ahead of slow work. The game is read again before the answer is sent.
- reading: the same, but it changes nothing.
- laying out: on that thread too, but it is slow, and starts again if an edit comes.
"""


@dataclass(frozen=True)
class Endpoint:
    function: Callable[..., Any]
    lane: Lane

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def request(self) -> type[msgspec.Struct]:
        """Its arguments after the first, as one message."""
        types = get_type_hints(self.function)
        _, *parameters = inspect.signature(self.function).parameters.values()
        fields = [(each.name, types[each.name]) for each in parameters]
        return msgspec.defstruct(self.name, fields, bases=(Message,), forbid_unknown_fields=True)

    @property
    def reply(self) -> Any:
        return get_type_hints(self.function)["return"]

    def arguments(self, body: bytes) -> dict[str, Any]:
        """Raises msgspec.DecodeError if the request is not what the route takes."""
        return msgspec.structs.asdict(msgspec.json.decode(body, type=self.request))
