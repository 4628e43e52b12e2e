"""An environment of its own, with Glosso as pip installs it and no way back to this checkout."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.needs import ENVIRONMENT, need

ROOT = Path(__file__).parents[2]
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

_PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
_OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
# Every Python process of the installation runs this first: the command, the server, each kernel.
_WATCH = """
import os, secrets, sys

secrets.randbits = lambda bits: 1  # A game's seed, so that every run is dealt the same cards.

def watch(event, details):
    if event in ("socket.connect", "socket.getaddrinfo"):
        address = details[1] if event == "socket.connect" else details
        if isinstance(address, tuple) and address[0] not in (None, "localhost", "127.0.0.1", "::1"):
            forbid(address[0])
    elif event == "open" and str(details[0]).startswith(CHECKOUT):
        forbid(details[0])

def forbid(what):
    with open(os.path.join(sys.prefix, "strays.txt"), "a", encoding="utf-8") as file:
        print(ascii(what), file=file)
    raise OSError(f"An installed Glosso must do without {what}.")

sys.addaudithook(watch)
"""


def build_wheel(folder):
    """What to give pip, and the files that it should then install."""
    subprocess.run([*_PIP, "wheel", *_OFFLINE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl")), _shipped_from(ROOT)


def clone(folder):
    need(shutil.which("git") and (ROOT / ".git").exists(), "git, and a clone")
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return f"git+{folder.as_uri()}", _shipped_from(folder)


def _shipped_from(root):
    web = [path.relative_to(root / "glosso") for path in (root / "glosso" / "web").rglob("*.*")]
    data = [path.relative_to(root) for path in (root / "data").rglob("*.*")]
    notebooks = [path.relative_to(root) for path in (root / "notebooks").rglob("*.ipynb")]
    unwanted = {"scripts", ".ipynb_checkpoints"}
    return {path for path in [*web, *data, *notebooks] if not unwanted & set(path.parts)}


class Installation:
    def __init__(self, home, source, locale):
        self.home, self._prefix = home, home / "environment"
        venv.create(self._prefix, symlinks=os.name != "nt")
        places = sysconfig.get_paths("venv", {"base": self._prefix})
        programs, packages = places["scripts"], Path(places["purelib"])
        # Dependencies are borrowed, to save minutes. Python follows no .pth file among them.
        borrowed = os.path.relpath(sysconfig.get_path("purelib"), packages)
        (packages / "dependencies.pth").write_text(borrowed, encoding="utf-8")
        python = shutil.which("python", path=programs)
        install = ["install", "--ignore-installed", "--no-compile", *_OFFLINE, source]
        subprocess.run([*_PIP, "--python", python, *install], check=True)
        checkout = tuple(f"{ROOT / name}{os.sep}" for name in ("glosso", "data", "notebooks"))
        watch = f"CHECKOUT = {checkout!a}{_WATCH}"
        (packages / "sitecustomize.py").write_text(watch, encoding="utf-8")

        self.package = packages / "glosso"
        self.command = shutil.which("glosso", path=programs)
        note = "import pathlib, sys; pathlib.Path('opened').write_text(sys.argv[1], 'utf-8')"
        self.environment = locale | {
            "PATH": programs,  # No Node.
            "PYTHONPATH": "",
            "BROWSER": shlex.join([Path(sys.executable).as_posix(), "-c", note, "%s"]),
            "JUPYTER_PATH": str(ENVIRONMENT / "share" / "jupyter"),
            "JUPYTER_CONFIG_PATH": str(ENVIRONMENT / "etc" / "jupyter"),
            "JUPYTERLAB_DIR": str(ENVIRONMENT / "share" / "jupyter" / "lab"),
        }

    def run(self, program, *arguments):
        environment = os.environ | self.environment
        command = [shutil.which(program, path=environment["PATH"]), *arguments]
        done = subprocess.run(command, cwd=self.home, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    def opened(self):
        """The address that the command has told the user's browser to open, if it has."""
        return _text_if_any(self.home / "opened")

    def strays(self):
        """The hosts, and the files of the checkout, that any of its processes tried to reach."""
        return _text_if_any(self._prefix / "strays.txt").splitlines()


def _text_if_any(path):
    return path.read_text(encoding="utf-8") if path.exists() else ""
