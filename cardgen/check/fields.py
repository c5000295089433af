"""`field:`: a field's type, range and allowed values, and which cards need it."""

from collections.abc import Callable

from cardgen.base.colors import parse_color
from cardgen.base.diagnostics import Problem
from cardgen.check.context import CardGroup, Context, Hints
from cardgen.game.icons import find_icon
from cardgen.game.model import Design
from cardgen.game.schema import types
from cardgen.game.schema.checks import FieldCheck
from cardgen.game.values import NO, YES, Items, Node, Value, as_number, field_key

_TYPES: dict[str, tuple[str, Callable[[Value], bool]]] = {
    "whole": ("a whole number", lambda value: isinstance(as_number(value), int)),
    "number": ("a number", lambda value: as_number(value) is not None),
    "yes-no": ("yes or no", lambda value: value.casefold() in YES | NO),
}


def check_field(entry: FieldCheck, context: Context) -> None:
    groups = context.groups(entry)
    if "in" not in entry and context.game.pool:
        groups.append(CardGroup("the pool", context.game.pool))
    required = entry.required_
    names = [context.field(name, groups) for name in entry.field]
    checker = _ValueChecker(entry, context)
    for _, design in context.chosen(entry, groups):
        for name in names:
            value = design.fields.get(field_key(name))
            if value is None and required:
                hint = f"give it one; the check at {entry.origin} asks for it"
                context.report.error("field-missing", design.origin, f'"{design.name}" has no {name}', hint)
            if value is None:
                continue
            for part in value if isinstance(value, Items) else [value]:
                with context.report.catching(part.origin):
                    checker.check(design, name, part)


class _ValueChecker:
    def __init__(self, entry: FieldCheck, context: Context) -> None:
        self.icons, self.hints = context.game.icons, Hints()
        self.least, self.most = entry.min, entry.max
        has_range = (self.least, self.most) != (None, None)
        self.type = entry.type or ("number" if has_range else "")
        self.allowed = {value.casefold() for value in entry.allow}
        self.options: dict[str, str] | None = None
        if named := entry.one_of:
            self.options = {option.casefold(): option for option in context.names(named)}

    def check(self, design: Design, name: str, node: Node) -> None:
        if not self.type and self.options is None:
            return
        value = types.text(node)
        said = f'"{design.name}" has the {name} "{value}"'
        if value.casefold() in self.allowed:
            return
        if self.type in _TYPES:
            wanted, is_one = _TYPES[self.type]
            if not is_one(value):
                hint = f'correct it, or add `allow: ["{value}"]` to the check'
                raise Problem("field-type", f"{said}, which is not {wanted}", hint)
        if self.type == "color":
            parse_color(value)
        if self.type == "icon":
            find_icon(value, self.icons)
        number = as_number(value)
        if number is not None and self.least is not None and number < self.least:
            raise Problem("field-range", f"{said}, below the least allowed, {self.least}", "raise it, or lower `min`")
        if number is not None and self.most is not None and number > self.most:
            raise Problem("field-range", f"{said}, above the most allowed, {self.most}", "lower it, or raise `max`")
        if self.options is not None and value.casefold() not in self.options:
            hint = self.hints.one_of(value, self.options.values())
            raise Problem("field-value", f"{said}, which is not one of those allowed", hint)
