import os

import pytest

from glosso import GlossoError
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
