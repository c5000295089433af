"""A game as it is typed in; one of the things that it is sold as out: the base game, or an expansion."""

from collections.abc import Callable
from dataclasses import replace

from cardgen.base.diagnostics import Problem, one_of
from cardgen.game.model import Component, Design, Expansion, Game
from cardgen.game.solids import Workshop


def expansion_named(game: Game, name: str) -> Expansion:
    for expansion in game.expansions:
        if name.casefold() in (expansion.key.casefold(), expansion.name.casefold()):
            return expansion
    keys = [expansion.key for expansion in game.expansions]
    hint = one_of(name, keys) if keys else "a game lists them under `expansions:`"
    raise Problem("bad-option", f'{game.name} has no expansion "{name}"', hint)


def product_names(game: Game) -> list[str]:
    """As `--expansion` takes them. The base game's is blank."""
    return ["", *(str(expansion.key) for expansion in game.expansions)]


def product(game: Game, name: str = "") -> Game:
    """All that is printed for the base game, or for the expansion of this name."""
    whole = game.whole or game
    if not (name or whole.expansions):
        return whole
    base = _with_only(whole, lambda design: not _is_in_an_expansion(whole, design))
    if not name:
        return base
    expansion = expansion_named(whole, name)
    return replace(
        _with_only(whole, expansion.has),
        slug=f"{whole.slug}/{expansion.folder}",
        expansion=expansion,
        base=base,
        rules=expansion.rules,
        documents=expansion.documents,
        also_needed=expansion.also_needed,
        workshop=Workshop(),
    )


def as_played(game: Game, name: str = "") -> Game:
    """The base game, with the expansion of this name shuffled in."""
    if not name:
        return product(game)
    whole = game.whole or game
    expansion = expansion_named(whole, name)
    mixed = _with_only(whole, lambda design: expansion.has(design) or not _is_in_an_expansion(whole, design))
    slug = f"{whole.slug}/{expansion.folder}"
    return replace(mixed, slug=slug, expansion=expansion, rules=expansion.rules, documents=expansion.documents)


def _is_in_an_expansion(game: Game, design: Design) -> bool:
    return any(expansion.has(design) for expansion in game.expansions)


def _with_only(whole: Game, is_in: Callable[[Design], bool]) -> Game:
    """Each deck keeps all its designs, so that those it prints look alike in every product."""

    def narrowed(component: Component) -> Component:
        return replace(component, elsewhere=frozenset(design for design in component.designs if not is_in(design)))

    return replace(whole.with_each_component(narrowed), whole=whole, pool=tuple(filter(is_in, whole.pool)))
