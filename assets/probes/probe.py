"""Runs a Python program, unchanged on disk, and reports what its search does.

Usage: probe.py all|queues SOURCE [METHOD]. The reports are those that src/follow/probe/reports.rs
reads. With a METHOD, the source is a LeetCode solution, and leetcode.py calls it.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import os
import sys
import traceback
import types
from typing import Any, Iterable, Iterator

PUSHES = {"append", "appendleft", "put", "put_nowait", "push", "enqueue"}
POPS = {"pop", "popleft", "get", "get_nowait", "dequeue"}
EXITS = {"exit", "quit", "_exit"}
# A heap calls these in the middle of a push or a pop.
COMPARISONS = {"__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__hash__"}
LAST_QUEUE = 62
LONGEST_TEXT = 200


def plain(value: Any, depth: int = 0) -> Any:
    """An object as the tuple of its fields."""
    if depth > 2:
        return None
    if type(value) in (tuple, list):
        return type(value)(plain(item, depth + 1) for item in value)
    if hasattr(value, "__dict__"):
        return plain(tuple(vars(value).values()), depth)
    if getattr(value, "__slots__", None):
        return plain(tuple(getattr(value, name, None) for name in value.__slots__), depth)
    return value


class Reporter:
    """What the rewritten program calls. A method that is given a value gives it back."""

    def __init__(self) -> None:
        self.file = open(os.environ["GRIDSCOPE_REPORTS"], "w", encoding="ascii", newline="\n")
        self.queues = int(os.environ["GRIDSCOPE_QUEUES"])
        self.entries_left = int(os.environ["GRIDSCOPE_MOST_ENTRIES"])
        self.conditions_left = int(os.environ["GRIDSCOPE_MOST_CONDITIONS"])
        self.unbuffered_left = int(os.environ["GRIDSCOPE_UNBUFFERED"])
        # Reading the map is no part of the search, so conditions count from the first pop.
        self.reports_conditions = False
        atexit.register(self.file.flush)
        self.real_exit, os._exit = os._exit, self.exit_at_once

    def exit_at_once(self, status: int) -> None:
        self.file.flush()
        self.real_exit(status)

    def write(self, report: str) -> None:
        self.file.write(report)
        if self.unbuffered_left:
            self.unbuffered_left -= 1
            self.file.flush()

    def flow(self, report: str) -> bool:
        if self.reports_conditions:
            self.conditions_left -= 1
            if self.conditions_left <= 0:
                self.reports_conditions = False
                report = "M\n"
            self.write(report)
        return True

    def test(self, yes: str, no: str, condition: Any) -> bool:
        holds = bool(condition)
        if self.reports_conditions:
            self.flow(yes if holds else no)
        return holds

    def entry(self, letter: str, line: int, queue: int, value: Any) -> Any:
        if not self.queues >> queue & 1:
            return value
        text = ascii(value)
        if "<" in text:
            text = ascii(plain(value))
        text = text[:LONGEST_TEXT].replace("\n", " ")
        self.write(f"{letter}{line} {queue} {text}\n")
        if letter != "P":
            self.reports_conditions = self.conditions_left > 0
        self.entries_left -= 1
        if self.entries_left <= 0:
            self.file.write("Z\n")
            self.exit_at_once(0)
        return value

    def push_all(self, line: int, queue: int, values: Any) -> Any:
        if isinstance(values, Iterator):
            return (self.entry("P", line, queue, value) for value in values)
        if self.queues >> queue & 1:
            for value in values:
                self.entry("P", line, queue, value)
        return values

    def clear(self, line: int, queue: int, value: Any) -> Any:
        if self.queues >> queue & 1:
            self.write(f"C{line} {queue}\n")
        return value

    def walk(self, line: int, queue: int | None, values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            if self.reports_conditions:
                is_cell = type(value) is int or (type(value) in (tuple, list) and len(value) < 5)
                self.flow(f"T{line} {ascii(value)[:LONGEST_TEXT]}\n" if is_cell else f"T{line}\n")
            yield value if queue is None else self.entry("O", line, queue, value)


def name_of(node: ast.AST) -> str:
    """The `q` of `q`, `self.q` and `q[level]`."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return getattr(node, "id", None) or getattr(node, "attr", "")


