"""A web server that behaves as GitHub Pages does."""

import gzip
import threading
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from urllib.parse import urlsplit

from gaps.cli.commands.serve import SiteHandler, SiteServer

SUB_PATH = "/some/where/"


@cache
def gzipped(data):
    return gzip.compress(data, 6)


class PagesHandler(SiteHandler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args)

    def do_GET(self):
        host, path = self.host, urlsplit(self.path).path
        name = path.removeprefix(SUB_PATH) or "index.html"
        file = host.folder / name
        if host.down:
            self.close_connection = True
        elif path.endswith("/index.html"):  # as some other hosts do
            self.send_response(308)
            self.send_header("Location", SUB_PATH)
            self.send_header("Content-Length", "0")
            self.end_headers()
        elif not (path.startswith(SUB_PATH) and file.is_file()) or host.refuses(name):
            self.send_error(404)
        else:
            body = file.read_bytes()
            self.send_response(200)
            if host.compress and file.suffix not in (".zip", ".png"):
                body = gzipped(body)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", self.guess_type(name))
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            host.served.append((name, len(body)))
            self.wfile.write(body)


class Host:
    def __init__(self, folder, compress):
        self.folder, self.compress = Path(folder), compress
        self.down = False  # hangs up on every request, as a stopped server would
        self.refuses = lambda name: False
        self.served = []
        self.url = ""

    def visits(self):
        return sum(name == "index.html" for name, _ in self.served)

    def precompress(self):
        for file in self.folder.rglob("*"):
            if file.is_file() and file.suffix != ".map":
                gzipped(file.read_bytes())


@contextmanager
def hosting(folder, compress=False):
    host = Host(folder, compress)
    with SiteServer(("127.0.0.1", 0), partial(PagesHandler, host)) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()


def storage_state(host, stored):
    """For a new context that already has this in its localStorage."""
    items = [{"name": key, "value": text} for key, text in stored.items()]
    origin = {"origin": host.url.removesuffix(SUB_PATH), "localStorage": items}
    return {"cookies": [], "origins": [origin] if items else []}
