"""Runs a Python program again and again, each time in a fork of this interpreter.

Usage: warm.py SCRIPT [ARGUMENTS]. src/program/warm/server.rs says how it is spoken to.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys

# Importing these does nothing that a program could notice, but takes longer than most tests.
PRELOADED = set(
    """array bisect collections contextlib copy dataclasses datetime decimal enum fractions functools
    heapq io itertools json math operator queue random re sortedcontainers statistics string
    threading traceback types typing""".split()
)
# A program that may start a process, or signal one, gets a fresh interpreter for every test.
DECLINED = set(
    """asyncio concurrent ctypes fork forkpty getppid kill killpg multiprocessing popen posix_spawn
    pty subprocess system""".split()
)
ONLY_WORDS = bytes(byte if chr(byte).isalnum() or chr(byte) == "_" else 32 for byte in range(256))


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def prepare(files: list[str]) -> None:
    """Imports what the files name, or exits if they are not to be run here."""
    words = set(b" ".join(map(read, files)).translate(ONLY_WORDS).decode("latin-1").split())
    if words & DECLINED or not hasattr(os, "fork"):
        sys.exit()
    loaded = set(sys.modules)
    for module in sorted(words & PRELOADED):
        try:
            __import__(module)
        except ImportError:
            pass
    # A file beside the program, such as queue.py, would have been imported in the module's place.
    neighbours = {name.split(".")[0] for file in files for name in os.listdir(os.path.dirname(file))}
    if neighbours & (set(sys.modules) - loaded):
        sys.exit()


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    os.dup2(opened, descriptor)
    os.close(opened)


def serve() -> None:
    """Returns only in a child, whose streams are those of one test."""
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            redirect(0, "../input", os.O_RDONLY)
            redirect(1, "../output", os.O_WRONLY)
            return
        _, status = os.waitpid(child, 0)
        os.write(1, b"ok\n" if status == 0 else b"failed\n")
    sys.exit()


def flush() -> None:
    for stream in sys.stdout, sys.__stdout__:
        if stream and not getattr(stream, "closed", False):
            stream.flush()


def end_as_python_does() -> None:
    """All of its last steps but the freeing of each loaded module, which takes longer than a test."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    # A file that the program has left open is flushed as it is freed.
    sys.stdout = sys.__stdout__
    for name in set(sys.modules) - loaded_before | {"__main__"}:
        del sys.modules[name]
    gc.collect()
    flush()


del sys.argv[0]
script = sys.argv[0]
prepare([argument for argument in sys.argv if os.path.isfile(argument)])
code = compile(read(script), script, "exec", dont_inherit=True)
sys.path[0] = os.path.dirname(os.path.realpath(script))
sys.modules["_gridscope"] = sys.modules["__main__"]
loaded_before = set(sys.modules)
# Otherwise each child would look through, and so copy, all that is loaded.
if hasattr(gc, "freeze"):
    gc.freeze()
serve()

sys.modules["__main__"] = type(sys)("__main__")
vars(sys.modules["__main__"]).update(__file__=script, __builtins__=__builtins__)
try:
    exec(code, vars(sys.modules["__main__"]))
except SystemExit as request:
    if request.code not in (None, 0):
        raise
end_as_python_does()
os._exit(0)
