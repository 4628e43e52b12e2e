"""Guests reach a table through a real JupyterHub on loopback, with no account."""

import contextlib
import importlib.util
import json
import re
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab, free_port, kill_with_children, run_cell, wait_for_kernel
from tests.browser.player import Player
from tests.needs import ENVIRONMENT, need

PROXY = ENVIRONMENT / "node" / "node_modules" / ".bin" / "configurable-http-proxy"


@pytest.fixture
def hub(browser, tmp_path):
    need(importlib.util.find_spec("jupyterhub") and PROXY.exists(), "JupyterHub, as in .ci/run")
    port, home = free_port(), tmp_path / "ana"
    settings = {
        "JupyterHub": {
            "bind_url": f"http://127.0.0.1:{port}",
            "hub_bind_url": f"http://127.0.0.1:{free_port()}",
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "Authenticator": {"allow_all": True},
        "ConfigurableHTTPProxy": {
            "command": [str(PROXY)],
            "api_url": f"http://127.0.0.1:{free_port()}",
        },
        "SimpleLocalProcessSpawner": {"home_dir_template": str(home)},
        "Spawner": {
            "cmd": [sys.executable, "-m", "jupyterhub.singleuser", "--allow-root"],
            "default_url": "/lab/tree/glosso-notebooks/hub.ipynb",
            "http_timeout": 120,
        },
    }
    (tmp_path / "hub.json").write_text(json.dumps(settings), encoding="utf-8")
    user = Lab(home)
    user.folder.mkdir(parents=True)
    user.write_notebook("hub.ipynb", "import glosso; glosso.glossotechnia(2, seed=4)")
    manual = (Path(__file__).parents[2] / "docs" / "phones.md").read_text(encoding="utf-8")
    enabling = home / ".jupyter" / "jupyter_server_config.d" / "glosso.json"
    enabling.parent.mkdir(parents=True)
    enabling.write_text(re.search(r"```json\n(.*?)```", manual, re.S)[1], encoding="utf-8")

    with (tmp_path / "hub.log").open("wb") as log:
        command = [sys.executable, "-m", "jupyterhub", "-f", "hub.json"]
        process = subprocess.Popen(command, cwd=tmp_path, stdout=log, stderr=log)
    url = f"http://127.0.0.1:{port}"
    try:
        for _ in range(600):
            with contextlib.suppress(OSError):
                urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/hub/api")
                break
            time.sleep(0.1)
        yield url
    finally:
        kill_with_children(process.pid)
        process.wait()


def test_a_guest_reaches_the_table_and_nothing_else(hub, new_page, tmp_path):
    host, phone = new_page(), new_page(phone=True)
    host.goto(hub)
    host.get_by_label("Username").fill("ana")
    host.get_by_label("Password").fill("anything")
    host.get_by_label("Password").press("Enter")
    wait_for_kernel(host)
    run_cell(host)
    host.get_by_role("button", name="Phones", exact=True).click()
    host.get_by_role("button", name="through this Jupyter server").click()
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    room = host.get_by_label("Link: Join the game").input_value()
    assert room.startswith(f"{hub}/user/ana/glosso/#")

    phone.goto(room)
    phone.get_by_label("Your name").fill("Ben")
    phone.get_by_role("button", name="Join").tap()
    Player(phone).play_until("coin")
    token = phone.url.partition("#")[2]

    def status(path, **settings):
        return phone.request.get(f"{hub}/user/ana/{path}", max_redirects=0, **settings).status

    for path in ("api/contents", "api/kernels", "lab", "files/glosso-notebooks/hub.ipynb"):
        assert status(path) in (302, 403)
        assert status(path, headers={"Authorization": f"token {token}"}) in (302, 403)
    assert status("glosso/page.js") == 200
    assert status("glosso/..%2F..%2Fpyproject.toml") == 404
    assert token not in (tmp_path / "hub.log").read_text(encoding="utf-8")

    phone.goto(f"{room.partition('#')[0]}#{token[:-2]}xx")
    expect(phone.locator(".g-offline")).to_contain_text("not valid")
