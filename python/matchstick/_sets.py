"""Sets of puzzles, and their folders of pictures."""

from __future__ import annotations

import itertools
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, SupportsIndex, overload

from . import _native
from ._errors import InputError, TooFewWarning, WrongTypeError
from ._files import equations_in, to_path, write_whole
from ._options import choose_seed, integer, make_engine
from ._solutions import Answer, Puzzle, make_puzzle, with_look
from ._stream import Stream

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import FileName, Look, Recipe

_ITEMS_IN_A_PUZZLE = 4  # it takes the memory of about so many strings


def avoided(what: object, files: list[str]) -> Iterator[str]:
    """The equations that `avoid` names. The files that they come from are added to the list."""
    if isinstance(what, os.PathLike) or (isinstance(what, str) and "=" not in what):
        files.append(os.fsdecode(what))
        yield from equations_in(to_path(what))
    elif isinstance(what, (str, Answer)):
        yield str(what)
    elif isinstance(what, Puzzle):
        yield from map(str, (what, *what.answers))
    elif isinstance(what, Iterable):
        # An iterator over a set stands for the whole set, however far it has been read.
        items = Puzzles(what.source, 0) if isinstance(what, _Reader) else what
        number = 0
        for number, item in enumerate(items, start=1):  # noqa: B007
            yield from avoided(item, files)
        if not number and iter(items) is items:
            raise InputError("avoid has an iterator that is empty or used up; pass a list")
    else:
        raise WrongTypeError(f"avoid takes puzzles, equations and files, not {type(what).__name__}")


class _Source:
    """What every reading of a set shares: its recipe, and what is known of it."""

    def __init__(self, engine: _native.Engine, size: int | None) -> None:
        self.engine = self.rules = engine
        if engine.options().get("avoid"):  # which each puzzle need not carry around
            self.rules = make_engine(engine.topics(), engine.options() | {"avoid": None})
        self.size = size
        self.chosen: list[_native._Generator] = []  # spares the first reading the random choice

    def __reduce__(self) -> tuple[object, ...]:
        return _Source, (self.engine, self.size)

    def generator(self) -> _native._Generator:
        """One that stands at the first puzzle."""
        try:
            return self.chosen.pop()
        except IndexError:
            return self.engine.generator()


class _Reader(Stream[Puzzle]):
    """One reading of a set. It makes the puzzles from the seed, and holds none of them."""

    def __init__(self, source: _Source, position: int = 0) -> None:
        super().__init__(position)
        self.source = source
        # The generator is out of here while it works. If Ctrl-C or a fork comes just then, the seed
        # makes another, which catches up.
        self._idle: dict[int, _native._Generator] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return _Reader, (self.source, self._position)

    def _fetch(self, position: int) -> list[Puzzle]:
        source = self.source
        if position == source.size:
            self._idle = {}
            return []
        generator = self._idle.pop(position, None)
        if generator is None:
            generator = source.generator()
            for _ in range(position):
                source.engine.next_puzzle(generator)
        if found := source.engine.next_puzzle(generator):
            self._idle = {position + 1: generator}
            return [make_puzzle(found, source.rules)]
        source.size = position
        return []


