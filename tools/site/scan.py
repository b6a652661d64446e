"""Compiles one module and lists what it imports. This file runs inside Pyodide."""

import ast
import base64
import encodings.aliases
import json
import marshal
import re
import sys
from collections.abc import Iterator
from copy import copy
from importlib.util import MAGIC_NUMBER, resolve_name
from types import CodeType

# Hash-based and unchecked: there is no source to compare it with.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
NEVER_TRUE = re.compile(r"(\w+\.)?TYPE_CHECKING|__name__ == '__main__'|sys.platform == 'win32'")
IMPORT_CALLS = ("import_module", "__import__")


def imports(node: ast.AST, package: str, function: str = "") -> Iterator[tuple[str, str]]:
    """(name, the function that imports it or ""). A name after `from` may not be a module."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, function) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{base}.{alias.name}", function) for alias in node.names)
    elif isinstance(node, ast.If) and NEVER_TRUE.fullmatch(ast.unparse(node.test)):
        for child in node.orelse:
            yield from imports(child, package, function)
    else:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            function = function or node.name
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            for child in getattr(node, field, ()):
                yield from imports(child, package, function)


def named_imports(tree: ast.AST) -> Iterator[tuple[str, str]]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(
                func=ast.Name(id=called) | ast.Attribute(attr=called),
                args=[ast.Constant(value=str(name)), *_],
            ) if called in IMPORT_CALLS:
                yield name, called


def codecs(constant: object) -> Iterator[str]:
    """A codec is imported by its name, so any short text might ask for one."""
    if isinstance(constant, str) and 2 < len(constant) < 20 and constant.isascii():
        name = encodings.normalize_encoding(constant.lower())
        yield encodings.aliases.aliases.get(name, name)
    elif isinstance(constant, CodeType | tuple | frozenset):
        for inner in constant.co_consts if isinstance(constant, CodeType) else constant:
            yield from codecs(inner)


def defer(tree: ast.Module, modules: list[str]) -> None:
    """Move the imports of these modules into the functions that use what they bind."""
    moved: list[tuple[str, ast.stmt]] = []
    for node in list(tree.body):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in list(node.names):
                if getattr(node, "module", alias.name) in modules:
                    node.names.remove(alias)
                    alone = copy(node)
                    alone.names = [alias]
                    moved.append((alias.asname or alias.name.partition(".")[0], alone))
            if not node.names:
                tree.body.remove(node)
    if not moved:
        raise SyntaxError(f"there is no import of {modules} to defer")

    def visit(node: ast.AST) -> None:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            inside = (part for statement in node.body for part in ast.walk(statement))
            used = {part.id for part in inside if isinstance(part, ast.Name)}
            start = ast.get_docstring(node) is not None
            node.body[start:start] = [statement for name, statement in moved if name in used]
            for part in (*node.decorator_list, *node.args.defaults):
                visit(part)
        elif isinstance(node, ast.Name) and node.id in dict(moved):
            raise SyntaxError(f"{node.id} is used outside a function, so it cannot be deferred")
        else:
            for child in ast.iter_child_nodes(node):
                visit(child)

    visit(tree)


def drop_docstrings(tree: ast.AST) -> None:
    """As -OO does, which would take the assertions too."""
    for node in ast.walk(tree):
        documented = ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
        if isinstance(node, documented) and ast.get_docstring(node) is not None:
            node.body[:] = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]


def drop_types(tree: ast.Module) -> None:
    """A NamedTuple would evaluate its types at each start, but needs only the names."""
    tree.body[:] = [node for node in tree.body if getattr(node, "module", "") != "__future__"]
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):
            node.annotation = ast.copy_location(ast.Name("object"), node.annotation)


def answer(request: str) -> str:
    path, source, ours, deferred = json.loads(request)
    try:
        tree = ast.parse(source, path)
        if deferred:
            defer(tree, deferred)
        if ours:
            drop_docstrings(tree)
            drop_types(tree)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if ours else 2)
    except SyntaxError as error:
        return json.dumps({"error": f"{path}, line {error.lineno}: {error.msg}"})
    found = set(imports(tree, path.rpartition("/")[0].replace("/", ".")))
    if any(call in source for call in IMPORT_CALLS):
        found.update(named_imports(tree))
    return json.dumps(
        {
            "pyc": base64.b64encode(HEADER + marshal.dumps(code)).decode(),
            "imports": sorted(found),
            "codecs": sorted(set(codecs(code))),
        }
    )


def facts() -> str:
    """Modules inside the interpreter itself, and its own words on copyright."""
    import _imp

    frozen = _imp._frozen_module_names()  # type: ignore[attr-defined]
    return json.dumps(
        {"built_in": sys.builtin_module_names, "frozen": frozen, "copyright": sys.copyright}
    )
