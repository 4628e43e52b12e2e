import os
from contextlib import nullcontext
from pathlib import Path

import pytest

from glosso import GlossoError, files
from glosso.files import read_text, write_whole


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    (tmp_path / "a").write_bytes(f"ʃa{ending}ŋo".encode(encoding))
    assert read_text(tmp_path / "a") == "ʃa\nŋo"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"a\n\xe9", "line 2: The byte 0xE9"),
        (b"a\n\n\0", "line 3: This is not text"),
        (b"x" * 99, "limit"),
    ],
)
def test_unreadable_text_is_placed(tmp_path, data, message):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(GlossoError, match=message):
        read_text(tmp_path / "a", limit=50)


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    write_whole(tmp_path / "a", "old")

    def fail(file):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(GlossoError, match="no space left"):
        write_whole(tmp_path / "a", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    try:
        write_whole(pipe, "keno\n")
        assert pipe.is_fifo() and os.read(reader, 99) == b"keno\n"
    finally:
        os.close(reader)


@pytest.mark.parametrize("refusals", [2, 99])
def test_on_windows_a_file_that_is_open_elsewhere_is_waited_for(tmp_path, monkeypatch, refusals):
    path, answers, replace = tmp_path / "marks.csv", [False] * refusals, Path.replace
    path.write_text("old")

    def locked(draft, target):
        if answers and not answers.pop():
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(files, "_LOCKS_OPEN_FILES", True)
    monkeypatch.setattr(files, "_PAUSES", (0, 0, 0))
    monkeypatch.setattr(Path, "replace", locked)
    with nullcontext() if refusals == 2 else pytest.raises(GlossoError, match="close it there"):
        write_whole(path, "new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["new" if refusals == 2 else "old"]
