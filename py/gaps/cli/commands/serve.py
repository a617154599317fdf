"""`gaps serve`: the built site, on this machine only."""

import errno
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

from gaps.cli.site.build import build
from gaps.cli.site.sources import cached, source_digest
from gaps.engine.errors import InputError

USUAL_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Some systems' own tables get these wrong, and the browser then refuses them.
    extensions_map: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".txt": "text/plain; charset=utf-8",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that hangs up in mid-download is no fault."""


def serve(port: int | None) -> None:
    # Saved games belong to an address, so a busy port is never swapped for another unasked.
    port = USUAL_PORT if port is None else port
    if not 0 <= port <= 65535:
        raise InputError(f"A port is a number from 0 to 65535, not {port}.")
    try:
        server = SiteServer(("127.0.0.1", port), partial(SiteHandler, directory=str(built_site())))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise InputError(f"Port {port} is in use. Choose another with --port.") from error
    with server:
        print(f"Play at http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()


def built_site() -> Path:
    """Built once for each state of the source. Only the latest is kept."""
    site = cached(f"site-{source_digest()}", build)
    for other in site.parent.glob("site-*"):
        if other != site:
            shutil.rmtree(other, ignore_errors=True)
    return site
