import gc

from js import JSON, CustomEvent, window

try:
    gc.disable()  # until the game is imported, none of which is garbage
    from gaps.web.dom import spawn
    from gaps.web.start import start

    gc.freeze()
    # A full collection in a search walks all its positions and frees none, so make them rare.
    gc.set_threshold(2_000, 10, 1_000)
    gc.enable()
    spawn(start())
except BaseException:
    # PyScript would only log it, and the player would be left waiting.
    window.dispatchEvent(CustomEvent.new("gaps:failed", JSON.parse('{"detail": "crash"}')))
    raise
