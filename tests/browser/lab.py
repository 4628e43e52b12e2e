"""A real JupyterLab on loopback, started as a user starts it, and a Chromium to drive it."""

import contextlib
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request

import psutil

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
]
GLOSSO = (sys.executable, "-m", "glosso", "--no-browser")
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 740}


def find_chromium():
    names = (os.environ.get("GLOSSO_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next((path for name in names if name and (path := shutil.which(name))), None)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def kill_with_children(pid):
    process = psutil.Process(pid)
    for started in [process, *process.children(recursive=True)]:
        with contextlib.suppress(psutil.NoSuchProcess):
            started.kill()


class Lab:
    def __init__(self, home, environment=None, command=GLOSSO):
        self.command = command
        self.environment = environment or {}
        self.home = home
        self.folder = home / "glosso-notebooks"
        self.token = secrets.token_hex(8)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        private = {
            name: str(self.home / name.lower())
            for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
        }
        self.set("@jupyter-widgets/jupyterlab-manager/plugin", saveState=True)
        with (self.home / "lab.log").open("wb") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                cwd=self.home,
                env=os.environ | private | {"JUPYTER_TOKEN": self.token} | self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        for _ in range(600):
            with contextlib.suppress(OSError):
                self.api("status")
                return self
            if self.process.poll() is not None:
                break
            time.sleep(0.1)
        self.process.kill()
        raise RuntimeError((self.home / "lab.log").read_text(encoding="utf-8"))

    def __exit__(self, *_):
        kill_with_children(self.process.pid)
        self.process.wait()

    def set(self, plugin, **settings):
        folder = self.home / "jupyter_config_dir" / "lab" / "user-settings"
        path = folder / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings), encoding="utf-8")

    def page(self, path, method="GET"):
        """The address that a path leads to, and what is there."""
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}/{path}", headers=headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return reply.url, reply.read().decode()

    def api(self, path, method="GET"):
        return json.loads(self.page(f"api/{path}", method)[1] or "null")

    def write_notebook(self, name, *sources):
        cells = [
            {"cell_type": "code", "id": f"cell-{at}", "source": source, "metadata": {}}
            | {"outputs": [], "execution_count": None}
            for at, source in enumerate(sources)
        ]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        notebook = {"cells": cells, "metadata": kernel, "nbformat": 4, "nbformat_minor": 5}
        (self.folder / name).write_text(json.dumps(notebook), encoding="utf-8")

    def open(self, page, notebook):
        workspace = secrets.token_hex(4)
        page.goto(f"{self.url}/lab/workspaces/{workspace}/tree/{notebook}?token={self.token}")
        wait_for_kernel(page)

    def stop_kernels(self):
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")


def wait_for_kernel(page):
    page.get_by_text("(ipykernel) | Idle").wait_for(state="attached", timeout=90_000)


def run_cell(page, number=0):
    page.locator(".jp-NotebookPanel:visible .jp-CodeCell .cm-content").nth(number).click()
    page.keyboard.press("Control+Enter")
