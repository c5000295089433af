"""Joins a piece's parts in the order given, and records each step with the way that its part goes in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cardgen.base.diagnostics import Problem, Report, one_of
from cardgen.game.boards import column_letters
from cardgen.game.solids import Box, Joint, Piece
from cardgen.pieces.clearance import in_the_way
from cardgen.pieces.joints import Fit, join
from cardgen.pieces.panels import Array, Panel, Solid


@dataclass(frozen=True, eq=False)
class Move:
    solids: tuple[Solid, ...]
    """A part, and any that are already joined to it."""
    point: Array
    direction: Array
    """The way that it comes from."""
    patches: tuple[Panel, ...]


@dataclass(frozen=True, eq=False)
class Step:
    kind: Literal["fold", "layer", "join"]
    words: str
    solids: tuple[Solid, ...]
    """The part, or both of a pair."""
    glue_joints: int
    moves: tuple[Move, ...] = ()
    onto: tuple[Solid, ...] = ()


class _Meeting(NamedTuple):
    joint: Joint
    other: Solid
    fit: Fit


def steps_of(piece: Piece, solids: Sequence[Solid], stock: float, report: Report) -> tuple[Step, ...]:
    errors = report.count("error")
    # Every slot is cut before any path is tried, since a part may pass through one that is meant for another.
    letters: dict[tuple[str, str], str] = {}
    meetings = {solid: _meetings(piece, solid, solids, stock, letters, report) for solid in solids}
    if report.count("error") > errors:
        return ()
    pairs: dict[str, tuple[Solid, ...]] = {}
    for solid in solids:
        pairs[solid.part.name] = (*pairs.get(solid.part.name, ()), solid)
    assembly = _Assembly(piece, solids, meetings, report)
    steps: list[Step] = []
    unprepared = dict(pairs)
    for name, pair in pairs.items():
        met = [meeting for solid in pair for meeting in meetings[solid]]
        for needed in (*(meeting.other.part.name for meeting in met), name):
            if needed in unprepared:
                steps += _preparation(unprepared.pop(needed))
        if met:
            steps.append(assembly.join(pair, met))
    for solid in assembly.loose():
        message = f'"{solid.part.name}" is not joined to the rest of "{piece.key}"'
        report.error("loose-part", solid.part.origin, message, "give it a `slot:` or `glue:` that names another part")
    return tuple(steps)


class _Assembly:
    """Knows which parts have been joined so far."""

    def __init__(
        self, piece: Piece, solids: Sequence[Solid], meetings: dict[Solid, list[_Meeting]], report: Report
    ) -> None:
        self._piece = piece
        self._solids = solids
        self._meetings = meetings
        self._report = report
        self._groups = {solid: {solid} for solid in solids}

    def join(self, pair: tuple[Solid, ...], met: list[_Meeting]) -> Step:
        moves = tuple(self._put_on(solid) for solid in pair if self._meetings[solid])
        new = {solid for move in moves for solid in move.solids}
        whole = set().union(*(self._groups[solid] for solid in pair))
        words = " ".join(dict.fromkeys(meeting.fit.words for meeting in met))
        glue_joints = sum(meeting.fit.is_glued for meeting in met)
        return Step("join", words, pair, glue_joints, moves, tuple(self._in_order(whole - new)))

    def loose(self) -> list[Solid]:
        return [solid for solid in self._solids if solid not in self._groups[self._solids[0]]]

    def _put_on(self, solid: Solid) -> Move:
        met = self._meetings[solid]
        fixed = set().union(*(self._groups[meeting.other] for meeting in met)) - {solid}
        moving = self._groups[solid] - fixed
        self._groups.update(dict.fromkeys(moving | fixed, moving | fixed))
        return _move(self._piece, solid, met, self._in_order(moving), self._in_order(fixed), self._report)

    def _in_order(self, group: set[Solid]) -> list[Solid]:
        return [solid for solid in self._solids if solid in group]


def _meetings(
    piece: Piece,
    solid: Solid,
    solids: Sequence[Solid],
    stock: float,
    letters: dict[tuple[str, str], str],
    report: Report,
) -> list[_Meeting]:
    part, found = solid.part, []
    for joint in part.joints:
        with report.catching(joint.to.origin):
            others = [other for other in solids if other.part.name == joint.to != part.name]
            if not others:
                names = [other.name for other in piece.parts if other.name != part.name]
                raise Problem("unknown-part", f'"{piece.key}" has no other part "{joint.to}"', one_of(joint.to, names))
            # Of a pair, a part that is off the middle meets the one on its own side.
            near = [other for other in others if len(others) == 1 or other.part.at[1] * part.at[1] >= 0]
            letter = ""
            if joint.kind != "glue":
                letter = letters.setdefault((part.name, joint.to), column_letters(len(letters)))
            found += [_Meeting(joint, other, join(solid, other, joint, stock, letter)) for other in near]
    return found


def _move(
    piece: Piece, solid: Solid, met: list[_Meeting], moving: list[Solid], fixed: list[Solid], report: Report
) -> Move:
    """Slots come before glue among a part's joints, so the first joint is the one that decides its path."""
    joint, other, fit = met[0]
    move = Move(tuple(moving), fit.point, fit.ways[0], tuple(each.fit.patch for each in met if each.fit.patch))
    if joint.kind == "glue":
        return move
    obstacles = []
    for way in fit.ways:
        if (obstacle := in_the_way(moving, fixed, way)) is None:
            return replace(move, direction=way)
        obstacles.append(obstacle)
    message = f'"{solid.part.name}" of "{piece.key}" has no straight path into "{other.part.name}"'
    if third := next((obstacle for obstacle in obstacles if obstacle is not other), None):
        message += f': "{third.part.name}" is in the way'
        hint = "list the parts in another order, or slide it on `from:` another side"
    else:
        hint = "all that passes through a slot must be no wider than the slot, and go in one way"
    report.warning("no-clear-path", joint.to.origin, message, hint, about=piece.key)
    return move


def _preparation(pair: tuple[Solid, ...]) -> list[Step]:
    solid = pair[0]
    name, tabs = solid.part.called, len(solid.nets[0].tabs)
    if isinstance(solid.part.body, Box):
        which = {1: "tab 1", 2: "tabs 1 and 2"}.get(tabs, f"tabs 1 to {tabs} in order")
        words = f"Fold {name}, and glue {which}." if tabs else f"Fold {name}. It needs no glue."
        return [Step("fold", words, pair, tabs * len(pair))]
    words = f"Glue {solid.plies} layers together to make {name}."
    return [Step("layer", words, pair, (solid.plies - 1) * len(pair))] if solid.plies > 1 else []
