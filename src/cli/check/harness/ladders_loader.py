"""Loads a solution as the judge would. It knows nothing of processes, pipes or files."""

from __future__ import annotations
import __future__

import ast
import contextlib
import functools
import importlib
import re
import sys
import traceback
import types
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import ladders_python2 as python2

FILE = "submission.py"
FRAMES_SHOWN = 30
SUPPLIED = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing"
)
TEST_LIBRARIES = {"pytest", "_pytest", "nose", "nose2", "hypothesis", "parameterized", "ddt", "mock"}
SORTED_CONTAINERS = re.compile(r"\b(Sorted(List|Dict|Set|KeyList)|sortedcontainers)\b")
DEFINITIONS = (ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)
# For each name that a failed import has left unbound, `*` too, the import's error.
Absent = dict[str, BaseException]


class Uncallable(Exception):
    """There is no function to call, or it does not take the judge's arguments."""


def own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The innermost few. To describe every frame of an endless recursion would pass the time limit."""
    calls = []
    call = error.__traceback__
    while call:
        if call.tb_frame.f_code.co_filename == FILE:
            calls.append(call)
        call = call.tb_next
    return [traceback.extract_tb(call, limit=1)[0] for call in calls[-FRAMES_SHOWN:]]


def stray_index(error: BaseException, source: str) -> str:
    """Python does not say which index was out of range, so each on that line is worked out again."""
    places = [each for each in traceback.walk_tb(error.__traceback__) if each[0].f_code.co_filename == FILE]
    if not isinstance(error, IndexError) or "index out of range" not in str(error) or not places:
        return ""
    frame, line = places[-1]

    def value(node: ast.expr) -> Any:
        return eval(compile(ast.Expression(node), FILE, "eval"), {**frame.f_globals, **frame.f_locals})

    def is_suspect(node: ast.AST) -> bool:
        calls = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
        return getattr(node, "lineno", 0) == line and all(getattr(each, "id", "") == "len" for each in calls)

    with contextlib.suppress(SyntaxError):
        for node in ast.walk(ast.parse(dedented(source))):
            if isinstance(node, ast.Subscript) and is_suspect(node):
                with contextlib.suppress(Exception):
                    items, index = value(node.value), value(node.slice)
                    if isinstance(items, Sequence) and not -len(items) <= index < len(items):
                        return f"index {index} out of bounds for length {len(items)}\n"
    return ""


def missing_library(error: BaseException) -> str | None:
    if isinstance(error, ImportError):
        # A relative import has no name.
        return error.name or "its own package"
    if isinstance(error, NameError) and SORTED_CONTAINERS.search(str(error)):
        return "sortedcontainers"
    return None


@functools.cache
def supplied_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in SUPPLIED.split():
        exec(f"from {module} import *", names)
    names.update({module: importlib.import_module(module) for module in SUPPLIED.split()})
    return names


def load(source: str, function: str, may_be_python_2: bool = True) -> Callable[..., object]:
    """The function or method of that name. The file's own tests are left out."""
    module = new_module("submission", supplied_names())
    names = vars(module)
    if SORTED_CONTAINERS.search(source):
        with contextlib.suppress(ImportError):
            exec("from sortedcontainers import *; import sortedcontainers", names)
    tree = parse(source, names, may_be_python_2)
    absent = run_all_but_tests(tree.body, function, names)
    return entry(names, function, absent)


def run_as_main(source: str, supplied: dict[str, Any]) -> None:
    names = vars(new_module("__main__", supplied))
    tree = parse(source, names, may_be_python_2=False)
    run(tree.body, names)


def new_module(name: str, names: dict[str, Any]) -> types.ModuleType:
    # A dataclass looks for its module among those that are loaded.
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(names, __name__=name, __file__=FILE)
    return module


def parse(source: str, names: dict[str, Any], may_be_python_2: bool) -> ast.Module:
    tree = python2.parse(dedented(source), FILE, names, may_be_python_2)
    compile(tree, FILE, "exec", dont_inherit=True)
    return tree


def dedented(source: str) -> str:
    """Less the first statement's indentation, on every line that has it."""
    first = re.search(r"(?m)^[ \t]*(?=[^\s#])", source)
    return re.sub(f"(?m)^{first[0]}", "", source) if first else source


def run(statements: list[ast.stmt], names: dict[str, Any]) -> None:
    # Annotations stay unevaluated, since they may name the judge's types or need a newer Python.
    flags = __future__.annotations.compiler_flag
    exec(compile(ast.Module(statements, []), FILE, "exec", flags, dont_inherit=True), names)


