import pytest
from playwright.sync_api import expect, sync_playwright

from gaps.cli.site.build import build
from tests.browser.harness import DESKTOP, PHONE, Table, launch
from tests.browser.hosting import hosting, storage_state

PATIENCE = 30_000  # ms; how fast things are is for the benchmarks to say
# With no GPU, animation takes most of a test's time, so only some tests turn it on.
USUAL = {"service_workers": "block", "reduced_motion": "reduce", **DESKTOP}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def host(site):
    with hosting(site) as host:
        yield host


@pytest.fixture
def device(browser, host):
    """Makes a new device with one tab, or with `beside`, another tab on the same device."""
    tables = []

    def make(beside=None, stored=None, **options):
        if beside:
            context = beside.page.context
        else:
            state = storage_state(host, stored or {})
            context = browser.new_context(storage_state=state, **USUAL | options)
            context.set_default_timeout(PATIENCE)
        tables.append(Table(context.new_page(), host.url))
        return tables[-1]

    yield make
    complaints = [complaint for table in tables for complaint in table.complaints]
    for context in {table.page.context for table in tables}:
        context.close()
    assert not complaints, complaints[0][-300:]


@pytest.fixture
def table(device):
    return device()


@pytest.fixture
def phone(device):
    return device(**PHONE)