class Puzzles(Sequence[Puzzle]):
    """A set of puzzles. Every loop gives them all, and its `seed` gives the same set again.

    A loop holds none of them. An index holds those up to it, so that the next is found at once.
    """

    def __init__(self, source: _Source, seed: int, position: int = 0) -> None:
        self.seed, self._source = seed, source
        self._dealer, self._holder = _Reader(source, position), _Reader(source)
        self._held: list[Puzzle] = []

    def __reduce__(self) -> tuple[object, ...]:
        return Puzzles, (self._source, self.seed, self._dealer._position)

    def __repr__(self) -> str:
        size = self._source.size
        return f"<{'all' if size is None else size} puzzles, seed {self.seed}>"

    def __iter__(self) -> Iterator[Puzzle]:
        return _Reader(self._source)

    def __next__(self) -> Puzzle:
        """Deals out the puzzles one at a time. No other use of the set is changed by it."""
        return next(self._dealer)

    def __len__(self) -> int:
        if self._source.size is None:  # list() and its like go on without a length on a TypeError
            raise TypeError("with all=True, the length is unknown until a loop ends; use list()")
        return self._source.size

    def __bool__(self) -> bool:
        return bool(self[:1] if self._source.size is None else len(self))

    @overload
    def __getitem__(self, index: SupportsIndex) -> Puzzle: ...
    @overload
    def __getitem__(self, index: slice) -> list[Puzzle]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Puzzle | list[Puzzle]:
        if not isinstance(index, slice):
            place = integer(index, "an index")
            for puzzle in self[place : place + 1 or None]:
                return puzzle
            raise IndexError("there is no puzzle at that index")
        needs_end = index.stop is None or min(index.start or 0, index.stop, index.step or 0) < 0
        wanted = range(len(self) if needs_end or self._source.size is not None else index.stop)[
            index
        ]
        self._hold(max(wanted[0], wanted[-1]) + 1 if wanted else 0)
        return [self._held[place] for place in wanted if place < len(self._held)]

    def _hold(self, count: int) -> None:
        if count > len(self._held):
            _native.require_room(count * _ITEMS_IN_A_PUZZLE)
        with self._holder._lock():
            while len(self._held) < count and (found := self._holder._fetch(len(self._held))):
                self._held += found

    def save_images(self, folder: FileName, **look: Unpack[Look]) -> int:
        """Writes 000001.png and so on, and metadata.jsonl, as `matchstick generate --images` does.

        The folder must be new or empty, and gets one of its own for each split. Returns how many
        puzzles there were.
        """
        root = to_path(folder)
        if root.exists() and any(root.iterdir()):
            raise InputError(f"{root} is not empty; name a new or empty folder")
        with_look(self._source.rules, look)  # a bad keyword raises before anything is written
        threads = self._source.rules.options().get("threads") or len(os.sched_getaffinity(0))
        with ThreadPoolExecutor(integer(threads, "threads")) as painters:
            parts = itertools.groupby(self, lambda puzzle: puzzle.split or "")
            return sum(_save_part(root / split, part, look, painters) for split, part in parts)


def _save_part(
    folder: Path, puzzles: Iterator[Puzzle], look: Look, painters: ThreadPoolExecutor
) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    lines: list[str] = []

    def save(number: int, puzzle: Puzzle) -> str:
        name = f"{number:06}.png"
        write_whole(folder / name, puzzle.draw(**look).png)
        return puzzle._engine.write_json(puzzle._solution(), name)

    try:
        while batch := list(itertools.islice(puzzles, 256)):
            lines += painters.map(save, itertools.count(len(lines) + 1), batch)
    finally:
        write_whole(folder / "metadata.jsonl", "".join(lines).encode())
    return len(lines)


def recipe_engine(recipe: Mapping[str, object]) -> _native.Engine:
    """An engine for the keywords of `generate`."""
    options = dict(recipe)
    if recipe.get("avoid") is not None:
        options["avoid"] = tuple(avoided(recipe["avoid"], []))
    return make_engine(_native.RULES | _native.RECIPE | _native.PARTS, options)


def generate(**recipe: Unpack[Recipe]) -> Puzzles:
    """Puzzles with their answers: ten by default, each as likely as any other, and none twice."""
    seed = choose_seed(recipe.get("seed"))
    engine = recipe_engine({**recipe, "seed": seed})
    source = _Source(engine, None)
    if not engine.options().get("all"):
        source.chosen.append(engine.generator())
        source.size, shortfall = engine.choose(source.chosen[0])
        if shortfall:
            warnings.warn(shortfall, TooFewWarning, stacklevel=2)
    return Puzzles(source, seed)
