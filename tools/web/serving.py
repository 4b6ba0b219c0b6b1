"""Serves a folder on loopback, as plainly as any static host would."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO


class Handler(SimpleHTTPRequestHandler):
    # Some systems' own tables call a script plain text, and a browser would not run that.
    extensions_map = {".js": "text/javascript", ".css": "text/css"}  # noqa: RUF012

    def __init__(self, *arguments: Any, prefix: str, directory: str) -> None:
        self.prefix = prefix
        super().__init__(*arguments, directory=directory)

    def send_head(self) -> BinaryIO | None:
        if self.path.startswith(self.prefix):
            return super().send_head()
        if self.path in ("/", self.prefix.rstrip("/")):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", self.prefix)
            self.end_headers()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def translate_path(self, path: str) -> str:
        return super().translate_path("/" + path.removeprefix(self.prefix))

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a connection that finds the queue full waits for a whole second
    allow_reuse_address = sys.platform != "win32"  # there, it would share a port that is in use

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # as when a tab is closed
            super().handle_error(request, client_address)


@contextmanager
def serving(
    folder: Path | str, under: str = "", port: int = 0, handler: type[Handler] = Handler
) -> Iterator[str]:
    """Yield the folder's address, which ends with a slash. Port 0 is any free one."""
    prefix = f"/{under.strip('/')}/".replace("//", "/")
    answer = partial(handler, prefix=prefix, directory=str(folder))
    with _Server(("127.0.0.1", port), answer) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
