"""The one error that the product shows to people."""


class InputError(ValueError):
    """Input that cannot be right. The message is a plain sentence that names the cause."""


def excerpt(text: str) -> str:
    """Someone's text, quoted and short enough for a message."""
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:24])
    return f"“{shown}…”" if len(text) > 24 else f"“{shown}”"
