"""A web page for this computer alone, which other sites open in the browser cannot drive.

Three guards: the Host header must be ours (against DNS rebinding), a request from another
origin is refused, and every call carries a token that only our own page is given.
"""

import json
import secrets
import threading
import traceback
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, Self
from urllib.parse import urlsplit

from larpbadge.errors import Refusal
from larpbadge.language import _

Call = Callable[[dict[str, Any]], object]

_LARGEST_BODY = 1 << 20
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class LocalPage:
    """Serves the files of `folder`, and `POST /api/NAME` as `calls[NAME](json) -> json`.

    `{{token}}` in index.html becomes this run's token, which each call sends as `X-Token`.
    A Refusal becomes status 400 with `{"error": message}`. Calls run on several threads.
    """

    def __init__(self, folder: Path, calls: Mapping[str, Call], port: int = 0) -> None:
        self.token = secrets.token_urlsafe(24)
        self.calls = calls
        self.files = {f"/{f.name}": f for f in folder.iterdir() if f.suffix in _TYPES}
        self.files["/"] = folder / "index.html"
        try:
            self._server = _Server(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise Refusal(
                _("The page cannot use port {port} ({error}). Choose another.").format(
                    port=port, error=error
                )
            ) from error
        self._server.page = self
        port = self._server.server_address[1]
        self.hosts = (f"127.0.0.1:{port}", f"localhost:{port}")
        self.url = f"http://{self.hosts[0]}/"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Server(ThreadingHTTPServer):
    page: LocalPage

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would look our name up, slow with no network

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A tab that closes in the middle of an answer is no news."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 30

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _is_ours(self) -> bool:
        host = self.headers.get("Host")
        own = f"http://{host}"
        return host in self.server.page.hosts and self.headers.get("Origin", own) == own

    def do_GET(self) -> None:
        page = self.server.page
        file = page.files.get(urlsplit(self.path).path)
        if not self._is_ours():
            self._fail(HTTPStatus.FORBIDDEN)
        elif file is None:
            self._fail(HTTPStatus.NOT_FOUND)
        else:
            body = file.read_bytes()
            if file.suffix == ".html":
                body = body.replace(b"{{token}}", page.token.encode())
            self._send(HTTPStatus.OK, _TYPES[file.suffix], body)

    def do_POST(self) -> None:
        page = self.server.page
        length = self.headers.get("Content-Length", "0")
        if not length.isdecimal() or int(length) > _LARGEST_BODY:
            return self._fail(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        body = self.rfile.read(int(length))
        token = self.headers.get("X-Token", "").encode(errors="replace")
        if not (self._is_ours() and secrets.compare_digest(token, page.token.encode())):
            return self._fail(HTTPStatus.FORBIDDEN)
        call = page.calls.get(self.path.removeprefix("/api/"))
        if call is None:
            return self._fail(HTTPStatus.NOT_FOUND)
        try:
            arguments = json.loads(body or b"{}")
        except ValueError:
            arguments = None
        if not isinstance(arguments, dict):
            return self._fail(HTTPStatus.BAD_REQUEST)
        try:
            answer = call(arguments)
        except Refusal as refusal:
            return self._fail(HTTPStatus.BAD_REQUEST, str(refusal))
        except Exception as error:
            cause = traceback.format_exception_only(error)[-1].strip()
            message = _("larpbadge failed ({cause}).").format(cause=cause)
            return self._fail(HTTPStatus.INTERNAL_SERVER_ERROR, message)
        self._send(HTTPStatus.OK, "application/json", json.dumps(answer).encode())

    def _fail(self, status: HTTPStatus, message: str = "") -> None:
        body = json.dumps({"error": message or status.phrase}).encode()
        self._send(status, "application/json", body)

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self.send_response(status)
        for name, value in {**_HEADERS, "Content-Type": kind, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
