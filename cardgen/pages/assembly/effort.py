"""How long a piece takes to make, and how hard it is. Both are estimates from its shape: nobody has been timed."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.pieces.models import Model

DIFFICULTIES = ("Easy", "Moderate", "Fiddly")
_MINUTES_A_STEP = 0.5
_MINUTES_A_FOLD = 0.2
_MINUTES_A_GLUE_JOINT = 0.75
_SMALL_TAB = 30
"""In square millimetres. It is hard to pinch."""
_MANY_STEPS = 6
_MANY_GLUE_JOINTS = 10


class BuildingEffort(NamedTuple):
    level: int
    minutes: int
    """For one copy, once its parts are cut."""

    @property
    def difficulty(self) -> str:
        return DIFFICULTIES[self.level]


def glue_joints(model: Model) -> int:
    return sum(step.glue_joints for step in model.steps)


def effort_of(model: Model) -> BuildingEffort:
    nets = [net for solid in model.solids for net in solid.nets]
    folds = sum(len(net.folds) * net.copies for net in nets)
    joints = glue_joints(model)
    minutes = _MINUTES_A_STEP * len(model.steps) + _MINUTES_A_FOLD * folds + _MINUTES_A_GLUE_JOINT * joints
    has_small_tabs = any(tab.shape.area < _SMALL_TAB for net in nets for tab in net.tabs)
    is_long = len(model.steps) > _MANY_STEPS or joints > _MANY_GLUE_JOINTS
    return BuildingEffort(has_small_tabs + is_long, max(1, math.ceil(minutes)))


def easiest_first(models: Iterable[Model]) -> list[Model]:
    return sorted(models, key=effort_of)


def duration(minutes: int) -> str:
    """No finer than an estimate deserves."""
    if minutes < 90:
        return f"{minutes if minutes < 30 else round(minutes / 5) * 5}\u00a0min"
    return f"{round(minutes / 30) / 2:g}\u00a0hours"
