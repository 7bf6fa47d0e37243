"""Runs code written for LeetCode's "Python" template, which is Python 2, under Python 3."""

from __future__ import annotations

import ast
import builtins
import copy
import functools
import itertools
import re
import sys
from typing import Any

RENAMED = {"iteritems": "items", "itervalues": "values", "iterkeys": "keys", "has_key": "__contains__"}
DIVIDE = "ladders_divide"
# A parameter `(row, column)` becomes one name, in which this stands before each of the two.
PACKED = "ladders_packed_"
RESPELLINGS = [
    (r"(?m)(^\s*|[:;] *)print\b(?! *[(=.,)])(.*?),?([ \t]+#[^'\"\n]*)?$", r"\1print(\2)"),
    (r"(?m)^(\s*except +[\w.]+) *, *(\w+) *:", r"\1 as \2:"),
    (r"\b(\d+)L\b", r"\1"),
    (r"<>", "!="),
]


def parse(source: str, file: str, names: dict[str, Any]) -> ast.Module:
    """The tree and `names` are changed to mean what the code does in Python 2."""
    try:
        tree = ast.parse(source, file)
    except SyntaxError:
        tree = ast.parse(respelled(source), file)
    supply(names)
    divides_truly = re.search(r"from\s+__future__\s+import.*\bdivision\b", source)
    changed: ast.Module = Modernise(floors=not divides_truly).visit(tree)
    return ast.fix_missing_locations(changed)


def respelled(source: str) -> str:
    source = source.expandtabs()
    for old, new in RESPELLINGS:
        source = re.sub(old, new, source)
    return re.sub(r"(\bdef +\w+ *\(|\blambda\b)([^:\n]*:)", with_tuples_packed, source)


def with_tuples_packed(header: re.Match[str]) -> str:
    def packed(parameter: re.Match[str]) -> str:
        return f"{parameter[1]} " + "".join(PACKED + name for name in re.findall(r"\w+", parameter[2]))

    return header[1] + re.sub(r"(^|,) *\(( *\w+ *(?:, *\w+ *)+)\)", packed, header[2])


def packed_parameters(node: ast.FunctionDef | ast.Lambda) -> dict[str, str]:
    """For each, the names in it with commas between them."""
    names = [each.arg for each in node.args.args if each.arg.startswith(PACKED)]
    return {name: ", ".join(name.split(PACKED)[1:]) for name in names}


def placed(code: str, node: ast.AST) -> Any:
    """A statement whose errors are reported at that node."""
    statement = ast.parse(code).body[0]
    for part in ast.walk(statement):
        ast.copy_location(part, node)
    return statement


def divide(left: Any, right: Any) -> Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


def listing(function: Any) -> Any:
    return lambda *arguments: list(function(*arguments))


def supply(names: dict[str, Any]) -> None:
    import queue

    sys.modules["Queue"] = queue
    vars(sys)["maxint"] = sys.maxsize
    vars(itertools).update(izip=zip, imap=map, ifilter=filter, izip_longest=itertools.zip_longest)
    names.update({name: listing(getattr(builtins, name)) for name in ("range", "map", "filter", "zip")})
    names.update(xrange=range, long=int, unicode=str, basestring=str, reduce=functools.reduce, izip=zip)
    names.update(raw_input=input, input=lambda prompt="": ast.literal_eval(input(prompt).strip()))
    names.update(cmp=lambda left, right: (left > right) - (left < right), maxint=sys.maxsize)
    names.update({"Queue": queue, DIVIDE: divide})


class Modernise(ast.NodeTransformer):
    def __init__(self, floors: bool) -> None:
        self.floors = floors

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.attr = RENAMED.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        for packed, names in packed_parameters(node).items():
            node.body.insert(0, placed(f"{names} = {packed}", node))
        return self.generic_visit(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        for packed, names in packed_parameters(node).items():
            call = placed(f"(lambda {names}: None)(*{packed})", node).value
            call.func.body, node.body = node.body, call
        return self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self.floors and isinstance(node.op, ast.Div):
            return ast.copy_location(quotient(node.left, node.right), node)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if self.floors and isinstance(node.op, ast.Div):
            before = copy.copy(node.target)
            before.ctx = ast.Load()
            return ast.copy_location(ast.Assign([node.target], quotient(before, node.value)), node)
        return node


def quotient(left: ast.expr, right: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(DIVIDE, ast.Load()), [left, right], [])
