from js import JSON, CustomEvent, window

try:
    from gaps.web.dom import spawn
    from gaps.web.start import start

    spawn(start())
except BaseException:
    # PyScript would only log it, and the player would be left waiting.
    window.dispatchEvent(CustomEvent.new("gaps:failed", JSON.parse('{"detail": "crash"}')))
    raise
