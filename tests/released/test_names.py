"""docs/reference.md lists the public names, and calls made against a release keep working."""

import inspect
import re
import subprocess
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pytest

from glosso import Language
from glosso.cli import main

ROOT = Path(__file__).parents[2]
RELEASED = Path(__file__).with_name("parameters.txt")
"""Each call of the releases so far, with its parameters. Those after `*` go by name only."""


def listed():
    names = defaultdict(set)
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    for module, cell in re.findall(r"^\| `(glosso[\w.]*)` \| (`.*?) \|", page, re.M):
        names[module] |= set(re.findall(r"\w+", cell))
    return names


@pytest.mark.parametrize("module", listed())
def test_a_module_exports_what_is_listed_and_no_more(module):
    imported = import_module(module)
    assert set(imported.__all__) == listed()[module]
    assert all(hasattr(imported, name) for name in imported.__all__)


def test_the_manual_and_the_notebooks_import_only_public_names():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("notebooks/**/*.ipynb")]:
        text = page.read_text(encoding="utf-8")
        for module, names in re.findall(r"from (glosso[\w.]*) import ([\w, ]+)", text):
            for name in re.findall(r"\w+", names):
                assert name in listed()[module] or f"{module}.{name}" in listed(), page.name


def test_every_released_call_still_takes_its_arguments():
    for line in RELEASED.read_text(encoding="utf-8").splitlines():
        module, path, *parameters = line.split()
        call = Language() if module == "Language()" else import_module(module)
        for name in path.split("."):
            call = getattr(call, name)
        signature = inspect.signature(call)
        in_order = parameters[: parameters.index("*")]
        assert list(signature.parameters)[: len(in_order)] == in_order, line
        signature.bind(*in_order, **dict.fromkeys(parameters[len(in_order) + 1 :]))


def test_every_listed_call_is_among_the_released():
    released = {tuple(line.split()[:2]) for line in RELEASED.read_text("utf-8").splitlines()}
    for module, names in listed().items():
        calls = (name for name in names if inspect.isfunction(getattr(import_module(module), name)))
        assert {(module, name) for name in calls} <= released


def test_every_released_command_still_takes_its_flags(capsys):
    for line in RELEASED.with_name("commands.txt").read_text(encoding="utf-8").splitlines():
        command, *flags = line.split()
        with pytest.raises(SystemExit):
            main([command, "--help"])
        assert set(flags) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out)), command


def test_the_packages_are_reached_from_a_bare_import():
    code = "import glosso; glosso.analysis.ancestors, glosso.formats.load, glosso.phonology.sound"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)
