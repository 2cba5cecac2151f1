"""A static host on this machine, for trying the site."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        # A browser drops a download when its page is closed.
        with suppress(ConnectionError):
            super().handle()

    def end_headers(self) -> None:
        is_versioned = "/files/" in self.path
        self.send_header("Cache-Control", "max-age=600" if is_versioned else "no-cache")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


def server_for(
    folder: Path, port: int = 0, handler: type[Handler] = Handler
) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=folder))
