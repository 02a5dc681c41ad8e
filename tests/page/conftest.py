import io
import json
import urllib.request
from contextlib import ExitStack
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from larpbadge import language
from larpbadge.desk.server import Desk
from larpbadge.game.folder import create_game, open_game
from larpbadge.usb import ports
from scripts.chromium import chromium

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Refused(Exception):
    pass


class Master:
    """Runs a desk, and asks of it what the page asks."""

    def __init__(self, folder, stack):
        self.library, self.folder = folder / "games", folder / "Осенняя игра"
        self._stack = stack

    def start(self, folder=None, named=(), port=0):
        self._stack.close()
        self.served = self._stack.enter_context(Desk(folder, named, http_port=port)).page
        self.url = self.served.url

    def stop(self):
        self._stack.close()

    def with_game(self, rules="both"):
        self.start(create_game(self.folder, rules, "en").path)
        return self

    @property
    def game(self):
        return open_game(self.folder)

    def send(self, path, data=None, headers=None):
        headers = {"X-Token": self.served.token, "X-Redraw": "1", **(headers or {})}
        try:
            with DIRECT.open(urllib.request.Request(self.url + path, data, headers)) as answer:
                return answer.read()
        except HTTPError as error:
            with error:
                raise Refused(error.code, error.read().decode()) from None

    def see(self, path):
        return self.send(path).decode()

    def call(self, name, **body):
        return json.loads(self.send(f"api/{name}", json.dumps(body).encode()))

    def give(self, call, name, data, **headers):
        boundary, form = encode_multipart({"file": FileStorage(io.BytesIO(data), name)})
        headers["Content-Type"] = f"multipart/form-data; boundary={boundary}"
        return json.loads(self.send(f"api/{call}", form, headers))


@pytest.fixture
def master(tmp_path, monkeypatch):
    monkeypatch.setenv("LARPBADGE_GAMES", str(tmp_path / "games"))
    monkeypatch.setattr(ports.list_ports, "comports", list)  # never this computer's own devices
    language.use("en")
    with ExitStack() as stack:
        yield Master(tmp_path, stack)
    language.use(None)


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert not errors
