"""Writes page/routes.d.ts, which gives the page's type checker every route and message. Run it as a module."""

import json
from pathlib import Path

from msgspec import inspect as types

from cardgen.studio.live_game import News
from cardgen.studio.routes import ROUTES

FILE = Path(__file__).parent / "page" / "routes.d.ts"
_SIMPLE = {
    types.AnyType: "unknown",
    types.BoolType: "boolean",
    types.BytesType: "string",
    types.FloatType: "number",
    types.IntType: "number",
    types.NoneType: "null",
    types.StrType: "string",
}


class _Declarations:
    def __init__(self) -> None:
        self.named: dict[str, str] = {}

    def spelt(self, kind: types.Type) -> str:
        match kind:
            case types.StructType():
                return self._named(kind)
            case types.NamedTupleType():
                return f"[{', '.join(self.spelt(field.type) for field in kind.fields)}]"
            case types.TupleType():
                return f"[{', '.join(map(self.spelt, kind.item_types))}]"
            case types.ListType() | types.VarTupleType():
                return f"Array<{self.spelt(kind.item_type)}>"
            case types.DictType():
                return f"Record<string, {self.spelt(kind.value_type)}>"
            case types.UnionType():
                return " | ".join(dict.fromkeys(map(self.spelt, kind.types)))
            case types.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
        return _SIMPLE[type(kind)]

    def fields(self, kind: types.StructType) -> list[str]:
        tag = [f"{kind.tag_field}: {json.dumps(kind.tag)}"] if kind.tag_field else []
        return tag + [f"{field.encode_name}: {self.spelt(field.type)}" for field in kind.fields]

    def _named(self, kind: types.StructType) -> str:
        name = kind.cls.__name__
        if name not in self.named:
            self.named[name] = ""  # A message may hold others of its own kind.
            self.named[name] = "".join(f"  {field};\n" for field in self.fields(kind))
        return name


def declarations() -> str:
    found = _Declarations()
    found.spelt(types.type_info(News))
    routes = []
    for route in ROUTES.values():
        request = types.type_info(route.request)
        assert isinstance(request, types.StructType)
        takes = "; ".join(found.fields(request))
        gives = found.spelt(types.type_info(route.reply))
        routes.append(f"  {route.name}: {{ takes: {{ {takes} }}; gives: {gives} }};\n")
    lines = ["// Written by `python -m cardgen.studio.declarations`.\n"]
    lines += [f"type {name} = {{\n{fields}}};\n" for name, fields in sorted(found.named.items())]
    return "".join([*lines, "type Routes = {\n", *routes, "};\n"])


if __name__ == "__main__":
    FILE.write_text(declarations(), "utf-8")
