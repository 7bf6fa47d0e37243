"""Runs any of a batch of edited solutions, and counts their steps."""

from __future__ import annotations

import builtins
import os
import sys
from collections.abc import Callable

import ladders_loader as loader

OUT_OF_STEPS = -1_000_001
CRASHED = -1_000_002


class OutOfSteps(BaseException):
    """It is no Exception, so that a solution's own handlers let it through."""


class Batch:
    def __init__(self, function: str, may_be_python_2: bool) -> None:
        self.function = function
        self.may_be_python_2 = may_be_python_2
        self.steps = 0
        self.solve: Callable[..., object] = lambda *_: CRASHED
        vars(builtins)["ladders_step"] = self.step
        sys.stdout = sys.stderr = open(os.devnull, "w")  # noqa: SIM115

    def step(self) -> None:
        self.steps -= 1
        if self.steps < 0:
            raise OutOfSteps

    def __call__(self, order: list[int], *arguments: object) -> object:
        candidate, self.steps, is_fresh = order
        try:
            if is_fresh:
                self.solve = lambda *_: CRASHED
                with open(f"candidate{candidate}.py", encoding="utf-8") as file:
                    self.solve = loader.load(file.read(), self.function, self.may_be_python_2)
            return self.solve(*arguments)
        except OutOfSteps:
            return OUT_OF_STEPS
        except BaseException:
            return CRASHED
