"""Lets a solution import its author's other files, as it would where they keep it."""

from __future__ import annotations

import os
import sys

PACKAGE = "ladders_package"


def reach(home: str, depth: int) -> str:
    """Opens the solution's folder to imports, and so many folders around it.

    Each is a package too, for `from .helper import`. That of the solution's own folder is returned.
    """
    folders = [os.path.abspath(home)]
    for _ in range(depth):
        folders.append(os.path.dirname(folders[-1]))
    sys.path += [folder for folder in folders if folder not in sys.path]
    names = []
    for folder in reversed(folders):
        names.append(PACKAGE)
        package = sys.modules[".".join(names)] = type(sys)(".".join(names))
        package.__path__ = [folder]
    return ".".join(names)


def as_written(module: str | None) -> str:
    """A module's name without our packages."""
    return ".".join(part for part in (module or "").split(".") if part != PACKAGE) or "its own package"
