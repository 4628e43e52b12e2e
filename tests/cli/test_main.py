import errno
import subprocess
import sys
import tomllib
from pathlib import Path

from glosso.cli import main


def test_the_version_is_the_projects(capsys):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"glosso {project['project']['version']}\n"


def test_a_reader_that_leaves_early_ends_the_command_quietly(tmp_path):
    (tmp_path / "a.rules").write_text("a > e")
    (tmp_path / "words.txt").write_text("banana\n" * 30_000)
    command = [sys.executable, "-m", "glosso", "evolve", "a.rules", "words.txt"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=tmp_path, stdout=pipe, stderr=pipe) as process:
        assert process.stdout.readline().strip() == b"benene"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


def test_a_full_disk_under_standard_output_is_told(capsys, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(sys.stdout, "write", refuse)
    assert main(["packs", "--game", "ludica", "--json"]) == 2
    assert capsys.readouterr().err == "glosso: The system says: no space left on device.\n"
