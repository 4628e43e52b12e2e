"""`glosso`: JupyterLab, on the user's own copy of the notebooks."""

from __future__ import annotations

import argparse
import os
import sysconfig
from pathlib import Path

from glosso.cli.arguments import whole_number
from glosso.errors import FileError
from glosso.files import WEB, make_folder_for, read_bytes, reason, shipped, write_whole

START_PAGE = "start.ipynb"
_FOLDER = "glosso-notebooks"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--folder",
        type=Path,
        help=f"where your notebooks, games and languages live (default: ./{_FOLDER})",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--port", type=whole_number(0, 65535), metavar="N")
    parser.add_argument("lab", nargs="*", metavar="-- ARGUMENT", help="passed on to JupyterLab")


def run(args: argparse.Namespace) -> int:
    folder = choose_folder(args.folder)
    copy_notebooks(folder)
    lab = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{START_PAGE}"]
    lab += [f"--LabApp.extra_labextensions_path={WEB / 'lab'}"]
    lab += ["--no-browser"] if args.no_browser else []
    lab += [] if args.port is None else [f"--port={args.port}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # In a container everyone is root.
        lab.append("--allow-root")
    # So that `!glosso` in a cell finds this Glosso, though its environment is not activated.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(argv=[*lab, *args.lab])  # type: ignore[no-untyped-call]
    return 0


def choose_folder(given: Path | None) -> Path:
    """Started inside its own folder, Glosso must not make an empty one there and show that."""
    if given is None:
        return Path.cwd() if Path.cwd().name == _FOLDER else Path(_FOLDER).resolve()
    return Path(os.path.expanduser(given)).resolve()  # noqa: PTH111 (Windows' shells leave a ~)


def copy_notebooks(folder: Path) -> None:
    """Only those that are missing: a notebook that is there is the user's."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        hint = "Choose another with --folder."
        raise FileError(f"The folder cannot be made: {reason(error)}.", str(folder), hint) from None
    originals = shipped("notebooks")
    for notebook in [*originals.glob("*.ipynb"), *originals.glob("lessons/*.ipynb")]:
        if not (copy := folder / notebook.relative_to(originals)).exists():
            make_folder_for(copy)
            write_whole(copy, read_bytes(notebook))
