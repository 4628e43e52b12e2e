import os
import subprocess
import sysconfig
import venv
from pathlib import Path

import start


def test_a_clone_with_accents_in_its_path_is_found_under_an_ascii_locale(tmp_path):
    project = tmp_path.resolve() / "Zoë’s año"
    environment = project / ".venv"
    venv.create(environment, symlinks=os.name != "nt")
    (project / "marker.py").write_text("print('found')", encoding="utf-8")
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": environment}))
    (packages / "_editable_impl_glosso.pth").write_text(str(project), encoding="utf-8")
    start.point_relatively(environment, project)
    command = [environment / start.PYTHON.relative_to(start.ENVIRONMENT), "-c", "import marker"]
    printed = subprocess.check_output(command, cwd=tmp_path, env=os.environ | {"LC_ALL": "C"})
    assert printed.strip() == b"found"


def test_pip_runs_again_only_for_a_new_extra_or_new_requirements(tmp_path, monkeypatch):
    requirements, runs = tmp_path / "pyproject.toml", []
    requirements.write_bytes((start.ROOT / "pyproject.toml").read_bytes())
    for name in ("ROOT", "ENVIRONMENT"):
        monkeypatch.setattr(start, name, tmp_path)

    def run(command, **_):
        runs.append(command)
        return subprocess.CompletedProcess(command, 0)

    def installs(*extras):
        runs.clear()
        start.install(*extras)
        return any("install" in command for command in runs)

    monkeypatch.setattr(subprocess, "run", run)
    asked = [("pdf",), ("pdf",), ("pdf", "test"), ("pdf",)]
    assert [installs(*extras) for extras in asked] == [True, False, True, False]
    requirements.write_bytes(requirements.read_bytes() + b"\n")
    assert installs("pdf")
