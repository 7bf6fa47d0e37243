"""The package's error and its warning."""

from __future__ import annotations


class BoardError(ValueError):
    """A board, a rule or a request was refused. The message says why, and what would be right.

    For a fault in a text, `line` and `column` give its place, counted from 1. Otherwise they are None.
    """

    __module__ = "ladders"

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class ReadWarning(UserWarning):
    """Something in a text was assumed, or passed over."""

    __module__ = "ladders"
