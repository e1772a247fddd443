"""Calls a method of `class Solution` as LeetCode does, and prints what it returns.

Usage: leetcode.py METHOD SOURCE. Each line of the input is one argument, in JSON.
"""

from __future__ import annotations

import contextlib
import io
import json
import os
import sys
import traceback
import types

# LeetCode imports all the names of these, and then the modules. Where two are alike, the later wins.
SUPPLIED = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins""".split()
RECURSION_LIMIT = 550_000


def run(code: types.CodeType, method: str) -> None:
    data = sys.stdin.buffer.read()
    # What the program prints is no part of its answer, and it may read the input for itself too.
    answer, sys.stdout = sys.stdout, sys.stderr
    sys.stdin = io.TextIOWrapper(io.BytesIO(data))
    sys.path[0] = os.path.dirname(code.co_filename)
    sys.setrecursionlimit(RECURSION_LIMIT)

    # It is not `__main__`, so a block of the user's own tests is passed over.
    program = sys.modules["solution"] = types.ModuleType("solution")
    program.__file__ = code.co_filename
    for module in SUPPLIED:
        exec(f"from {module} import *", vars(program))
    exec(f"import {', '.join(SUPPLIED)}", vars(program))
    # LeetCode has this package too, and so may the user.
    with contextlib.suppress(ImportError):
        exec("from sortedcontainers import *", vars(program))
    exec(code, vars(program))
    arguments = [json.loads(line) for line in data.splitlines()]
    result = getattr(program.Solution(), method)(*arguments)
    # The text of a number is no number.
    print(repr(result) if isinstance(result, str) else result, file=answer)


def main() -> None:
    method, source = sys.argv[1:]
    with open(source, "rb") as file:
        code = compile(file.read(), source, "exec", dont_inherit=True)
    try:
        run(code, method)
    except Exception as error:
        # The frames of this file would only puzzle.
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)


if __name__ == "__main__":
    main()
