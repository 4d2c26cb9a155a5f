"""Times the Python package beside C, as rows of bench/run's table: python3 package.py BASELINE

Times are of the processor, on one thread. Each is the median of runs in which the two take turns.
"""

import statistics
import subprocess
import sys
import time
import timeit
from array import array

import matchstick as ms

RUNS = 9
NEAR = [400 - i % 100 for i in range(10**4)]
MODULI = [10**9 + 7 + i for i in range(10**4)]
NAMES = {
    "ms": ms,
    "game": ms.Game(threads=1),
    "near": NEAR,
    "far": [10**18 - i % 100 for i in range(10**4)],
    "moduli": MODULI,
    "near_array": array("Q", NEAR),
    "moduli_array": array("Q", MODULI),
    "out": array("Q", NEAR),
}


def seconds(code: str, calls: int) -> float:
    timer = timeit.Timer(code, f"import gc; gc.enable()\n{code}", time.process_time, NAMES)
    return timer.timeit(calls) / calls


def spell(time: float) -> str:
    return f"{time * 1e6:.3g} µs" if time < 1e-3 else f"{time * 1e3:.3g} ms"


def race(label: str, code: str, work: str, calls: int) -> None:
    command = [sys.argv[1], work, str(calls)]
    pairs = [(seconds(code, calls), float(subprocess.check_output(command))) for _ in range(RUNS)]
    ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"| {label} | {spell(ours)} | {spell(theirs)} | {ours / theirs:.3g} times C's | |")


def alone(label: str, code: str, calls: int, items: int = 1) -> None:
    each = statistics.median(seconds(code, calls) for _ in range(RUNS)) / items
    print(f"| {label} | {spell(each)}, or {1 / each:,.0f} a second | | | |")


race('`solve("6+4=4", move=1)`', 'ms.solve("6+4=4", move=1)', "solve", 10**5)
race("`count` of 10^4 near 10^18", "game.count(far, mod=moduli)", "far", 2)
race("`count` of 10^4 near 400", "game.count(near, mod=moduli)", "near", 100)
race("the same, by `count_into`", "game.count_into(out, near_array, moduli_array)", "near", 100)
alone("`grade`", 'ms.grade("6+4=4", "8-4=4", move=1)', 10**4)
alone("an equation of `equations(45)`", "for _ in game.equations(45): pass", 1, ms.count(45))
alone('`draw("9-5=4").pixels`', 'ms.draw("9-5=4").pixels', 100)
alone("the same, 224 pixels wide", 'ms.draw("9-5=4", width=224).pixels', 100)
alone('`draw("9-5=4").png`', 'ms.draw("9-5=4").png', 30)
