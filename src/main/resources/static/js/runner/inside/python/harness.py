"""Runs a program again and again in one interpreter, each time as if it had a process of its own."""
import atexit
import builtins
import contextlib
import gc
import io
import json
import linecache
import os
import shutil
import signal
import sys
import traceback
import types
from typing import Any

FOLDER = "/work"
PROGRAM = "main.py"
INPUT = "/tmp/input"

STREAMS = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
RECURSION_LIMIT = 1000
HARNESS_DEPTH = 2
SHOWN_FRAMES = 20
real_open = io.open
code = compile("", PROGRAM, "exec")
unwound: list[types.TracebackType] = []


class Stopped(BaseException):
    """Ends a program that has had enough time or output."""


def compile_program(source: str) -> str:
    global code
    source = source.removeprefix("\ufeff")
    linecache.cache[PROGRAM] = (len(source), None, source.splitlines(keepends=True), PROGRAM)
    try:
        code = compile(source, PROGRAM, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        message = "".join(traceback.format_exception_only(error)).rstrip()
        return json.dumps({"compileError": {"message": message, **at(getattr(error, "lineno", None))}})
    return "{}"


def run_program(text: str) -> str:
    streams = start_process(text)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = f"{FOLDER}/{PROGRAM}"
    outcome = execute(main)
    end_process(main, streams)
    return json.dumps(outcome)


def start_process(text: str) -> list[Any]:
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.mkdir(FOLDER)
    os.chdir(FOLDER)
    for descriptor, original in STREAMS.items():
        os.dup2(original, descriptor)
    with real_open(INPUT, "w", newline="") as file:
        file.write(text)
    opened = os.open(INPUT, os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = real_open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = real_open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False)
    sys.argv = [PROGRAM]
    return [sys.stdout, sys.stderr]


def execute(main: types.ModuleType) -> dict[str, Any]:
    try:
        # The program's depth is counted from its own first frame.
        sys.setrecursionlimit(RECURSION_LIMIT + HARNESS_DEPTH)
        exec(code, vars(main))
        return {"exitCode": 0}
    except BaseException as error:
        if isinstance(error, MemoryError):
            vars(main).clear()
        sys.setrecursionlimit(RECURSION_LIMIT)
        shorten_traceback(error)
        return outcome_of(error)


def shorten_traceback(error: BaseException) -> None:
    """Frees a deep traceback entry by entry. Python would do that by recursion, for which a browser has no stack."""
    entries = []
    entry = error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    for entry in entries[:-SHOWN_FRAMES]:
        entry.tb_next = None
    error.__traceback__ = entries[-SHOWN_FRAMES:][0]
    # Each frame holds its caller, so the innermost must go first, and the others only after the error.
    unwound.extend(entries)


def outcome_of(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return {"exitCode": (error.code or 0) % 256}
        report(f"{error.code}\n")
    elif isinstance(error, MemoryError):
        return {"exitCode": 1, "outOfMemory": True}
    elif not isinstance(error, Stopped):
        return {"exitCode": 1, **describe(error)}
    return {"exitCode": 1}


def end_process(main: types.ModuleType, streams: list[Any]) -> None:
    atexit._run_exitfuncs()
    for stream in [sys.stdout, *streams]:
        with contextlib.suppress(Exception):
            stream.flush()
    vars(main).clear()
    while unwound:
        unwound.pop().tb_next = None
    vars(builtins).update(BUILTINS)
    sys.stdin = sys.stdout = sys.stderr = None
    # A file that the program left open would otherwise close its descriptor in the middle of a later run.
    gc.collect()


def describe(error: BaseException) -> dict[str, Any]:
    shown = traceback.TracebackException.from_exception(error)
    shown.stack[:] = [frame for frame in shown.stack if frame.filename != "<harness>"]
    place = at(next((frame.lineno for frame in reversed(shown.stack) if frame.filename == PROGRAM), None))
    if isinstance(error, ModuleNotFoundError):
        return {"limit": {"code": "MISSING_MODULE", "name": error.name or "", **place}}
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return {"limit": {"code": "CALL_STACK", **place}}
    if isinstance(error, RuntimeError) and shown.stack and shown.stack[-1].filename.endswith("threading.py"):
        return {"limit": {"code": "THREADS", **place}}
    if isinstance(error, RuntimeError) and "setting stack size" in str(error):
        return {"limit": {"code": "THREADS", **place}}
    report("".join(shown.format()))
    return {"error": {"message": "".join(shown.format_exception_only()).strip(), **place}}


def report(text: str) -> None:
    with contextlib.suppress(Exception):
        sys.__stderr__.write(text)


def at(line: int | None) -> dict[str, int]:
    return {"line": line} if line else {}


def open_or_input(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    """A file that the program expects to find beside it holds the input."""
    if not isinstance(file, int) and "r" in mode:
        path = os.fsdecode(file)
        is_beside = not os.path.isabs(path) or path.startswith(FOLDER + "/")
        if path == "/dev/stdin" or is_beside and not os.path.exists(path):
            file = INPUT
    return real_open(file, mode, *args, **options)


def stop(_signal: int, frame: types.FrameType | None) -> None:
    """The signal comes again and again until the run is over, so it can wait for a frame of the program's own."""
    if frame and frame.f_code.co_filename == PROGRAM:
        raise Stopped


builtins.open = io.open = open_or_input
os._exit = sys.exit
signal.signal(signal.SIGINT, stop)
BUILTINS = dict(vars(builtins))
# Keeps the collection after each run short.
gc.freeze()
