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

ONLY_IN_2 = {"xrange", "raw_input", "iteritems", "itervalues", "iterkeys", "has_key", "maxint", "izip"}
ONLY_IN_3 = (ast.JoinedStr, ast.NamedExpr, ast.Nonlocal, ast.AnnAssign)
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


def parse(source: str, file: str, names: dict[str, Any], trusts_template: bool) -> ast.Module:
    """If the code is Python 2, the tree and `names` are changed to mean what it does there.

    `class Solution(object)` is the template's first line, but valid in either language.
    """
    try:
        tree = ast.parse(source, file)
        is_template = trusts_template and re.search(r"class\s+Solution\s*\(\s*object\s*\)", source)
        has_old_import = re.search(r"(?m)^\s*(import|from) Queue\b", source)
        is_declared = re.match(r"#!.*python2", source)
        has_sign = is_template or is_declared or has_old_import or has_old_names(tree)
        is_python_2 = has_sign and not has_new_syntax(tree)
    except SyntaxError as error:
        tree, is_python_2 = respelled(source, file, error), True
    if not is_python_2:
        return tree
    supply(names)
    divides_truly = re.search(r"from\s+__future__\s+import.*\bdivision\b", source)
    changed: ast.Module = Modernise(floors=not divides_truly).visit(tree)
    return ast.fix_missing_locations(changed)


def respelled(source: str, file: str, error: SyntaxError) -> ast.Module:
    source = source.expandtabs()
    for old, new in RESPELLINGS:
        source = re.sub(old, new, source)
    source = re.sub(r"(\bdef +\w+ *\(|\blambda\b)([^:\n]*:)", with_tuples_packed, source)
    try:
        tree = ast.parse(source, file)
    except SyntaxError as later:
        raise (later if (later.lineno or 0) > (error.lineno or 0) else error) from None
    if has_new_syntax(tree):
        raise error
    return tree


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


def has_old_names(tree: ast.Module) -> bool:
    used: set[str] = set()
    defined: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else defined).add(node.id)
        elif isinstance(node, ast.Attribute):
            used.add(node.attr)
        elif isinstance(node, ast.FunctionDef):
            defined.add(node.name)
    return bool((used - defined) & ONLY_IN_2)


def has_new_syntax(tree: ast.Module) -> bool:
    return any(
        isinstance(node, ONLY_IN_3) or getattr(node, "annotation", None) or getattr(node, "returns", None)
        for node in ast.walk(tree)
    )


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
