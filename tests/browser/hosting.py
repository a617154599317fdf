"""A web server that behaves as GitHub Pages does, and that can go wrong as lines and hosts do."""

import gzip
import threading
import time
import zlib
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from urllib.parse import urlsplit

from gaps.cli.commands.serve import QuietHandler, SiteServer, media_type

SUB_PATH = "/some/where/"
HTML = "text/html; charset=utf-8"
SIGN_IN_PAGE = b"<!doctype html><html><title>Hotel</title><p>Sign in to use the Wi-Fi.</html>"
LONGEST_STALL = 120  # seconds


@cache
def gzipped(data):
    return gzip.compress(data, 6)


class PagesHandler(QuietHandler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args)

    def do_GET(self):
        host, address = self.host, urlsplit(self.path)
        name = address.path.removeprefix(SUB_PATH) or "index.html"
        fault = "missing" if host.refuses(name) else host.fault(name)
        if host.down:
            self.close_connection = True
        elif address.path == SUB_PATH.rstrip("/"):
            self.begin_reply(301, 0, {"Location": address._replace(path=SUB_PATH).geturl()})
        elif address.path.endswith("/index.html"):  # as some other hosts do
            self.begin_reply(308, 0, {"Location": SUB_PATH})
        elif (
            not (address.path.startswith(SUB_PATH) and (host.folder / name).is_file())
            or fault == "missing"
        ):
            self.send_error(404)
        else:
            self.send_file(name, host.edit(name, (host.folder / name).read_bytes()), fault)

    def send_file(self, name, body, fault):
        kind = {"sign-in page": HTML, "wrong type": "text/plain"}.get(fault, media_type(name))
        body = {"sign-in page": SIGN_IN_PAGE, "half": body[: len(body) // 2]}.get(fault, body)
        tag = f'"{zlib.crc32(body):x}"'
        headers = {"Content-Type": kind, "Cache-Control": "max-age=600", "ETag": tag}
        if self.headers["If-None-Match"] == tag and not fault:
            return self.begin_reply(304, 0, {"ETag": tag})
        if self.host.compress and not name.endswith((".zip", ".pack", ".png")):
            body = gzipped(body)
            headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        self.begin_reply(200, len(body), headers)
        self.host.served.append((name, len(body)))
        if fault == "cut off":
            self.wfile.write(body[: len(body) // 2])
            self.close_connection = True
        elif fault == "stalled":
            self.trickle(body)
        else:
            self.wfile.write(body)
        return None

    def trickle(self, body):
        sent = 0
        for _ in range(LONGEST_STALL * 50):
            allowed = max(sent, int(len(body) * self.host.share))
            self.wfile.write(body[sent:allowed])
            sent = allowed
            if sent == len(body):
                return
            time.sleep(0.02)
        self.close_connection = True


class Host:
    def __init__(self, folder, compress):
        self.folder, self.compress = Path(folder), compress
        self.down = False  # hangs up on every request, as a stopped server would
        self.refuses = lambda name: False
        # "missing", "sign-in page", "half", "cut off", "stalled", "wrong type" or None
        self.fault = lambda name: None
        self.share = 0.5  # how much of a stalled file is let through; raise it for a slow line
        self.edit = lambda name, body: body
        self.served = []
        self.url = ""

    def precompress(self):
        for file in self.folder.rglob("*"):
            if file.is_file() and file.suffix != ".map":
                gzipped(file.read_bytes())


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def hosting(folder, compress=False):
    host = Host(folder, compress)
    with running(SiteServer(("127.0.0.1", 0), partial(PagesHandler, host))) as origin:
        host.url = origin + SUB_PATH
        try:
            yield host
        finally:
            host.share = 1


def storage_state(host, stored):
    """For a new context that already has this in its localStorage."""
    items = [{"name": key, "value": text} for key, text in stored.items()]
    origin = {"origin": host.url.removesuffix(SUB_PATH), "localStorage": items}
    return {"cookies": [], "origins": [origin] if items else []}
