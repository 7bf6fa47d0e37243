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
        add_package(".".join(names), folder)
    return ".".join(names)


def add_package(name: str, folder: str) -> None:
    """Its `__init__.py` runs only when a name is wanted from it, since it may well import the solution."""
    package = sys.modules[name] = type(sys)(name)
    start = os.path.join(folder, "__init__.py")

    def initialized(wanted: str) -> object:
        path = os.path.join(folder, wanted)
        is_module = os.path.isdir(path) or os.path.isfile(path + ".py")
        if is_module or (wanted.startswith("__") and wanted != "__all__"):
            raise AttributeError(wanted)
        del vars(package)["__getattr__"]
        with open(start, "rb") as file:
            exec(compile(file.read(), start, "exec", dont_inherit=True), vars(package))
        return getattr(package, wanted)

    vars(package).update(__path__=[folder], __package__=name)
    if os.path.isfile(start):
        vars(package).update(__file__=start, __getattr__=initialized)


def as_written(module: str | None) -> str:
    """A module's name without our packages."""
    return ".".join(part for part in (module or "").split(".") if part != PACKAGE) or "its own package"
