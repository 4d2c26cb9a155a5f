"""Files' names, and files that appear whole and together or not at all."""

from __future__ import annotations

import contextlib
import os
import secrets
from collections.abc import Iterator, Mapping
from pathlib import Path

from ._errors import WrongTypeError


def file_name(name: object) -> str:
    """The name as text, if it is a path."""
    try:
        return os.fsdecode(name)  # type: ignore[arg-type]
    except TypeError:
        raise WrongTypeError(f"a file's name must be a path, not {type(name).__name__}") from None


def is_same_file(one: Path, other: Path) -> bool:
    """Whether both lead to one file, which need not exist yet."""
    both_exist = one.exists() and other.exists()
    return one.samefile(other) if both_exist else one.resolve() == other.resolve()


@contextlib.contextmanager
def _draft(path: Path, contents: bytes) -> Iterator[Path]:
    """The contents under a temporary name, beside the file that they are to replace."""
    draft = path.resolve().with_name(f".matchstick-{secrets.token_hex(8)}")
    try:
        try:
            draft.write_bytes(contents)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None
        yield draft
    finally:
        if draft.exists():
            draft.unlink()


def save_files(files: Mapping[Path, bytes]) -> None:
    """Replaces none until all are complete, and puts the old ones back if a later one fails."""
    streams = [path for path in files if path.exists() and not path.is_file()]
    with contextlib.ExitStack() as drafts, contextlib.ExitStack() as undo:
        new = {p: drafts.enter_context(_draft(p, files[p])) for p in files if p not in streams}
        for path in streams:  # a pipe or a device cannot be replaced, nor can a write be undone
            path.write_bytes(files[path])
        for number, (path, draft) in enumerate(new.items(), start=1):
            target = path.resolve()
            if not target.exists():
                undo.callback(target.unlink, missing_ok=True)
            elif number < len(new):  # after the last, nothing can fail
                undo.callback(drafts.enter_context(_draft(path, path.read_bytes())).replace, target)
            draft.replace(target)
        undo.pop_all()
