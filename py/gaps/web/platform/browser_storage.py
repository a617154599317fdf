"""localStorage and sessionStorage, as the app's `Storage`."""

import json
from typing import Any

from pyodide.ffi import JsException

from gaps.store.keys import PICTURE
from js import JSON, Object


class BrowserStorage:
    def __init__(self, area: Any) -> None:
        self._area = area

    def get(self, key: str) -> str | None:
        text = self._area.getItem(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> bool:
        try:
            self._area.setItem(key, text)
        except JsException:
            if self.get(PICTURE) is None:
                return False
            self.remove(PICTURE)  # it only saves time, so it gives up its room
            return self.put(key, text)
        return True

    def remove(self, key: str) -> None:
        self._area.removeItem(key)

    def keys(self) -> list[str]:
        # As one string, hundreds of keys cross from JavaScript in one step.
        keys: list[str] = json.loads(JSON.stringify(Object.keys(self._area)))
        return keys
