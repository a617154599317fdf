"""The address, and what else the table asks of the browser."""

from gaps.app.ports import Home, Sent, Tune
from gaps.text.phrases import Phrase
from gaps.text.weeks import first_weekday_in
from gaps.web.dom import root
from gaps.web.platform.outbox import send_file, send_text
from gaps.web.platform.sound import Sound
from gaps.web.platform.words import Words, preferred_locales
from js import Intl, document, history, location, navigator, window


class RealBrowser:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._sound = Sound()

    def site(self) -> str:
        return str(location.origin + location.pathname)

    def set_query(self, query: str) -> None:
        if query != location.search:
            history.replaceState(history.state, "", location.pathname + query)

    def set_fragment(self, fragment: str) -> None:
        history.replaceState(history.state, "", location.pathname + location.search + fragment)

    def home(self) -> Home:
        """Only an iPhone or iPad has both a touch screen and `standalone`."""
        standalone = getattr(navigator, "standalone", None)
        if not isinstance(standalone, bool) or not navigator.maxTouchPoints:
            return "browser"
        return "ios-home-screen" if standalone else "ios-browser"

    def first_weekday(self) -> int:
        return first_weekday_in(Intl.Locale.new(_own_locale()).maximize().region)

    def has_decimal_comma(self) -> bool:
        return "," in Intl.NumberFormat.new(_own_locale()).format(0.5)

    def is_still(self) -> bool:
        return bool(root.getAttribute("data-speed") == "none")

    def play(self, tune: Tune) -> None:
        self._sound.play(tune)

    def toggle_full_screen(self) -> None:
        if document.fullscreenElement:
            document.exitFullscreen()
        else:
            root.requestFullscreen()

    def reload(self) -> None:
        location.reload()

    async def send(self, lines: tuple[Phrase | str, ...], link: str) -> Sent:
        return await send_text("\n".join(map(self._words.pen.say, lines)), link)

    async def save_file(self, name: str, media_type: str, text: str) -> bool:
        """An app on the Home Screen of an iPhone or iPad cannot download."""
        return await send_file(name, media_type, text, by_sheet=self.home() == "ios-home-screen")

    async def keep_storage(self) -> bool:
        """Only a page that came by HTTPS may ask."""
        return bool(window.isSecureContext and await navigator.storage.persist())


def _own_locale() -> str:
    """The browser's, whichever language the page is in."""
    return str([*preferred_locales(), root.lang][0])
