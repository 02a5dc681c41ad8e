"""A web page for this computer alone, which other sites open in the browser cannot drive.

Three guards: the Host header must be ours (against DNS rebinding), a request from another
origin is refused, and whatever is not a GET carries a token that only our own page is given.
"""

import json
import logging
import os
import secrets
import threading
import traceback
from collections.abc import Callable, Mapping
from http import HTTPStatus
from pathlib import Path
from socketserver import TCPServer
from typing import Any, Self

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import ThreadedWSGIServer

from larpbadge.errors import Refusal
from larpbadge.language import _

Call = Callable[[dict[str, Any]], object]

_LARGEST_BODY = 1 << 20
# Not from `mimetypes`, which on Windows reads a registry where .js is often text/plain.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".pdf": "application/pdf",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def body() -> dict[str, Any]:
    """The JSON object that a call was given."""
    arguments = request.get_json(force=True, silent=True) if request.get_data() else {}
    if not isinstance(arguments, dict):
        abort(HTTPStatus.BAD_REQUEST)
    return arguments


def explain(error: Exception) -> tuple[str, int]:
    """What to tell the user of a failure, and its HTTP status."""
    if isinstance(error, HTTPException):
        return error.name, error.code or HTTPStatus.BAD_REQUEST
    if isinstance(error, Refusal):
        return str(error), HTTPStatus.BAD_REQUEST
    cause = traceback.format_exception_only(error)[-1].strip()
    return _("larpbadge failed ({cause}).").format(cause=cause), HTTPStatus.INTERNAL_SERVER_ERROR


class LocalPage:
    """Serves the files of `folder`, and `POST /api/NAME` as `calls[NAME](json) -> json`.

    `{{token}}` in index.html becomes this run's token, which each call sends as `X-Token`.
    A Refusal becomes status 400 with `{"error": message}`. Calls run on several threads.
    `extend` may add routes of its own to the application, behind the same guards.
    """

    def __init__(
        self,
        folder: Path,
        calls: Mapping[str, Call],
        port: int = 0,
        extend: Callable[[Flask], None] | None = None,
    ) -> None:
        self.token = secrets.token_urlsafe(24)
        self.calls = calls
        self.files = {
            file.relative_to(folder).as_posix(): file
            for file in folder.rglob("*")
            if file.suffix in TYPES
        }
        app = self._application()
        if extend:
            extend(app)
        if "index.html" in self.files:
            app.get("/", defaults={"name": "index.html"})(self._file)
        self._server = _Server("127.0.0.1", port, app)
        port = self._server.server_address[1]
        self.hosts = (f"127.0.0.1:{port}", f"localhost:{port}")
        self.url = f"http://{self.hosts[0]}/"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def _application(self) -> Flask:
        logging.getLogger("werkzeug").setLevel(logging.CRITICAL)  # or it prints every request
        app = Flask(__name__, static_folder=None)
        app.url_map.redirect_defaults = False
        app.config.update(MAX_CONTENT_LENGTH=_LARGEST_BODY, TOKEN=self.token)
        app.before_request(self._guard)
        app.after_request(self._seal)
        app.register_error_handler(Exception, self._fail)
        app.get("/<path:name>")(self._file)
        if self.calls:
            app.post("/api/<name>")(self._call)
        return app

    def _guard(self) -> None:
        headers = request.headers
        host = headers.get("Host")
        own = f"http://{host}"
        if host not in self.hosts or headers.get("Origin", own) != own:
            abort(HTTPStatus.FORBIDDEN)
        # Another site may link to us, but not load us as a picture, a script or a frame.
        from_elsewhere = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if from_elsewhere and headers.get("Sec-Fetch-Dest") != "document":
            abort(HTTPStatus.FORBIDDEN)
        token = headers.get("X-Token", "").encode(errors="replace")
        if request.method != "GET" and not secrets.compare_digest(token, self.token.encode()):
            abort(HTTPStatus.FORBIDDEN)

    def _seal(self, response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    def _fail(self, error: Exception) -> tuple[Response, int]:
        message, status = explain(error)
        return jsonify(error=message), status

    def _file(self, name: str) -> Response:
        file = self.files.get(name) or abort(HTTPStatus.NOT_FOUND)
        data = file.read_bytes()
        if file.suffix == ".html":
            data = data.replace(b"{{token}}", self.token.encode())
        return Response(data, content_type=TYPES[file.suffix])

    def _call(self, name: str) -> Response:
        call = self.calls.get(name) or abort(HTTPStatus.NOT_FOUND)
        return Response(json.dumps(call(body())), content_type=TYPES[".json"])

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class PortTaken(Refusal):
    pass


class _Server(ThreadedWSGIServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would let two programs share the port

    def server_bind(self) -> None:
        try:
            TCPServer.server_bind(self)  # HTTPServer's looks our name up, slow with no network
        except (OSError, OverflowError) as error:
            self.server_close()
            raise PortTaken(
                _("The page cannot use port {port} ({error}). Choose another.").format(
                    port=self.port, error=error
                )
            ) from error

    def handle_error(self, request: object, client_address: object) -> None:
        """A tab that closes in the middle of an answer is no news."""
