"""From each released site to this one. They need the git history: `make test-updates`."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from gaps.cli.commands.serve import files_in
from gaps.cli.deal_files import numbered
from gaps.cli.site.output import write_site
from tests.browser.starting import CONTROLLED, RELEASE, SNAPSHOT_KEPT, until
from tests.browser.updating import apps_kept, offered_an_update, take_update
from tests.released import COMMITS, released_site
from tests.support import DATA, MINI

pytestmark = pytest.mark.released

ONE, TWO = numbered(MINI, 1), numbered(MINI, 2)


def totals(table):
    table.page.get_by_role("button", name="Statistics").click()
    figures = [int(table.value(name).inner_text()) for name in ("played", "won")]
    table.page.keyboard.press("Escape")
    return figures


@pytest.mark.parametrize("stored_format", COMMITS)
def test_an_update_keeps_the_game_and_the_records(device, host, site, stored_format):
    host.folder = released_site(stored_format)
    stored = json.loads((DATA / f"storage-v{stored_format}.json").read_bytes())
    stored["gaps:v1:last-player"] = "p0"
    table = device(service_workers="allow", snapshot=True, stored=stored)
    until(table.open("?variant=mini&deal=9"), CONTROLLED)
    until(table, SNAPSHOT_KEPT)
    table.page.get_by_role("button", name="Reshuffle").click()
    expect(table.value("moves")).to_have_text("1")
    old, board, before = table.page.evaluate(RELEASE), table.cells(), totals(table)
    assert all(before)

    host.folder = site
    offered_an_update(table)
    host.down = True
    assert take_update(table).page.evaluate(RELEASE) != old
    assert table.cells() == board
    expect(table.value("moves")).to_have_text("1")
    assert totals(table) == before
    apps_kept(table, 1)
    table.complaints.clear()


@pytest.mark.parametrize("stored_format", COMMITS)
def test_an_old_tab_plays_on_beside_a_new_one(device, host, site, tmp_path, stored_format):
    host.folder = shutil.copytree(released_site(stored_format), tmp_path / "site")
    old = device().open(ONE.deal)
    old.play(ONE.solution()[:3])
    shutil.copytree(site, host.folder, dirs_exist_ok=True)
    new = device(beside=old).open("?variant=mini")
    assert new.cells() == old.cells()
    new.open(TWO.deal).rush(TWO.solution())
    expect(new.won()).to_be_visible()
    new.close_dialog()

    old.play(ONE.solution()[3:])
    expect(old.won()).to_be_visible()
    assert totals(new) == totals(new.reload()) == [2, 2]
    assert not [key for key in new.storage() if key.startswith("gaps:aside:")]


def test_a_build_replaces_format_2_s_and_leaves_nothing_of_it(site, tmp_path):
    shutil.copytree(released_site(2), tmp_path, dirs_exist_ok=True)
    write_site(tmp_path, files_in(site))
    assert files_in(tmp_path) == files_in(site)
