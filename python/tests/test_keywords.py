"""Keywords are the library's options: their names, types and texts, and how errors name them."""

import collections.abc
import itertools
import os
import pickle
import re
import typing
import warnings

import pytest

import matchstick as ms
from matchstick import _native, _options
from support import ROOT

RULES = _native.RULES | _native.THREADS
TOPICS = {
    ms.Digits: _native.DIGITS,
    ms.GameRules: _native.GAME | _native.THREADS,
    ms.Rules: RULES,
    ms.PuzzleRules: RULES | _native.TWISTS,
    ms.Selection: RULES | _native.RECIPE,
    ms.Recipe: RULES | _native.RECIPE | _native.PARTS,
    ms.Look: _native.PICTURE,
    ms.Drawing: _native.DIGITS | _native.PICTURE | _native.TURNING,
    ms.SheetOptions: RULES | _native.TWISTS | _native.RECIPE | _native.SHEET,
}
MANY = {str, collections.abc.Iterable}
TYPES_OF_KIND = {
    "flag": [{bool}],
    "number": [{typing.SupportsIndex}],
    "range": [{typing.SupportsIndex, range, tuple, str}],
    "shard": [{tuple, str}],
    "size": [{tuple, str}],
    "splits": [{collections.abc.Mapping, str}],
    "text": [{str}, {typing.Literal}],
    "texts": [MANY, MANY | {collections.abc.Mapping}],
    "file": [{str, os.PathLike}, {object}],
}


@pytest.mark.parametrize("keywords", TOPICS)
def test_every_option_is_annotated_by_its_kind_and_documented(keywords):
    kinds, hints = _options.kinds(TOPICS[keywords]), typing.get_type_hints(keywords)
    assert hints.keys() == kinds.keys() != set()
    for name, hint in hints.items():
        types = {typing.get_origin(each) or each for each in typing.get_args(hint) or [hint]}
        assert types - {type(None)} in TYPES_OF_KIND[kinds[name]], name
    page = (ROOT / "docs" / "python.md").read_text()
    assert [name for name in [*kinds, keywords.__name__] if f"`{name}`" not in page] == []


def test_text_is_read_as_the_program_reads_it():
    assert len(ms.generate(split="a=1e1", seed=1)) == 10
    wanted = ms.solve("9+3=5", move=(1, 3))
    assert len(wanted) > len(ms.solve("9+3=5", move=2))
    for text in ("1..3", "1-3", "1\N{EN DASH}3", "1~3"):
        assert ms.solve("9+3=5", move=text) == wanted
    assert (
        ms.Game().equations(30, shard="2/1e1").ranks == ms.Game().equations(30, shard=(2, 10)).ranks
    )


def test_an_error_has_the_parts_of_the_failure():
    with pytest.raises(ms.InputError) as caught:
        ms.solve("6+4=4", move="3-1")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.key, error.option, error.line) == ("backwards", "move", None)


SAMPLES = {
    "flag": [True],
    "number": [0, 2, 10**6],
    "range": [0, 2, 11],
    "shard": ["1/2", "3/2"],
    "size": ["99x99", "1"],
    "splits": ["a=1", "a=1,A=1"],
    "text": ["*", "level", "largest move 1"],
    "texts": ["slide", "7=bc", "x"],
    "file": [],
}
CALLS = {
    "ms.count(20, **given)": ms.GameRules,
    "ms.Game(**given).smallest(20, multiple_of=3)": ms.GameRules,
    "ms.Game(**given).equations(20, sort=True)": ms.GameRules,
    "ms.solve('6+4=4', **given)": ms.PuzzleRules,
    "ms.solve('508', **given)": ms.PuzzleRules,
    "ms.solve('XI+I=X', **given)": ms.PuzzleRules,
    "ms.grade('4-4=7', '11-4=7', **given).reason": ms.PuzzleRules,
    "ms.grade('6+4=4', '8=8=8', **given).reason": ms.PuzzleRules,
    "ms.draw('1=1', **given)": ms.Drawing,
    "ms.generate(**{'all': True, **given})": ms.Recipe,
    "ms.worksheet(puzzles=['1=8'], **given)": ms.SheetOptions,
}


@pytest.mark.parametrize("call", CALLS)
def test_no_message_names_an_option_as_the_shell_does(call):
    kinds = _options.kinds(TOPICS[CALLS[call]])
    values = [(name, value) for name in kinds for value in SAMPLES[kinds[name]]]
    code, messages = compile(call, call, "eval"), set()
    for pair in itertools.combinations_with_replacement(values, 2):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                result = eval(code, {"ms": ms, "given": dict(pair)})
            messages.add(result if isinstance(result, str) else "")
        except (ms.InputError, ms.TooFewWarning) as error:
            messages.add(str(error))
    assert len(messages) > 10
    dashed = [name.replace("_", "-") for name in kinds if "_" in name]
    shell = re.compile("|".join(["--[a-z]", *dashed]))
    # A task is quoted in its own words.
    unquoted = (re.sub(r"'.*?'", "", message) for message in messages)
    assert [message for message in unquoted if shell.search(message)] == []


@pytest.mark.parametrize("keyword", ["avoid", "puzzles"])
def test_no_error_in_a_table_names_a_flag(keyword, tmp_path):
    tables = [
        "a,b\n6+4=4,3+3=8\n",
        "puzzle,puzzle\n6+4=4,3+3=8\n",
        "puzzle,task,action\n6+4=4,move 1,add 1\n",
        "puzzle,answer,answers\n6+4=4,0+4=4,8-4=4\n",
        "1,6+4=4\n",
        "6+4=4,3+3=8\n",
        '{"q": "6+4=4"}\n',
    ]
    messages = set()
    for text, column in itertools.product(tables, [None, "c", "9", "task=c", "reply=b"]):
        (tmp_path / "table").write_text(text)
        try:
            ms.worksheet(column=column, **{keyword: tmp_path / "table"})
        except ms.InputError as error:
            messages.add(str(error))
    assert len(messages) > 5
    assert [message for message in messages if "--" in message] == []
