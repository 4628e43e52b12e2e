"""Set Glosso up in a private environment, then open it (`start.py`) or test it (`start.py test`).

Needs only Python and pip, and installs nothing outside the folder `.venv` beside this file.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PANPHON_IMPORTS = ["pyyaml", "regex", "unicodecsv"]


def works(*command: "str | Path") -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def find_pip() -> "list[str | Path]":
    """The environment's own pip; or, where Python ships without one to give (Debian), ours."""
    if not works(PYTHON, "-c", ""):
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
    if works(PYTHON, "-m", "pip", "--version") or works(PYTHON, "-m", "ensurepip"):
        return [PYTHON, "-m", "pip"]
    for pip in ([sys.executable, "-m", "pip"], ["pip3"], ["pip"]):
        if works(*pip, "--python", PYTHON, "--version"):
            return [*pip, "--python", PYTHON]
    sys.exit("Glosso needs pip 22.3 or later. On Debian or Ubuntu: sudo apt install python3-venv")


def install_steps(*extras: str) -> "list[list[str]]":
    """panphon comes without `editdistance`, which Glosso never uses and may need a compiler."""
    import tomllib  # Not at the top, where an older Python would fail before being told why.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = list(project["dependencies"])
    for extra in extras:
        wanted += project["optional-dependencies"][extra]
    panphon = next(name for name in wanted if name.startswith("panphon"))
    wanted.remove(panphon)
    return [[*wanted, *PANPHON_IMPORTS], ["--no-deps", panphon, "--editable", "."]]


def point_relatively(environment: Path, project: Path) -> None:
    """Python 3.11 reads the project's path in the locale's encoding, which may lack its accents."""
    packages = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    for pointer in environment.glob(f"{packages}/*glosso*.pth"):
        pointer.write_text(os.path.relpath(project, pointer.parent.resolve()), encoding="utf-8")


def install(*extras: str) -> None:
    """Only for a new extra, or when the project's requirements or its place have changed."""
    stamp = ENVIRONMENT / "installed"
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    done = stamp.read_text(encoding="utf-8").split() if stamp.is_file() else []
    if {project, *extras} <= set(done) and works(PYTHON, "-c", ""):
        return
    print("Setting Glosso up. The first time, this takes a few minutes.", flush=True)
    pip = [
        *find_pip(),
        "install",
        "--quiet",
        "--no-compile",
        "--disable-pip-version-check",
        "--no-warn-conflicts",
    ]
    for step in install_steps(*extras):
        if subprocess.run([*pip, *step], cwd=ROOT).returncode != 0:
            sys.exit("Setting up failed; pip gives the reason above. Mend that and run this again.")
    point_relatively(ENVIRONMENT, ROOT)
    stamp.write_text(" ".join([project, *extras]), encoding="utf-8")


def run(*arguments: str, folder: "Path | None" = None) -> int:
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    if os.name != "nt":
        os.chdir(folder or Path.cwd())
        os.execv(PYTHON, [str(PYTHON), *arguments])
    with subprocess.Popen([PYTHON, *arguments], cwd=folder) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue  # The program has had the same Ctrl-C, and decides for itself.


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is how an older Python is told)
        sys.exit(f"Glosso needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if sys.getfilesystemencoding() == "ascii":  # venv and Jupyter would fail in a folder “Zoë”.
        os.environ["PYTHONUTF8"] = "1"
        os.execv(sys.executable, [sys.executable, "-X", "utf8", __file__, *arguments])
    if arguments[:1] == ["test"]:
        install("speech", "pdf", "test")
        workers = ["-n", "2", "--dist", "loadscope", "--no-loadscope-reorder"]
        return run("-m", "pytest", *workers, *arguments[1:], folder=ROOT)
    install("speech", "pdf")
    return run("-m", "glosso", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
