"""`gaps serve`, on ports of its own choosing."""

import os
from http.client import HTTPConnection

import pytest

from gaps.cli.commands import serve
from gaps.cli.commands.serve import GAME_PATH, by_address, files_in, site_server
from gaps.cli.site import build, sources
from gaps.engine.errors import InputError
from tests.browser.hosting import running

SITE = {"index.html": b"page", "sw.js": b"ours", "python-1/a.wasm": b"wasm"}


@pytest.fixture
def server():
    server = site_server(0, by_address(SITE))
    with running(server):
        yield server


def get(server, path):
    connection = HTTPConnection("127.0.0.1", server.server_port, timeout=10)
    connection.request("GET", path)
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response.status, response.headers, body


@pytest.mark.parametrize("way_in", ["/", "/index.html", GAME_PATH[:-1]])
def test_the_old_address_leads_to_the_games_own_path(server, way_in):
    status, headers, _ = get(server, f"{way_in}?variant=mini&deal=3")
    assert (status, headers["Location"]) == (302, f"{GAME_PATH}?variant=mini&deal=3")
    assert get(server, headers["Location"])[2] == b"page"


def test_only_the_site_is_served(server):
    assert get(server, GAME_PATH + "python-1/a.wasm")[1]["Content-Type"] == "application/wasm"
    assert get(server, GAME_PATH + "sw.js")[2] == b"ours"
    assert get(server, "/sw.js")[0] == 404
    assert get(server, "/python-1/a.wasm")[0] == 404


def test_a_busy_port_is_refused(server):
    with pytest.raises(InputError, match=f"Port {server.server_port} is in use"):
        serve.serve(server.server_port)


def test_a_second_serve_from_other_source_takes_nothing_from_the_first(monkeypatch, tmp_path):
    def site_from(source):
        monkeypatch.setattr(build, "source_digest", lambda: source)
        monkeypatch.setattr(build, "build", lambda out: (out / "index.html").write_text(source))
        return files_in(build.built_folder())

    monkeypatch.setattr(sources, "user_cache_path", lambda *_, **__: tmp_path)
    first = site_server(0, by_address(site_from("first")))
    with running(first):
        assert site_from("second") == {"index.html": b"second"}
        assert (tmp_path / "site-first").exists()
        os.utime(tmp_path / "site-first", (0, 0))
        site_from("second")
        assert not (tmp_path / "site-first").exists()
        assert get(first, GAME_PATH)[2] == b"first"
