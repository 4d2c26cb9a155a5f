"""Pictures and worksheets are the program's, byte for byte."""

import pickle
import struct
from pathlib import Path

import numpy as np
import pytest

import matchstick as ms
from support import program, records

LOOKS = [
    {},
    {"width": 333, "labels": True, "style": "paper", "upside_down": True},
    {"size": "300x200", "style": "random", "seed": 5, "transparent": True, "caption": "Größer?"},
]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("kind", ["svg", "png", "pdf"])
@pytest.mark.parametrize("look", LOOKS)
def test_a_picture_equals_the_programs(kind, look, tmp_path):
    options = {"base": 16, "glyph": ["7=abcf"], **look}
    program("draw", "F-8=7", output=f"theirs.{kind}", **options)
    picture = ms.draw("F-8=7", output=tmp_path / f"ours.{kind}", **options)
    contents = picture.svg.encode() if kind == "svg" else getattr(picture, kind)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [contents] * 2


def test_pixels_are_a_buffer():
    picture = ms.draw("9-5=4", width=301)
    pixels = np.asarray(picture.pixels)
    assert (pixels.shape, pixels.dtype) == ((picture.height, 301, 4), np.uint8)
    assert struct.unpack(">II", picture.png[16:24]) == (picture.width, picture.height)
    assert pixels[..., 3].min() == 255
    assert pixels[..., 0].mean() > pixels[..., 2].mean()  # wood is more red than blue
    assert not np.array_equal(pixels, ms.draw("9-5=8", width=301).pixels)


def test_a_random_style_takes_a_new_seed():
    assert ms.draw("9-5=4", style="random").svg != ms.draw("9-5=4", style="random").svg
    assert ms.draw("9-5=4", size=(224, 100)).pixels.shape == (100, 224, 4)


def test_a_picture_shows_itself():
    picture = ms.draw("9-5=4", labels=True)
    assert picture._repr_svg_() == picture.svg == pickle.loads(pickle.dumps(picture)).svg
    assert f"{picture}\n" == program("draw", "9-5=4", labels=True)


def test_puzzles_and_answers_draw_themselves(tmp_path):
    puzzle = next(ms.generate(seed=3, allow="tailless"))
    program("solve", puzzle.text, move=1, allow="tailless", output="all.svg", width=400)
    assert puzzle.draw(answers=True, width=400).svg == (tmp_path / "all.svg").read_text()
    answer = puzzle.answers[0]
    assert len({puzzle.draw().svg, answer.draw().svg, answer.draw(arrows=False).svg}) == 3
    assert str(answer.draw()) in program("solve", puzzle.text, move=1, allow="tailless", draw=True)
    with pytest.raises(TypeError, match="'move'"):
        answer.draw(move=2)


def files_in(folder):
    files = {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}
    assert files
    return files


@pytest.mark.parametrize("recipe", [{"count": 300}, {"split": "test=2,train=3"}])
def test_a_data_set_equals_the_programs(recipe, tmp_path):
    printed = program("generate", images="theirs", seed=1, width=64, style="random", **recipe)
    saved = ms.generate(seed=1, **recipe).save_images("ours", width=64, style="random")
    assert saved == printed.count("\n")
    assert files_in(tmp_path / "ours") == files_in(tmp_path / "theirs")
    with pytest.raises(ms.InputError, match="not empty"):
        ms.generate().save_images("ours")
    (tmp_path / "file").touch()
    with pytest.raises(NotADirectoryError, match="file"):
        ms.generate().save_images("file")


def assert_same_sheet(sheet, folder, *arguments, **options):
    listed = records("worksheet", *arguments, output="theirs.pdf", list="-", **options)
    assert [puzzle.to_dict() for puzzle in sheet] == listed
    assert sheet.pdf == (folder / "ours.pdf").read_bytes() == (folder / "theirs.pdf").read_bytes()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"count": 6, "digits": "1..2", "max": 20, "title": "Größer", "paper": "letter"},
        {"count": 4, "sheets": 3, "level": "1..4", "language": "de"},
        {"count": 6, "move": 1, "add": 1, "remove": 2},
    ],
)
def test_a_worksheet_equals_the_programs(options, tmp_path):
    sheet = ms.worksheet("ours.pdf", **options)
    assert_same_sheet(sheet, tmp_path, seed=sheet.seed, **options)


def test_a_worksheet_reads_and_writes_files(tmp_path):
    first = ms.worksheet(list="used.txt", seed=1)
    (tmp_path / "mine.txt").write_text(ms.sheet_texts("es").replace("cerilla", "cerillo"))
    options = {"texts": "mine.txt", "avoid": "used.txt", "seed": 1}
    second = ms.worksheet("ours.pdf", **options)
    assert_same_sheet(second, tmp_path, **options)
    assert second.puzzles == ms.worksheet(avoid=first, seed=1).puzzles != first.puzzles
    with pytest.raises(ms.InputError, match="would replace"):
        ms.worksheet(list="used.txt", **options)


def test_a_worksheet_of_your_own_puzzles(tmp_path):
    (tmp_path / "FILE").write_text("puzzle,action\n6+4=4,\n3-0=5,add 2\n508,largest move 2\n")
    rows = ["6+4=4", ("3-0=5", "add 2"), ("508", "largest move 2")]
    assert_same_sheet(ms.worksheet("ours.pdf", rows), tmp_path, "FILE")


def test_a_failure_leaves_no_file(tmp_path):
    with pytest.raises(ms.InputError, match="only"):
        ms.worksheet("sheet.pdf", count=1000)
    with pytest.raises(ms.InputError, match=r"\.pdf"):
        ms.worksheet("sheet.png")
    with pytest.raises(ms.InputError, match=r"\.svg"):
        ms.draw("1+1=2").save("picture.gif")
    with pytest.raises(FileNotFoundError, match=r"nowhere/picture\.png"):
        ms.draw("1+1=2").save("nowhere/picture.png")
    assert list(tmp_path.iterdir()) == []


def test_a_sheet_and_its_list_appear_together_or_not_at_all(tmp_path, monkeypatch):
    with pytest.raises(FileNotFoundError, match=r"nowhere/used\.txt"):
        ms.worksheet("sheet.pdf", list="nowhere/used.txt", count=1)
    assert list(tmp_path.iterdir()) == []
    replace = Path.replace

    def fail_for_the_list(draft, target):
        if target.name == "used.txt":
            raise PermissionError
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", fail_for_the_list)
    (tmp_path / "old.pdf").write_bytes(b"old")
    for name in ("old.pdf", "new.pdf"):
        with pytest.raises(PermissionError):
            ms.worksheet(name, list="used.txt", count=1)
    assert files_in(tmp_path) == {Path("old.pdf"): b"old"}


def test_a_sheet_never_replaces_an_input(tmp_path):
    (tmp_path / "mine.txt").write_text("6+4=4\n")
    (tmp_path / "link.pdf").symlink_to("mine.txt")
    for options in (
        {"puzzles": "mine.txt", "list": "./mine.txt"},
        {"output": "link.pdf", "avoid": "mine.txt"},
        {"output": "new.pdf", "list": "new.pdf"},
    ):
        with pytest.raises(ms.InputError, match="would replace"):
            ms.worksheet(**options)
    assert set(files_in(tmp_path).values()) == {b"6+4=4\n"}
