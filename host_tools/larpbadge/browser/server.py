"""Serves a site's files to this computer alone: inside the desk, or as the demo's page."""

import signal
import threading
import time
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from pathlib import PurePosixPath

from flask import Flask, Response, abort

from larpbadge.browser import site
from larpbadge.browser.flash import Files
from larpbadge.language import _
from larpbadge.loopback import TYPES, LocalPage


def response(files: Files, name: str) -> Response:
    """One of the files, with the policy that lets it run in a frame of the same server."""
    if name not in files:
        abort(HTTPStatus.NOT_FOUND)
    return Response(
        files[name],
        content_type=TYPES.get(PurePosixPath(name).suffix, "text/plain; charset=utf-8"),
        headers={"Content-Security-Policy": f"{site.POLICY}; frame-ancestors 'self'"},
    )


def show(files: Files, browser: bool) -> None:
    """Serve the site until Ctrl-C."""

    def add_routes(app: Flask) -> None:
        app.add_url_rule("/", "first", lambda: response(files, site.FIRST_PAGE))
        app.add_url_rule("/<name>", "other", lambda name: response(files, name))

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that folders are tidied
    with LocalPage(site.STATIC, {}, extend=add_routes) as page, suppress(KeyboardInterrupt):
        print(_("Play at {url} (Ctrl-C stops it)").format(url=page.url), flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        while True:
            time.sleep(60)  # on Windows, Ctrl-C ends a sleep but not a wait on a lock
