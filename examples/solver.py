"""Prints a shortest path through a grid of # with S and E. Try it with `maze test`."""

import sys
from collections import deque
from pathlib import Path

Cell = tuple[int, int]


def find(rows: list[str], marker: str) -> Cell:
    return next((row, line.index(marker)) for row, line in enumerate(rows) if marker in line)


def solve(rows: list[str]) -> list[Cell]:
    start, goal = find(rows, "S"), find(rows, "E")
    waiting, paths = deque([start]), {start: [start]}
    while waiting:
        row, column = here = waiting.popleft()
        if here == goal:
            return paths[here]
        for there in (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1):
            is_inside = 0 <= there[0] < len(rows) and 0 <= there[1] < len(rows[0])
            if is_inside and rows[there[0]][there[1]] != "#" and there not in paths:
                paths[there] = paths[here] + [there]
                waiting.append(there)
    return []


print(solve(Path(sys.argv[1]).read_text().splitlines()) or "no path")
