"""Solving, grading and generating, against the program."""

import pickle

import numpy as np
import pytest

import matchstick as ms
from support import program, records

PUZZLES = ["6+4=4", "3-0=5", "4-4=7", "12*3=81", "111=8", "8+8=8", "59+12=98"]
RULES = [
    {},
    {"move": 1},
    {"move": "1..2", "allow": ["negative", "insert"]},
    {"add": 2, "signs": "+-*/", "fixed_equals": True},
    {"remove": "1..3", "glyph": ["7=abcf"], "allow": "leading-zeros,tailless"},
    {"move": "1..2", "fixed_signs": True},
    {"move": 2, "chains": True, "recast": True, "allow": "append"},
    {"move": "0..1", "upside_down": True},
]
RECIPES = [
    {"count": 10, "seed": 7},
    {"seed": 2**64 - 1, "level": 2},
    {"seed": 0, "level": "3..4", "digits": "1..2", "max": 30, "unique": True},
    {"seed": 5, "terms": 3, "add": 1, "matches": 24, "signs": "+*"},
    {"all": True, "airtight": True},
    {"all": True, "shard": "2/5"},
    {"seed": 3, "roman": True, "distinct": True},
    {"seed": 3, "balance": "signs"},
    {"seed": 3, "split": "test=3,train=9", "balance": "level"},
]


@pytest.mark.parametrize("rules", RULES)
def test_answers_equal_the_programs(rules):
    wanted = records("solve", "-", given="\n".join(PUZZLES), **rules)
    assert any(record["answers"] for record in wanted)
    for puzzle, record in zip(PUZZLES, wanted, strict=True):
        answers = ms.solve(puzzle, **rules)
        assert [answer.to_dict() for answer in answers] == record["answers"]
        for answer, known in zip(answers, record["answers"], strict=True):
            assert {name: getattr(answer, name) for name in known} == known
            assert ms.grade(puzzle, answer, **rules)


@pytest.mark.parametrize(
    ("puzzle", "rules"),
    [
        ("VI=IV-III", {"allow": "slide"}),
        ("[abcf]+1=8", {}),
        ("508", {"move": 2, "largest": True}),
        ("8" * 900, {"remove": 700, "smallest": True}),
    ],
)
def test_other_kinds_of_puzzle(puzzle, rules):
    (record,) = records("solve", puzzle, **rules)
    assert [answer.to_dict() for answer in ms.solve(puzzle, **rules)] == record["answers"] != []


def test_an_answer():
    first, second = ms.solve(" 6 + 4 = 4 ", move=1)
    assert (first.text, first.matches, first.level, first.puzzle) == ("0+4=4", 1, 1, "6+4=4")
    assert (str(second), second.taken, second.laid) == ("8-4=4", ["1h"], ["0b"])
    assert len({first, second, *ms.solve("6+4=4")}) == 2
    assert pickle.loads(pickle.dumps(second)).taken == ["1h"]
    with pytest.raises(AttributeError):
        first.text = "1+1=2"


@pytest.mark.parametrize("span", [(1, 2), [1, 2], range(1, 3), np.array([1, 2])])
def test_ways_to_write_a_range(span):
    assert ms.solve("9+3=5", move=span) == ms.solve("9+3=5", move="1..2") != ms.solve("9+3=5")


def test_none_leaves_a_default():
    assert ms.solve("6+4=4", move=None, add=1, allow=None) == ms.solve("6+4=4", add=np.int8(1))


def test_hint():
    assert ms.solve("4-4=7", move=1) == []
    tricks = ms.hint("4-4=7", move=1)
    assert ms.solve("4-4=7", move=1, allow=tricks)
    assert ms.hint("6+4=4") == []


@pytest.mark.parametrize(
    "reply", ["8-4=4", "9-4=4", "1+1=2", "no idea", "8 - 4 = 4", "1h>0b", "0b>1h"]
)
def test_grades_equal_the_programs(reply):
    (record,) = records("grade", "6+4=4", reply, move=1, statuses=(0, 1))
    grade = ms.grade("6+4=4", reply, move=1)
    assert (grade.verdict, grade.reason) == (record["verdict"], record.get("reason"))
    assert bool(grade) == (grade.verdict == "correct")


def test_the_answer_is_found_in_free_text():
    reply = r"I tried 9-5=4. So it is \boxed{8 - 4 = 4}."
    assert ms.grade("6+4=4", reply, move=1, extract=True) == ms.Grade("correct", None, "8-4=4")
    assert ms.grade("6+4=4", reply, move=1).verdict == "unreadable"


@pytest.mark.parametrize("reply", ["", "8-4=4\0 or not", "8-4=4\ud800", "=" * 10**5])
def test_any_text_has_a_verdict(reply):
    assert not ms.grade("6+4=4", reply)


@pytest.mark.parametrize("recipe", RECIPES)
def test_generated_puzzles_equal_the_programs(recipe):
    puzzles, wanted = list(ms.generate(**recipe)), records("generate", **recipe)
    assert [puzzle.to_dict() for puzzle in puzzles] == wanted
    assert [(p.text, p.level, [a.text for a in p.answers]) for p in puzzles] == [
        (r["puzzle"], r["level"], [a["text"] for a in r["answers"]]) for r in wanted
    ]


def test_a_new_seed_can_be_repeated():
    puzzles = ms.generate(digits=3)
    assert list(puzzles) == list(ms.generate(digits=3, seed=puzzles.seed))
    assert list(ms.generate(digits=3)) != list(ms.generate(digits=3))


def test_too_few_puzzles_are_given_with_a_warning():
    with pytest.warns(ms.TooFewWarning, match="651"):
        puzzles = list(ms.generate(count=1000, seed=1))
    printed = program("generate", count=1000, seed=1, statuses=(1,)).splitlines()
    assert [puzzle.text for puzzle in puzzles] == [line.split()[0] for line in printed]


def test_splits_may_be_a_mapping():
    puzzles = list(ms.generate(seed=1, split={"test": 1, "train": np.int8(2)}))
    assert [puzzle.split for puzzle in puzzles] == ["test", "train", "train"]
    assert [puzzle.split for puzzle in ms.generate(split={1: 1, 10: 1})] == ["1", "10"]


def test_a_leak_between_splits_shows():
    test, train = (set(ms.generate(seed=1, split={name: 3})) for name in ("test", "train"))
    assert len(test & train) == 3


def test_avoid_takes_puzzles_equations_and_files(tmp_path):
    recipe = {"count": 60, "seed": 1}
    used, text, lines = list(ms.generate(**recipe)), tmp_path / "a.txt", tmp_path / "a.jsonl"
    text.write_text(program("generate", **recipe))
    lines.write_text(program("generate", format="json", **recipe))
    wanted = records("generate", avoid=text, **recipe)
    equations = [str(each) for puzzle in used for each in (puzzle, *puzzle.answers)]
    for avoid in (used, ms.generate(**recipe), equations, text, str(lines), [text, used[0]]):
        assert [puzzle.to_dict() for puzzle in ms.generate(avoid=avoid, **recipe)] == wanted
    assert len(pickle.dumps(next(ms.generate(avoid=used)))) < 600
    text.write_text("1+1=3\t1+1=2\n{]\n")
    with pytest.raises(ms.InputError, match="line 2"):
        ms.generate(avoid=text)
