import pytest

from tests.browser.chromium import Devices, running_chromium
from tests.browser.harness import PHONE
from tests.browser.hosting import hosting


@pytest.fixture(scope="session")
def browser():
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def host(site):
    with hosting(site) as host:
        yield host


@pytest.fixture
def device(browser, host):
    with Devices(browser, host) as device:
        yield device
        complaints = device.complaints
    assert not complaints, complaints[0][-300:]


@pytest.fixture
def table(device):
    return device()


@pytest.fixture
def phone(device):
    return device(**PHONE)
