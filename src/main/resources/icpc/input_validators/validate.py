#!/usr/bin/env python3
"""Accepts exactly the contest's inputs, with single spaces, no leading zeros and a line feed after every line."""

import re
import sys

VALID, INVALID = 42, 43
NUMBER = "(0|[1-9][0-9]{0,8})"


class Lines:
    """Hands out the input line by line, and knows the line's number for a message."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.number = 0

    def require(self, holds: bool, expected: str) -> None:
        if not holds:
            print(f"Line {self.number}: expected {expected}.", file=sys.stderr)
            sys.exit(INVALID)

    def numbers(self, pattern: str, lowest: int, highest: int, what: str) -> list[int]:
        """Reads a line of this pattern, and returns its numbers, which must lie within the bounds."""
        self.number += 1
        self.require(self.number < len(self.lines), f"a whole line with {what}")
        match = re.fullmatch(pattern, self.lines[self.number - 1])
        self.require(match is not None, f"{what}, with no leading zero, extra space or carriage return")
        numbers = [int(digits) for digits in match.groups()] if match else []
        self.require(all(lowest <= n <= highest for n in numbers), f"{what}, from {lowest} to {highest}")
        return numbers

    def require_end(self) -> None:
        self.number += 1
        self.require(self.lines[self.number - 1:] == [""], "the end of the input")


def validate(lines: Lines) -> None:
    [size] = lines.numbers(NUMBER, 2, 100, "the size of the board")

    [apple_count] = lines.numbers(NUMBER, 0, 100, "the number of apples")
    taken = [[1, 1]]
    for _ in range(apple_count):
        cell = lines.numbers(f"{NUMBER} {NUMBER}", 1, size, "a row and a column")
        lines.require(cell not in taken, "a cell that holds neither the snake nor another apple")
        taken.append(cell)

    [turn_count] = lines.numbers(NUMBER, 1, 100, "the number of turns")
    previous = 0
    for _ in range(turn_count):
        [time] = lines.numbers(f"{NUMBER} [LD]", 1, 10000, "a second and then L or D")
        lines.require(time > previous, "a later second than that of the turn before")
        previous = time

    lines.require_end()


# The input is read as bytes, because text mode would hide Windows line ends.
validate(Lines(sys.stdin.buffer.read().decode("latin-1")))
sys.exit(VALID)
