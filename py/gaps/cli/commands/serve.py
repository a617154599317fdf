"""`gaps serve`: the built site, on this machine only."""

import errno
import os
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from gaps.cli.site.build import built_folder
from gaps.cli.site.sources import Files
from gaps.engine.errors import InputError

USUAL_PORT = 8000
# A service worker answers for all under its path, whoever serves this port next.
GAME_PATH = "/addiction-solitaire/"
WAYS_IN = ("/", "/index.html", GAME_PATH.rstrip("/"))
# Some systems' own tables get these wrong, and the browser then refuses them.
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def media_type(path: str) -> str:
    return MEDIA_TYPES.get(Path(path).suffix, "application/octet-stream")


class QuietHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: object) -> None:
        pass

    def begin_reply(self, status: int, length: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(length)}).items():
            self.send_header(name, value)
        self.end_headers()


class SiteHandler(QuietHandler):
    def __init__(self, files: Files, *args: Any) -> None:
        self.files = files
        super().__init__(*args)

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        if path == GAME_PATH:
            path += "index.html"
        if path in WAYS_IN:
            # Not a permanent redirect, which would outlive us. The browser keeps the fragment.
            self.begin_reply(HTTPStatus.FOUND, 0, {"Location": GAME_PATH + mark + query})
        elif path in self.files:
            named_by_content = "/" in path.removeprefix(GAME_PATH)
            keeping = "max-age=600" if named_by_content else "no-cache"
            headers = {"Content-Type": media_type(path), "Cache-Control": keeping}
            self.begin_reply(HTTPStatus.OK, len(self.files[path]), headers)
            if self.command == "GET":
                self.wfile.write(self.files[path])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option lets a second server bind a port that is in use.
    allow_reuse_address = os.name != "nt"

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that hangs up in mid-download is no fault."""


def serve(port: int | None) -> None:
    files: Files = {}
    with site_server(USUAL_PORT if port is None else port, files) as server:
        files |= by_address(files_in(built_folder()))  # in memory, so the folder may go
        print(f"Play at http://127.0.0.1:{server.server_port}{GAME_PATH}", flush=True)
        server.serve_forever()


def site_server(port: int, files: Files) -> SiteServer:
    # Saved games belong to an origin, so a busy port is never swapped for another unasked.
    if not 0 <= port <= 65535:
        raise InputError(f"A port is a number from 0 to 65535, not {port}.")
    try:
        return SiteServer(("127.0.0.1", port), partial(SiteHandler, files))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise InputError(f"Port {port} is in use. Choose another with --port.") from error


def by_address(site: Files) -> Files:
    return {GAME_PATH + path: data for path, data in site.items()}


def files_in(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
