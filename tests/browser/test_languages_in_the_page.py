"""The page follows the browser's language, and Settings changes it mid-game, offline too."""

from playwright.sync_api import expect

from tests.browser.starting import CONTROLLED, forget_http_cache, until
from tests.support import storage_with_past


def test_the_page_follows_the_browser_and_settings_overrides_it_at_once_offline(device, host):
    table = device(stored=storage_with_past(1200), locale="de-AT", service_workers="allow")
    page = table.open("?deal=7").page
    root, settings = page.locator("html"), page.locator("[data-button=settings]:visible")
    expect(root).to_have_attribute("lang", "de")
    expect(table.cell("QH")).to_have_accessible_name("Herz Dame")
    expect(page.locator('#cards use[href="#rank-D"]')).to_have_count(4)
    page.locator("[data-button=daily]:visible").click()
    expect(table.dialog.locator("thead th").first).to_have_text("Mo")
    table.close_dialog()
    page.locator("#hint").click()
    expect(table.message).to_contain_text("ixieren")
    board = table.cells()

    until(table, CONTROLLED)
    host.down = True
    forget_http_cache(table)
    settings.click()
    table.dialog.locator("[name=language]").focus()
    table.dialog.locator("[name=language]").select_option("ru")
    expect(table.dialog.get_by_role("heading", level=2)).to_have_text("Настройки")
    expect(table.dialog.locator("[name=language]")).to_be_focused()
    expect(page.locator("#hint")).to_contain_text("Подсказка")
    expect(table.message).to_contain_text("акреп")
    expect(page.locator('#cards use[href="#rank-Д"]')).to_have_count(4)
    table.dialog.locator("details:has([name=letters]) > summary").click()
    table.dialog.locator("[name=letters]").select_option("english")
    expect(page.locator('#cards use[href="#rank-Q"]')).to_have_count(4)
    assert table.reload().cells() == board
    expect(root).to_have_attribute("lang", "ru")
    expect(table.value("moves")).to_have_text("1")
    table.complaints.clear()  # the host is down


def test_a_language_that_cannot_be_downloaded_is_told_of_at_a_start_and_in_settings(device, host):
    host.refuses = lambda name: name.endswith(".mo")
    table = device(locale="de").open()
    expect(table.message).to_contain_text("language could not be downloaded")
    expect(table.page.locator("html")).to_have_attribute("lang", "en")
    table.press("Settings")
    table.dialog.locator("[name=language]").select_option("ru")
    expect(table.dialog.get_by_role("alert")).to_contain_text("language could not be downloaded")
    host.refuses = lambda name: False
    expect(table.reload().page.locator("html")).to_have_attribute("lang", "ru")
    table.forgive_refusals()