class Names:
    """What the names of a program seem to stand for. Trial runs settle which queue is the search's."""

    def __init__(self, tree: ast.AST) -> None:
        self.numbers: dict[str, int] = {}
        # After `push = queue.append`, "push" stands for ("append", "queue").
        self.aliases: dict[str, tuple[str, str]] = {}
        # Those that are filled, or that take the place of one that is.
        self.lists: set[str] = set()
        # Those whose length keeps a loop going.
        self.looped: set[str] = set()
        self.functions: set[str] = set()
        # Functions that push and never pop, as one does that tries a single move.
        self.helpers: set[str] = set()
        nodes = list(ast.walk(tree))
        for node in nodes:
            self.note(node)
        for node in nodes:
            if isinstance(node, ast.Assign) and self.is_copy_of_a_list(node.value):
                names = (part for target in node.targets for part in ast.walk(target))
                self.lists.update(part.id for part in names if isinstance(part, ast.Name))

    def note(self, node: ast.AST) -> None:
        if isinstance(node, ast.alias) and node.asname:
            self.aliases[node.asname] = (node.name, "")
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Attribute):
            self.aliases[name_of(node.targets[0])] = (node.value.attr, name_of(node.value.value))
        elif isinstance(node, ast.Attribute) and node.attr in PUSHES | {"extend", "add"}:
            self.lists.add(name_of(node.value))
        elif isinstance(node, ast.AugAssign) and isinstance(node.value, (ast.List, ast.Tuple)):
            self.lists.add(name_of(node.target))
        elif isinstance(node, ast.FunctionDef):
            self.functions.add(node.name)
            called = {name_of(it.func) for it in ast.walk(node) if isinstance(it, ast.Call)}
            if called & (PUSHES | {"heappush"}) and not called & (POPS - {"get"} | {"heappop"}):
                if not any(isinstance(it, (ast.For, ast.While)) for it in ast.walk(node)):
                    self.helpers.add(node.name)
        elif isinstance(node, ast.While):
            parts = ast.walk(node.test)
            lengths = [it for it in parts if isinstance(it, ast.Call) and name_of(it.func) == "len"]
            measured = [node.test] + [argument for call in lengths for argument in call.args]
            self.looped.update(it.id for it in measured if isinstance(it, ast.Name))

    def is_copy_of_a_list(self, value: ast.AST) -> bool:
        if isinstance(value, ast.Tuple):
            return any(self.is_copy_of_a_list(item) for item in value.elts)
        if isinstance(value, ast.Call) and len(value.args) == 1:
            return self.is_copy_of_a_list(value.args[0])
        return name_of(value) in self.lists

    def number(self, name: str) -> int:
        return self.numbers.setdefault(name, min(len(self.numbers), LAST_QUEUE))


def report(method: str, *arguments: Any) -> ast.Call:
    """A call of a method of the reporter."""
    nodes = [it if isinstance(it, ast.AST) else ast.Constant(it) for it in arguments]
    return ast.Call(ast.Name(f"_gridscope_{method}", ast.Load()), nodes, [])


