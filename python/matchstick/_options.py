"""From keywords to the text of the library's options, and to the engines that are made of those.

Only the library reads an option. Here a value is just written as text, by the option's kind.
"""

from __future__ import annotations

import functools
import itertools
import operator
import os
import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import Any, SupportsIndex, TypeAlias

from . import _native
from ._errors import InputError, LimitError, WrongTypeError

# True stands for a flag, and a tuple for an option that is given several times.
Value: TypeAlias = int | str | tuple[str, ...]
Keywords: TypeAlias = Mapping[str, object]

_SEPARATORS = {"range": "..", "shard": "/", "size": "x"}
_MOST_ITEMS = 1000


@functools.cache
def kinds(topics: int) -> dict[str, str]:
    """The keywords of some topics, each with its kind."""
    options = [*_native.options(), ("task", _native.RULES, "text")]
    return {name.replace("-", "_"): kind for name, topic, kind in options if topic & topics}


def wrong_type(name: str, wanted: str, value: object) -> WrongTypeError:
    """The error to raise."""
    return WrongTypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def integer(value: object, name: str) -> int:
    """The value as a Python int, if it is any kind of integer."""
    try:
        return int(operator.index(value))  # type: ignore[arg-type]
    except TypeError:
        raise wrong_type(name, "an integer", value) from None


def file_name(name: object) -> str:
    """The name as text, if it is a path."""
    try:
        return os.fsdecode(name)  # type: ignore[arg-type]
    except TypeError:
        raise wrong_type("a file's name", "a path", name) from None


def is_collection(value: object) -> bool:
    """Text is not one, nor is NumPy's array of no dimensions."""
    return (
        hasattr(value, "__iter__")
        and not isinstance(value, (str, bytes, bytearray))
        and getattr(value, "ndim", 1) > 0
    )


def choose_seed(seed: SupportsIndex | None) -> int:
    """The seed, or a new one that is short enough to type."""
    return secrets.randbits(32) if seed is None else integer(seed, "seed")


def with_seed(look: Keywords) -> Keywords:
    """The keywords of a picture, with a new seed if its style needs one."""
    is_random = isinstance(style := look.get("style"), str) and style.lower() == "random"
    return {**look, "seed": choose_seed(None)} if is_random and look.get("seed") is None else look


def _number(name: str, value: object) -> int:
    number = integer(value, name)
    if number.bit_length() > 10_000:  # Python refuses to print much longer ones
        raise LimitError(f"{name} has too many digits", option=name)
    return number


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    return str.__str__(value)


def _items(name: str, value: Any) -> list[Any]:
    """Those of a collection, or else the value alone."""
    items = list(itertools.islice(value, _MOST_ITEMS + 1)) if is_collection(value) else [value]
    if len(items) > _MOST_ITEMS:
        raise InputError(f"{name} has too many items", option=name)
    return items


def _numbers(name: str, kind: str, value: object) -> str:
    if isinstance(value, range):
        if value.step != 1 or not value:
            raise InputError(f"{name} must be a range that is not empty, in steps of 1")
        value = value[0], value[-1]
    numbers = [str(_number(name, item)) for item in _items(name, value)]
    if len(numbers) != 2 and (kind != "range" or is_collection(value)):
        raise WrongTypeError(f"{name} must be a pair of integers")
    return _SEPARATORS[kind].join(numbers)


def _assignment(name: str, key: object, value: object) -> str:
    """An item of a mapping, as in 7=abcf or test=200. A digit above 9 is written as a letter."""
    form = "X" if name in {"glyph", "cost"} else "d"
    left = key if isinstance(key, str) else format(_number(f"a key of {name}", key), form)
    if "=" in left:
        raise InputError(f"a key of {name} cannot hold =", option=name)
    return f"{left}={value if isinstance(value, str) else _number(name, value)}"


def option_value(name: str, kind: str, value: Any) -> Value:
    """A keyword's value in the one form that is kept and compared."""
    if kind == "flag":
        if is_collection(value) or isinstance(value, (str, float)):  # "false" would be true
            raise wrong_type(name, "True or False", value)
        return bool(value)
    if kind == "number":
        return _number(name, value)
    if kind == "file":
        return tuple(map(file_name, _items(name, value)))
    if kind in _SEPARATORS and not isinstance(value, str):
        return _numbers(name, kind, value)
    if kind in {"texts", "splits"} and isinstance(value, Mapping):
        value = [_assignment(name, *item) for item in value.items()]
        value = ",".join(value) if kind == "splits" else value
    if kind == "texts":
        return tuple([_text(name, item) for item in _items(name, value)])
    return _text(name, value)


def to_options(topics: int, keywords: Keywords, task: str = "") -> dict[str, Value]:
    """The keywords that are given. None leaves a default, and so does a flag's False."""
    known, options = kinds(topics), {}
    for name, value in keywords.items():
        if name not in known:
            raise WrongTypeError(f"unexpected keyword {name!r}")
        if value is not None and (option := option_value(name, known[name], value)) is not False:
            options[name] = option
    words = f"{options.get('task', '')} {task}".lower().replace("-", "_").split()
    for name in words:
        if known.get(name) == "flag" and name not in options and keywords.get(name) is not None:
            raise InputError(f"{name}=False contradicts the task; drop it", option=name)
    return options


class Engine(_native.Engine):
    """Options that the library has read, with its calls as methods.

    `task` is a puzzle's own. `files` are the contents of the files that the options name, so that
    an engine means the same later and in another process. `avoided` are more equations to avoid.
    """

    topics: int
    options: Mapping[str, Value]
    task: str
    files: Mapping[str, bytes]
    avoided: tuple[str, ...] | None

    def __new__(
        cls,
        topics: int,
        options: Mapping[str, Value],
        task: str = "",
        files: Mapping[str, bytes] = {},
        avoided: tuple[str, ...] | None = None,
    ) -> Engine:
        words: list[str | bytes] = []
        for name, value in sorted(options.items(), key=lambda item: item[0] == "task"):
            for text in value if isinstance(value, tuple) else [str(value)]:
                is_file = kinds(topics)[name] == "file"
                words += [name.replace("_", "-"), os.fsencode(text) if is_file else text]
        words += ["task", task] if task else []
        contents = tuple(part for name in files for part in (os.fsencode(name), files[name]))
        self = super().__new__(cls, topics, tuple(words), contents, avoided)
        self.topics, self.options, self.task = topics, options, task
        self.files, self.avoided = files, avoided
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Engine, (self.topics, self.options, self.task, self.files, self.avoided)


class _NotPlainError(Exception):
    """A value is no safe key for a cache: it may change, or hold a float that equals an int."""


def engines(topics: int, kept: int) -> Callable[[Keywords, str], Engine]:
    """Makes engines from keywords and a task, and keeps the last few with all that they derived."""

    @functools.lru_cache(kept)
    def for_options(items: Iterable[tuple[str, Value]], task: str) -> Engine:
        return Engine(topics, dict(items), task)

    @functools.lru_cache(kept, typed=True)
    def for_plain(task: str, /, **keywords: object) -> Engine:
        if not all(
            each is None or type(each) in {bool, int, str, range} for each in keywords.values()
        ):
            raise _NotPlainError
        return Engine(topics, to_options(topics, keywords, task), task)

    def engine_for(keywords: Keywords, task: str) -> Engine:
        try:
            return for_plain(task, **keywords)
        except (_NotPlainError, TypeError):  # a list has no hash
            pass
        return for_options(tuple(to_options(topics, keywords, task).items()), task)

    return engine_for
