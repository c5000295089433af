"""Keeps a template from running for ever or filling the memory."""

import re
from collections.abc import Callable, Iterable, Iterator, Sized
from functools import wraps
from typing import Any

from jinja2 import nodes, pass_environment

from cardgen.base import limits
from cardgen.jinja.tracing import filtered

_PADDING_FILTERS = ("center", "indent", "batch", "slice", "round", "format", "replace", "join", "wordwrap", "tojson")
_WITH_A_LENGTH = (str, list, tuple)


def modest(value: Any) -> Any:
    """Whatever is stored or passed on is checked, so nothing can be doubled over and over."""
    if type(value) is int:
        if value.bit_length() > limits.NUMBER_BITS:
            limits.enforce(value.bit_length(), limits.NUMBER_BITS, "bits in a number")
    elif isinstance(value, _WITH_A_LENGTH):
        most = limits.FACE_SVG_BYTES if isinstance(value, str) else limits.TEMPLATE_STEPS
        limits.enforce(len(value), most, "items in one value")
    return value


def modest_arguments(subject: Any, arguments: Iterable[Any]) -> None:
    """For a filter or a text method, whose result can be as large as its subject times an argument."""
    sizes = [0]
    if isinstance(subject, str):
        # A format such as %99999d pads to that width.
        sizes += [int(digits[:12]) for digits in re.findall(r"[%:][-+ #0<>^.]*(\d{5,})", subject)]
    for argument in arguments:
        if isinstance(argument, int):
            sizes.append(abs(argument))
        elif isinstance(argument, str | list | tuple):
            sizes.append(len(argument))
    length = len(subject) if isinstance(subject, Sized) else 1
    limits.enforce(max(sizes) * max(length, 1), 10 * limits.FACE_SVG_BYTES, "characters from one step")


def guarded_filters(filters: dict[str, Any]) -> dict[str, Any]:
    def guarded(function: Callable[..., Any]) -> Callable[..., Any]:
        # Some filters are handed Jinja's environment or context before their subject.
        skipped = 1 if hasattr(function, "jinja_pass_arg") else 0

        @wraps(function)
        def checked(*args: Any, **kwargs: Any) -> Any:
            modest_arguments(args[skipped], (*args[skipped + 1 :], *kwargs.values()))
            return function(*args, **kwargs)

        return checked

    return {name: guarded(filters[name]) for name in _PADDING_FILTERS} | {"_modest": modest, "_counted": _counted}


@pass_environment
def _counted(environment: Any, things: Iterable[Any]) -> Iterator[Any]:
    for thing in things:
        environment.step()
        yield thing


def add_guards(template: nodes.Template) -> None:
    """Rewrites it so that every turn of a loop is counted, and every stored value checked."""
    # To change these in place is quicker than Jinja's own way, which builds every node's lists again.
    for node in list(template.find_all((nodes.For, nodes.Call, nodes.Assign, nodes.AssignBlock))):
        match node:
            case nodes.For():
                node.iter = filtered(node.iter, "_counted")
            case nodes.Call(node=nodes.Name() as name):
                node.node = filtered(name, "_function", nodes.Const(name.name))
            case nodes.Assign() if any(node.find_all((nodes.Concat, nodes.Add))):
                node.node = filtered(node.node, "_modest")
            case nodes.AssignBlock():
                node.filter = filtered(node.filter, "_modest")
