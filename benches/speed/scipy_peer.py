"""Solves the labyrinth on standard input with scipy. Prints its best time in seconds, and the steps."""

import sys
import time

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order


def solve(text: bytes) -> int:
    stride = text.index(b"\n") + 1
    is_open = np.frombuffer(text, dtype=np.uint8) == ord(" ")
    across = np.flatnonzero(is_open[:-1] & is_open[1:]).astype(np.int32)
    down = np.flatnonzero(is_open[:-stride] & is_open[stride:]).astype(np.int32)
    edges = (np.concatenate([across, down]), np.concatenate([across + 1, down + stride]))
    graph = csr_array((np.ones(len(edges[0])), edges), shape=(len(text), len(text)))
    start, goal = text.index(b" "), text.rindex(b" ")
    _, parents = breadth_first_order(graph, start, directed=False)
    path = [goal]
    while path[-1] != start:
        path.append(parents[path[-1]])
    return len(path) - 1


def timed(text: bytes) -> tuple[float, int]:
    started = time.perf_counter()
    steps = solve(text)
    return time.perf_counter() - started, steps


if __name__ == "__main__":
    maze = sys.stdin.buffer.read()
    print(*min(timed(maze) for _ in range(3)))
