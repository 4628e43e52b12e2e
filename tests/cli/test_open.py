import hashlib
from pathlib import Path

import pytest

from glosso import GlossoError
from glosso.cli.open import choose_folder, copy_notebooks
from glosso.files import WEB, shipped


def test_missing_notebooks_are_copied_and_edited_ones_are_left(tmp_path):
    (tmp_path / "start.ipynb").write_text("mine")
    copy_notebooks(tmp_path)
    assert (tmp_path / "start.ipynb").read_text() == "mine"
    game = "glossotechnia.ipynb"
    assert (tmp_path / game).read_bytes() == shipped("notebooks", game).read_bytes()


def test_the_extensions_address_changes_with_its_text():
    """JupyterLab tells browsers to keep an extension's files for a year."""
    folder = WEB / "lab" / "glosso-opener"
    digest = hashlib.sha256((folder / "static" / "opener.js").read_text("utf-8").encode())
    address = f'"static/opener.js?v={digest.hexdigest()[:8]}"'
    assert address in (folder / "package.json").read_text("utf-8")


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(GlossoError, match="--folder"):
        copy_notebooks(tmp_path / "file" / "inside")


def test_the_same_folder_is_opened_from_beside_it_and_from_inside_it(tmp_path, monkeypatch):
    (folder := tmp_path / "glosso-notebooks").mkdir()
    for place in (tmp_path, folder):
        monkeypatch.chdir(place)
        assert choose_folder(None).samefile(folder)


def test_a_tilde_that_the_shell_left_is_the_home_folder():
    assert choose_folder(Path("~/words")) == (Path.home() / "words").resolve()
