"""A set of puzzles is a sequence, and no use of it uses it up."""

import copy
import itertools
import pickle
import random
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import matchstick as ms
from support import program

USES = {
    "none": lambda puzzles, folder: None,
    "loop": lambda puzzles, folder: list(puzzles),
    "half a loop": lambda puzzles, folder: list(itertools.islice(puzzles, 30)),
    "next": lambda puzzles, folder: [next(puzzles, None) for _ in range(70)],
    "index": lambda puzzles, folder: puzzles[-1],
    "save": lambda puzzles, folder: puzzles.save_images(folder, width=64),
    "avoid": lambda puzzles, folder: ms.generate(avoid=puzzles),
}
SLICES = [slice(*ends) for ends in itertools.product([None, 0, 3, -2, 99], repeat=2)]


def texts(puzzles):
    return [puzzle.text for puzzle in puzzles]


def printed(**recipe):
    found = [line.split()[0] for line in program("generate", **recipe).splitlines()]
    assert found
    return found


@pytest.mark.parametrize("use", USES)
def test_a_set_is_whole_after_any_use(use, tmp_path):
    test, wanted = ms.generate(count=60, seed=1), printed(count=60, seed=1)
    USES[use](test, tmp_path)
    for same in (test, pickle.loads(pickle.dumps(test)), copy.deepcopy(test)):
        train = ms.generate(count=200, seed=1, avoid=same)
        assert (len(train), set(texts(train)) & set(wanted)) == (200, set())
        assert (len(same), texts(same), texts(same[:])) == (60, wanted, wanted)


def test_an_iterator_over_a_set_avoids_all_of_it():
    test = ms.generate(count=60, seed=1)
    wanted = texts(ms.generate(seed=1, avoid=list(test)))
    used = iter(test)
    assert len(list(used)) == 60
    assert texts(ms.generate(seed=1, avoid=used)) == wanted != texts(ms.generate(seed=1))


@pytest.mark.parametrize("call", [ms.generate, ms.worksheet])
def test_another_used_up_iterator_is_refused(call):
    once = map(str, ms.generate(seed=1))
    call(avoid=once), call(avoid=[])
    for avoid in (once, ["6+4=4", once]):
        with pytest.raises(ms.InputError, match="used up"):
            call(avoid=avoid)


def test_a_set_is_saved_twice_and_printed(tmp_path):
    puzzles = ms.generate(count=3, seed=1)
    assert [puzzles.save_images(tmp_path / name, width=64) for name in "ab"] == [3, 3]
    assert len({(tmp_path / name / "metadata.jsonl").read_text() for name in "ab"}) == 1
    assert texts(ms.worksheet(puzzles=puzzles)) == texts(puzzles)


@pytest.mark.parametrize("recipe", [{"count": 9}, {"split": "test=4,train=5"}])
def test_indexes_and_slices_are_a_lists(recipe):
    whole = list(ms.generate(seed=2, **recipe))
    for part, step in itertools.product(SLICES, [None, 2, -1]):
        part = slice(part.start, part.stop, step)
        assert ms.generate(seed=2, **recipe)[part] == whole[part]
    puzzles = ms.generate(seed=2, **recipe)
    assert [puzzles[np.int8(place)] for place in range(-9, 9)] == whole * 2
    assert (list(reversed(puzzles)), puzzles.index(whole[4])) == (whole[::-1], 4)
    assert isinstance(puzzles, Sequence)
    assert set(random.sample(puzzles, 9)) == set(whole)
    for place in (9, -10, 10**30):
        with pytest.raises(IndexError):
            puzzles[place]


def test_next_and_iterators_are_copied_where_they_stand():
    puzzles = ms.generate(seed=7)
    for each in (puzzles, iter(puzzles)):
        assert next(each) == puzzles[0]
        assert next(pickle.loads(pickle.dumps(each))) == next(each) == puzzles[1]


def test_threads_each_read_the_whole_set():
    puzzles, wanted = ms.generate(count=300, seed=1), printed(count=300, seed=1)
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(texts, [puzzles] * 6)) == [wanted] * 6
        assert texts(pool.map(puzzles.__getitem__, range(300))) == wanted


def test_all_has_a_length_once_it_is_read():
    puzzles, wanted = ms.generate(all=True), printed(all=True)
    with pytest.raises(TypeError, match="unknown"):
        len(puzzles)
    assert texts(puzzles) == texts(puzzles) == texts(ms.generate(all=True)[:9999]) == wanted
    assert (len(puzzles), puzzles[-1].text) == (651, wanted[-1])
    assert not ms.generate(all=True, matches=60)


def test_a_set_too_large_to_hold_is_read_twice():
    puzzles = ms.generate(all=True, digits=3)
    assert puzzles
    first, again = (list(itertools.islice(puzzles, 5)) for _ in range(2))
    assert (first, again, len(first)) == (puzzles[:5], first, 5)
    with pytest.raises(ms.LimitError, match="memory"):
        puzzles[10**12]
    with pytest.raises(TypeError, match="unknown"):
        puzzles[-1]


def test_a_short_set_has_its_true_length():
    with pytest.warns(ms.TooFewWarning, match="651") as caught:
        puzzles = ms.generate(count=1000)
    assert (len(puzzles), len(texts(puzzles)), caught[0].filename) == (651, 651, __file__)


@pytest.mark.parametrize("split", ["test=1000", "test=600,train=600"])
def test_an_impossible_split_is_an_error(split):
    with pytest.raises(ms.InputError, match="left for the split"):
        ms.generate(split=split)