class QueueRewriter(ast.NodeTransformer):
    """Wraps whatever goes into a queue, or comes out of one."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def entry(self, letter: str, at: ast.AST, queue: str, value: ast.AST) -> ast.Call:
        return report("entry", letter, at.lineno, self.names.number(queue), value)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        method, queue = self.method_and_queue(node)
        values = node.args[1:] if method.startswith("heap") else node.args
        if any(isinstance(argument, ast.Starred) for argument in node.args) or not queue:
            return node
        is_push = method in PUSHES | {"heappush", "add"} and len(values) == 1
        if is_push or (method == "insert" and len(values) == 2):
            node.args[-1] = self.entry("P", node, queue, values[-1])
        elif method in ("extend", "extendleft") and values:
            node.args[0] = report("push_all", node.lineno, self.names.number(queue), values[0])
        elif method in POPS | {"heappop"} and (method == "pop" or not values):
            return self.entry("O", node, queue, node)
        elif method == "clear":
            return report("clear", node.lineno, self.names.number(queue), node)
        return node

    def method_and_queue(self, call: ast.Call) -> tuple[str, str]:
        if isinstance(call.func, ast.Attribute):
            method, queue = call.func.attr, name_of(call.func.value)
        else:
            name = name_of(call.func)
            method, queue = self.names.aliases.get(name, (name, ""))
        if method.startswith("heap") and call.args:
            queue = name_of(call.args[0])
        return method, queue

    def visit_Assign(self, node: ast.Assign) -> list[ast.AST]:
        self.generic_visit(node)
        targets, values = node.targets[:1], [node.value]
        if isinstance(targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple):
            targets, values = targets[0].elts, node.value.elts
        clears = [self.new_queue(target, value) for target, value in zip(targets, values)]
        return [ast.Expr(clear) for clear in clears if clear] + [node]

    def new_queue(self, target: ast.expr, value: ast.expr) -> ast.Call | None:
        """Wraps what a new queue is given to begin with, and reports that the old one is gone."""
        queue = name_of(target)
        if isinstance(value, ast.Call) and name_of(value.func) == "deque":
            value = value.args[0] if value.args else ast.List([], ast.Load())
        elif queue not in self.names.lists:
            return None
        if not isinstance(value, ast.List) or isinstance(target, ast.Subscript):
            return None
        value.elts = [
            it if isinstance(it, ast.Starred) else self.entry("P", target, queue, it)
            for it in value.elts
        ]
        return report("clear", target.lineno, self.names.number(queue), None)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Add) and isinstance(node.value, (ast.List, ast.Tuple, ast.ListComp)):
            number = self.names.number(name_of(node.target))
            node.value = report("push_all", node.lineno, number, node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        queue = getattr(node.value, "id", "")
        is_read = isinstance(node.ctx, ast.Load) and not isinstance(node.slice, ast.Slice)
        if is_read and queue in self.names.lists and queue in self.names.looped:
            return self.entry("K", node, queue, node)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.iter, ast.Name) and node.iter.id in self.names.lists:
            node.iter = report("walk", node.lineno, self.names.number(node.iter.id), node.iter)
        elif isinstance(node.iter, ast.Call) and name_of(node.iter.func) in self.names.functions:
            # It may list the neighbours, and leave some out.
            node.iter = report("walk", node.lineno, None, node.iter)
        return node


class FlowRewriter(ast.NodeTransformer):
    """Wraps each condition, and marks each loop, each of its turns and each jump out of it."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.loops = 0

    def tested(self, node: ast.If | ast.While) -> ast.Call:
        return report("test", f"Y{node.lineno}\n", f"N{node.lineno}\n", node.test)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        # A generator's loops would interleave with those of its caller.
        is_generator = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in ast.walk(node))
        if not is_generator and node.name not in COMPARISONS:
            FlowRewriter(self.names).generic_visit(node)
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        self.generic_visit(node)
        node.test = self.tested(node)
        return node

    def visit_While(self, node: ast.While) -> list[ast.AST]:
        statements = self.marked(node)
        test = node.test if isinstance(node.test, ast.Constant) else self.tested(node)
        node.test = ast.BoolOp(ast.And(), [report("flow", f"T{node.lineno}\n"), test])
        return statements

    def visit_For(self, node: ast.For) -> list[ast.AST]:
        statements = self.marked(node)
        if name_of(getattr(node.iter, "func", node)) != "_gridscope_walk":
            node.body.insert(0, ast.Expr(report("flow", f"T{node.lineno}\n")))
        return statements

    def marked(self, loop: ast.For | ast.While) -> list[ast.AST]:
        self.loops += 1
        self.generic_visit(loop)
        self.loops -= 1
        end = ast.Expr(report("flow", "E\n"))
        return [ast.Expr(report("flow", f"B{loop.lineno}\n")), ast.Try([loop], [], [], [end])]

    def jump(self, node: ast.stmt) -> ast.AST | list[ast.AST]:
        letter = "L" if isinstance(node, ast.Break) else "J"
        return [ast.Expr(report("flow", f"{letter}{node.lineno}\n")), node] if self.loops else node

    visit_Break = visit_Return = jump

    def visit_Expr(self, node: ast.Expr) -> ast.AST | list[ast.AST]:
        called = name_of(node.value.func) if isinstance(node.value, ast.Call) else ""
        if called in self.names.helpers:
            # Where the moves are four calls of one function, each is told apart as a loop of one turn.
            marks = [f"B{node.lineno}\n", f"T{node.lineno}\n", "E\n"]
            begin, turn, end = (ast.Expr(report("flow", mark)) for mark in marks)
            return [begin, turn, node, end]
        return self.jump(node) if called in EXITS else node


def is_own_test(statement: ast.stmt, method: str) -> bool:
    """Whether it calls the solution. That would be a second search, on some other map."""
    is_definition = isinstance(statement, (ast.ClassDef, ast.FunctionDef))
    return not is_definition and any(name_of(it) == method for it in ast.walk(statement))


def main() -> None:
    detail, source, method = (sys.argv + [""])[1:4]
    with open(source, "rb") as file:
        tree = ast.parse(file.read(), source)
    if method:
        import leetcode

        tree.body = [it for it in tree.body if not is_own_test(it, method)]
    names = Names(tree)
    tree = QueueRewriter(names).visit(tree)
    if detail == "all":
        tree = FlowRewriter(names).visit(tree)
    code = compile(ast.fix_missing_locations(tree), source, "exec", dont_inherit=True)

    reporter = Reporter()
    for name in ("flow", "test", "entry", "push_all", "clear", "walk"):
        setattr(builtins, f"_gridscope_{name}", getattr(reporter, name))
    program = types.ModuleType("__main__")
    program.__file__ = source
    sys.modules["_gridscope"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    sys.argv = [source]
    sys.path[0] = os.path.dirname(source)
    try:
        if method:
            leetcode.run(code, method)
        else:
            exec(code, program.__dict__)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == source]
        if lines:
            reporter.write(f"X{lines[-1]}\n")
        raise


main()
