#!/usr/bin/env python3
"""Runs the commands that the manual shows. Usage: check_examples.py HOST:PORT SHELL PAGE...

A call of curl goes to the service at that address, and must get the reply that stands below it. Any other command would
build or start something, so a stand-in takes its place, which must get the words that a Unix shell would give it.
"""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

STAND_INS = ["docker", "java", "mvnw"]
DIFFERENT_EACH_TIME = {"requestId"}


def examples(page: Path) -> Iterator[tuple[str, str]]:
    """Each command, with the output that is shown for it."""
    for kind, block in re.findall(r"^```(sh|console)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
        if kind == "sh":
            yield from ((line, "") for line in block.splitlines())
        else:
            yield from re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)


def meaning(reply: str) -> object:
    """The manual may lay JSON out over several lines."""
    try:
        return {name: value for name, value in json.loads(reply).items() if name not in DIFFERENT_EACH_TIME}
    except ValueError:
        return reply.strip()


def run(shell: str, command: str, folder: str) -> str:
    environment = {**os.environ, "PATH": folder + os.pathsep + os.environ["PATH"]}
    return subprocess.run(
        [shell, "-c", command], cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=60
    ).stdout


def check(address: str, shell: str, pages: list[Path], folder: str) -> int:
    results = []
    for page in pages:
        for command, shown in examples(page):
            program = Path(command.split(" ")[0]).name
            if program == "curl":
                reply = run(shell, command.replace("localhost:8080", address), folder)
                actual, expected = meaning(reply), meaning(shown)
            elif program in STAND_INS and not re.search(r"[|<>$]", command):
                actual, expected = run(shell, command, folder).splitlines(), shlex.split(command, comments=True)[1:]
            else:
                continue
            results.append(actual == expected)
            if actual != expected:
                print(f"{page}: {command}\n  gave     {actual}\n  expected {expected}")
    print(f"{sum(results)} of {len(results)} examples hold in {Path(shell).name}.")
    return 0 if results and all(results) else 1


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        for name in STAND_INS:
            stand_in = Path(folder, name)
            stand_in.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
            stand_in.chmod(0o755)
        return check(sys.argv[1], sys.argv[2], [Path(page) for page in sys.argv[3:]], folder)


if __name__ == "__main__":
    sys.exit(main())
