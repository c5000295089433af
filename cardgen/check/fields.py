"""`field:`: a field's type, range and allowed values, and which cards need it."""

from collections.abc import Callable

from cardgen.check.context import SELECTING, Context, Group, Hints
from cardgen.colors import parse_color
from cardgen.diagnostics import Problem
from cardgen.icons import find_icon
from cardgen.load import schema
from cardgen.load.schema import Section
from cardgen.model import Design
from cardgen.values import NO, YES, Items, Node, Value, as_number, field_key

FIELD_KEYS = (*SELECTING, "required", "type", "min", "max", "one_of", "allow")
_TYPES: dict[str, tuple[str, Callable[[Value], bool]]] = {
    "whole": ("a whole number", lambda value: isinstance(as_number(value), int)),
    "number": ("a number", lambda value: as_number(value) is not None),
    "yes-no": ("yes or no", lambda value: value.casefold() in YES | NO),
}


def check_field(section: Section, context: Context) -> None:
    groups = context.groups(section)
    if "in" not in section and context.game.pool:
        groups.append(Group("the pool", context.game.pool))
    required = section.get("required", schema.flag, False)
    names = section.need("field", lambda node: [context.field(name, groups) for name in schema.texts(node)])
    judge = _Judge(section, context)
    for _, design in context.chosen(section, groups):
        for name in names:
            value = design.fields.get(field_key(name))
            if value is None and required:
                hint = f"give it one; the check at {section.origin} asks for it"
                context.report.error("field-missing", design.origin, f'"{design.name}" has no {name}', hint)
            for part in value if isinstance(value, Items) else () if value is None else (value,):
                with context.report.catching(part.origin):
                    judge.value(design, name, part)


class _Judge:
    def __init__(self, section: Section, context: Context) -> None:
        self.icons, self.hints = context.game.icons, Hints()
        self.least, self.most = (section.get(key, schema.number, None) for key in ("min", "max"))
        has_range = (self.least, self.most) != (None, None)
        self.type = section.get("type", schema.choice(*_TYPES, "text", "color", "icon"), "number" if has_range else "")
        self.allowed = {value.casefold() for value in section.get("allow", schema.texts, ())}
        options = section.need("one_of", context.names) if "one_of" in section else None
        self.options = None if options is None else {option.casefold(): option for option in options}

    def value(self, design: Design, name: str, node: Node) -> None:
        if not self.type and self.options is None:
            return
        value = schema.text(node)
        said = f'"{design.name}" has the {name} "{value}"'
        if value.casefold() in self.allowed:
            return
        if self.type in _TYPES and not _TYPES[self.type][1](value):
            hint = f'correct it, or add `allow: ["{value}"]` to the check'
            raise Problem("field-type", f"{said}, which is not {_TYPES[self.type][0]}", hint)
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