def mentioned(statement: ast.AST) -> set[str]:
    nodes = list(ast.walk(statement))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def parameters(statement: ast.stmt) -> set[str]:
    return {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}


def bound(statement: ast.stmt) -> set[str]:
    if isinstance(statement, DEFINITIONS):
        return {statement.name}
    if isinstance(statement, IMPORTS):
        return {(alias.asname or alias.name).split(".")[0] for alias in statement.names}
    nodes = ast.walk(statement)
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def defines(statement: ast.stmt, function: str) -> bool:
    inner = statement.body if isinstance(statement, ast.ClassDef) else [statement]
    return any(isinstance(each, ast.FunctionDef) and each.name == function for each in inner)


def needed_names(body: list[ast.stmt], function: str) -> set[str]:
    """The names that the solution mentions, those that their definitions mention, and so on."""
    needed = set().union(*(mentioned(each) - parameters(each) for each in body if defines(each, function)))
    sources = [(bound(each), mentioned(each)) for each in body if function not in mentioned(each)]
    for _ in sources:
        needed = needed.union(*(uses for binds, uses in sources if binds & needed))
    return needed


def test_runners(body: list[ast.stmt], function: str) -> set[str]:
    """The names whose call may run the solution or a whole suite."""
    runners = {function, "main", "testmod"}
    sources = [(bound(each), mentioned(each)) for each in body if isinstance(each, ast.FunctionDef)]
    for _ in sources:
        runners = runners.union(*(binds for binds, uses in sources if uses & runners))
    return runners


def with_imports_apart(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """`import a, b` becomes two statements, so that one may fail alone."""
    for statement in body:
        if isinstance(statement, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), statement) for alias in statement.names)
        else:
            yield statement


def run_all_but_tests(body: list[ast.stmt], function: str, names: dict[str, Any]) -> Absent:
    """An import may fail, if the solution uses none of its names."""
    needed, runners = needed_names(body, function), test_runners(body, function)
    is_defined = False
    absent: Absent = {}
    variables = set().union(*(bound(each) for each in body if isinstance(each, (ast.Assign, ast.AnnAssign))))
    for statement in with_imports_apart(body):
        is_solution = defines(statement, function)
        is_declaration = isinstance(statement, DEFINITIONS + IMPORTS)
        # What follows the solution may be its author's own tests, which may fail, hang or exit.
        if is_defined and not is_declaration and mentioned(statement) & runners:
            continue
        try:
            run([statement], names)
        except (Exception, SystemExit) as error:
            is_needed = is_solution or bool(bound(statement) & needed)
            cause = failed_import(error, absent)
            if isinstance(statement, IMPORTS):
                if is_needed and (missing_library(error) or "").split(".")[0] not in TEST_LIBRARIES:
                    raise
                absent.update(dict.fromkeys(bound(statement), error))
            elif cause:
                # It may have been about to fill a table of the solution's.
                if is_needed or mentioned(statement) & variables & needed:
                    raise cause from None
                absent.update(dict.fromkeys(bound(statement), cause))
            elif is_declaration:
                if is_needed:
                    raise
            elif not is_defined:
                raise
        is_defined = is_defined or is_solution
    return absent


def failed_import(error: BaseException, absent: Absent) -> BaseException | None:
    """The error of the import that would have bound a name, if this error is that name's lack."""
    found = re.match(r"name '(\w+)' is not defined", str(error))
    return absent.get(found[1], absent.get("*")) if found and isinstance(error, NameError) else None


def entry(names: dict[str, Any], function: str, absent: Absent) -> Callable[..., object]:
    """The class Solution is preferred, as the file may hold other attempts too."""
    classes = [names.get("Solution"), *names.values()]
    owners = [each for each in classes if isinstance(each, type) and hasattr(each, function)]
    plain: Any = names.get(function)
    if not owners and not callable(plain):
        raise next(iter(absent.values()), Uncallable(""))

    def call(*arguments: object) -> object:
        try:
            if owners and (owners[0].__name__ == "Solution" or not callable(plain)):
                return getattr(owners[0](), function)(*arguments)
            if getattr(plain, "__code__", None) and plain.__code__.co_varnames[:1] == ("self",):
                return plain(types.SimpleNamespace(), *arguments)
            return plain(*arguments)
        except NameError as error:
            if cause := failed_import(error, absent):
                raise cause from None
            raise
        except TypeError as error:
            if own_frames(error):
                raise
            raise Uncallable(str(error)) from None

    return call
