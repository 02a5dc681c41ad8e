"""Another site open in the browser can neither read our page's token nor call it."""

import http.client
import json
from contextlib import closing

import pytest

from larpbadge.errors import Refusal
from larpbadge.loopback import LocalPage


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    (folder / "index.html").write_text("token {{token}}", encoding="utf-8")
    (folder / "server.py").write_text("not for the browser", encoding="utf-8")

    def refuse(_):
        raise Refusal("not today")

    with LocalPage(folder, {"echo": lambda asked: asked, "refuse": refuse}) as served:
        yield served


def request(page, method, path, body=None, **headers):
    with closing(http.client.HTTPConnection(page.hosts[0], timeout=10)) as connection:
        connection.request(method, path, body, {"X-Token": page.token, **headers})
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def test_our_own_page_gets_the_token_and_can_call(page):
    status, body, headers = request(page, "GET", "/")
    assert (status, body) == (200, f"token {page.token}")
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    origin = page.url.rstrip("/")
    assert request(page, "POST", "/api/echo", '{"a": 1}', Origin=origin)[:2] == (200, '{"a": 1}')


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Token": ""},
        {"X-Token": "guéss"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
    ],
)
def test_a_call_from_elsewhere_is_refused(page, headers):
    assert request(page, "POST", "/api/echo", "{}", **headers)[0] == 403


def test_a_rebound_name_is_not_given_the_token(page):
    status, body, _ = request(page, "GET", "/", Host="rebound.example")
    assert status == 403
    assert page.token not in body


@pytest.mark.parametrize("path", ["/server.py", "/../index.html", "/api/echo"])
def test_only_the_pages_files_are_served(page, path):
    assert request(page, "GET", path)[0] == 404


def test_a_bad_call_gets_a_message(page):
    assert request(page, "POST", "/api/echo", "[")[0] == 400
    status, body, _ = request(page, "POST", "/api/refuse")
    assert (status, json.loads(body)) == (400, {"error": "not today"})
