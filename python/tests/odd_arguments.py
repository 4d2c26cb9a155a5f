"""Puts odd values in every argument and keyword, and prints how many calls that made."""

import inspect
import itertools
import os
import warnings

import numpy as np

import matchstick as ms
from matchstick import _native, _options


class UnrulyError(Exception):
    pass


class Unruly:
    def fail(self, *_):
        raise UnrulyError

    __index__ = __bool__ = __iter__ = __hash__ = __fspath__ = fail


class Reentrant:
    def __index__(self):
        return len(ms.solve("6+4=4")) + ms.count(3)


ODD = [
    *(None, True, 0, 1, -1, 2**31, 2**32 + 1, 2**63, 2**64 - 1, 2**64, 10**5000, -(10**5000)),
    *(1.5, float("nan"), 1j, b"1=1", bytearray(3), object(), ms, Unruly(), Reentrant()),
    *("", " ", "\0", "\ud800", "%s%n", "=", "1..", "9" * 5000, "\N{GRINNING FACE}" * 999),
    *((), (1,), (0, 0), (1, 2, 3), ("1=1", None), [[]], [Unruly()], {}, {1: None}, {-1: 2**70}),
    *(range(0), range(2, 0, -1), range(10**30), np.int8(-1), np.array(2.0), np.zeros((2, 2), int)),
]

GAME, LONE = ms.Game(), ms.Game(pattern="A")
FOUND, PUZZLE = GAME.equations(17), next(ms.generate(seed=1))
RULES = _native.RULES | _native.TWISTS | _native.THREADS
RECIPE = _native.RULES | _native.RECIPE | _native.PARTS


def first_puzzles(**recipe):
    return list(itertools.islice(ms.generate(**recipe), 2))


# A function, good arguments for it, and the topics of its other keywords.
CALLS = [
    (ms.count, {"n": 20}, _native.GAME),
    (ms.count, {"n": [20, 21], "mod": 7}, 0),
    (GAME.counts, {"ns": range(9)}, 0),
    (GAME.cost, {"what": "11"}, 0),
    (GAME.equations, {"n": 17}, 0),
    (GAME.sample, {"n": 17}, 0),
    (GAME.rank, {"equation": "9-2=7"}, 0),
    (LONE.smallest, {"n": 17}, 0),
    (GAME.largest, {"n": 17}, 0),
    (GAME.formula().format, {}, 0),
    (FOUND.__getitem__, {"index": 0}, 0),
    (FOUND.index, {"value": "9-2=7"}, 0),
    (FOUND[1:].sample, {}, 0),
    (ms.check, {"equation": "1=1"}, _native.DIGITS),
    (ms.solve, {"puzzle": "6+4=4"}, RULES),
    (ms.hint, {"puzzle": "6+4=4"}, 0),
    (ms.grade, {"puzzle": "6+4=4", "answer": "8-4=4"}, RULES),
    (first_puzzles, {"seed": 1}, RECIPE),
    (ms.draw, {"equation": "1=1"}, _native.DIGITS | _native.PICTURE),
    (PUZZLE.prompt, {}, 0),
    (PUZZLE.grade, {"reply": "1=1"}, 0),
    (PUZZLE.draw, {}, _native.PICTURE),
    (ms.worksheet, {"output": "sheet.pdf", "count": 1, "seed": 1}, _native.SHEET),
    (ms.worksheet, {"puzzles": ["6+4=4"]}, RULES),
    (ms.sheet_texts, {}, 0),
]

os.chdir(folder)  # noqa: F821 (the test names it)
warnings.simplefilter("ignore")
calls = 0
for function, good, topics in CALLS:
    function(**good)
    parameters = inspect.signature(function).parameters.values()
    names = {each.name for each in parameters if each.kind != each.VAR_KEYWORD}
    for name, value in itertools.product(sorted(names | _options.kinds(topics).keys()), ODD):
        calls += 1
        try:
            function(**{**good, name: value})
        except (ValueError, TypeError, IndexError, OSError, UnrulyError):
            continue
print(calls)
