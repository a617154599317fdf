"""Messages that wait their turn under the table, until they are dismissed or grow old."""

from gaps.app.view import Message


class Notices:
    def __init__(self) -> None:
        self._notices: dict[str, Message] = {}
        self._lives: dict[str, int] = {}

    def post(self, name: str, message: Message, lives: int = 0) -> Message:
        """It lasts for `lives` changes of the board, or with none, until it is dismissed."""
        self.withdraw(name)
        self._notices[name] = message._replace(notice=name)
        if lives:
            self._lives[name] = lives
        return self._notices[name]

    def withdraw(self, *names: str) -> None:
        for name in names:
            self._notices.pop(name, None)
            self._lives.pop(name, None)

    def age(self) -> None:
        self._lives = {name: lives - 1 for name, lives in self._lives.items()}
        self.withdraw(*(name for name, lives in self._lives.items() if not lives))

    def first(self) -> Message | None:
        """A warning, or else the newest."""
        newest_first = reversed(self._notices.values())
        return min(newest_first, key=lambda notice: notice.tone != "warning", default=None)
