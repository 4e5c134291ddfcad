"""Runs a program again and again in one interpreter, each time as if it had a process of its own."""
import atexit
import builtins
import contextlib
import gc
import importlib
import io
import json
import linecache
import os
import re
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
# An online judge has these modules, so if one is missing here, the browser is to blame and not the program.
MODULES_OF_A_JUDGE = sys.stdlib_module_names - {"msvcrt", "winreg", "winsound"}
real_open = io.open
code = compile("", PROGRAM, "exec")
files_hold_input = False
unwound: list[types.TracebackType] = []


class Stopped(BaseException):
    """Ends a program that has had enough time or output."""


class Modules:
    """Remembers what the loaded modules hold, so that nothing that a run leaves in one reaches the next run."""

    def __init__(self) -> None:
        self.path, self.environment = list(sys.path), dict(os.environ)
        self.watch("")

    def watch(self, source: str) -> None:
        """Watches only the modules that the source names, since comparing all would take a third of a run."""
        self.source = source
        names = {"builtins", "sys", *re.findall(r"\w+", source)} - {"__main__"}
        self.loaded = dict(sys.modules)
        self.contents = [
            (vars(module), dict(vars(module)))
            for name, module in self.loaded.items()
            if name.partition(".")[0] in names and isinstance(module, types.ModuleType)
        ]

    def restore(self) -> None:
        for content, original in self.contents:
            if content != original:
                content.update(original)
                for name in content.keys() - original.keys():
                    del content[name]
        sys.path[:] = self.path
        if "environ" in self.source:
            os.environ.clear()
            os.environ.update(self.environment)
        sys.modules["__main__"] = self.loaded["__main__"]
        if sys.modules != self.loaded:
            self.reload_new_modules()

    def reload_new_modules(self) -> None:
        """Imports a fresh copy of each module that the run imported, and keeps it, because importing is slow."""
        new = [name for name in sys.modules if name not in self.loaded]
        for name in new:
            del sys.modules[name]
        sys.modules.update(self.loaded)
        for name in new:
            with contextlib.suppress(Exception):
                importlib.import_module(name)
        self.watch(self.source)


def compile_program(source: str) -> str:
    global code
    source = source.removeprefix("\ufeff")
    modules.watch(source)
    linecache.cache[PROGRAM] = (len(source), None, source.splitlines(keepends=True), PROGRAM)
    try:
        code = compile(source, PROGRAM, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        message = "".join(traceback.format_exception_only(error)).rstrip()
        return json.dumps({"error": {"message": message, **at(getattr(error, "lineno", None))}})
    return "{}"


def run_program(text: str, with_file: bool) -> str:
    global files_hold_input
    files_hold_input = with_file
    streams = start_process(text)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = f"{FOLDER}/{PROGRAM}"
    outcome = execute(main)
    end_process(main, streams)
    return json.dumps({**outcome, "answerIsInAFile": any(map(holds_just_a_number, os.scandir(FOLDER)))})


def holds_just_a_number(entry: os.DirEntry[str]) -> bool:
    if not entry.is_file():
        return False
    with real_open(entry.path, "rb") as file:
        return re.fullmatch(rb"\s*-?\d+\s*", file.read(100)) is not None


def start_process(text: str) -> list[Any]:
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.mkdir(FOLDER)
    os.chdir(FOLDER)
    for descriptor, original in STREAMS.items():
        os.dup2(original, descriptor)
    with real_open(INPUT, "w", newline="") as file:
        file.write(text)
    if files_hold_input:
        shutil.copyfile(INPUT, "input.txt")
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
    """Unlinks a deep traceback, because Python would free it by recursion, which overflows a browser's stack."""
    entries = []
    entry = error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    for entry in entries[:-SHOWN_FRAMES]:
        entry.tb_next = None
    error.__traceback__ = entries[-SHOWN_FRAMES:][0]
    # Each frame refers to its caller, so end_process frees the entries innermost first, after the error is gone.
    unwound.extend(entries)


def outcome_of(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return {"exitCode": (error.code or 0) % 256}
        report(f"{error.code}\n")
    elif isinstance(error, MemoryError):
        return {"exitCode": 1, "ending": "OUT_OF_MEMORY"}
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
    modules.restore()
    sys.stdin = sys.stdout = sys.stderr = None
    # A file that the program left open would otherwise close its descriptor in the middle of a later run.
    gc.collect()


def describe(error: BaseException) -> dict[str, Any]:
    shown = traceback.TracebackException.from_exception(error)
    shown.stack[:] = [frame for frame in shown.stack if frame.filename != "<harness>"]
    location = at(next((frame.lineno for frame in reversed(shown.stack) if frame.filename == PROGRAM), None))
    report("".join(shown.format()))
    message = "".join(shown.format_exception_only()).strip()
    return {"ending": ending_of(error, shown), "error": {"message": message, **location}}


def ending_of(error: BaseException, shown: traceback.TracebackException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name in MODULES_OF_A_JUDGE:
        return "MISSING_FEATURE"
    if isinstance(error, RecursionError):
        return "OUT_OF_STACK" if "Stack overflow" in str(error) else "EXITED"
    in_threading = any(frame.filename.endswith("threading.py") for frame in shown.stack[-1:])
    if isinstance(error, RuntimeError) and (in_threading or "setting stack size" in str(error)):
        return "NO_THREADS"
    return "EXITED"


def report(text: str) -> None:
    with contextlib.suppress(Exception):
        sys.__stderr__.write(text)


def at(line: int | None) -> dict[str, int]:
    return {"line": line} if line else {}


def open_or_input(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    """Opens a file. If the judge asked for an input file, a missing file beside the program opens the input."""
    if not isinstance(file, int) and "r" in mode:
        path = os.fsdecode(file)
        is_beside = not os.path.isabs(path) or path.startswith(FOLDER + "/")
        if path.endswith("dev/stdin") or files_hold_input and is_beside and not os.path.exists(path):
            file = INPUT
    return real_open(file, mode, *args, **options)


def stop(_signal: int, frame: types.FrameType | None) -> None:
    """Stops the program, but only in its own code. The signal repeats, so one that is ignored is not lost."""
    if frame and frame.f_code.co_filename == PROGRAM:
        raise Stopped


builtins.open = io.open = open_or_input
os._exit = sys.exit
signal.signal(signal.SIGINT, stop)
modules = Modules()
# Freezing the loaded objects keeps the garbage collection after each run short.
gc.freeze()
