"""How the page's standard library differs from Pyodide's. bytecode.py acts on it."""

PYSCRIPT_NEEDS = ["asyncio", "json", "os", "pathlib"]
# The library imports these for work that a start does not do.
NOT_AT_START = [
    *("traceback", "_colorize", "logging", ".log"),  # reporting an error
    *("inspect", "dis", "ipaddress", "html.entities"),
]
# And these for work that the game never does, such as installing packages.
NEVER = ["tempfile", "zipfile", "locale"]
# A page has no processes, sockets or disk. Others import these at once, so each leaves a shell.
SHELL = b"""
__all__ = ()
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return lambda *_, **__: ()
"""
# Python runs this as it starts. The library would unpack each module a second time only to learn
# its file's name, and compile the text of each annotation only to check what mypy already has.
# A start makes little garbage, so none is collected until web/start.py has laid the table.
SHORT_CUTS = b"""
import gc
gc.disable()
import zipimport
def file_name(archive, module):
    ending = "/__init__.pyc" if archive.is_package(module) else ".pyc"
    return f"{archive.archive}/{archive.prefix}{module.rpartition('.')[2]}{ending}"
zipimport.zipimporter.get_filename = file_name
import typing
check = typing._type_check
typing._type_check = lambda kind, *a, **k: kind if type(kind) is str else check(kind, *a, **k)
"""
REPLACED = {
    "sitecustomize.py": SHORT_CUTS,
    **dict.fromkeys(["shutil.py", "signal.py", "socket.py", "subprocess.py"], SHELL),
    **dict.fromkeys(["asyncio/sslproto.py", "asyncio/streams.py", "asyncio/subprocess.py"], SHELL),
    "asyncio/unix_events.py": SHELL
    + b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
}
# Imported by name at run time, where no scan of the source can see them.
UNSEEN = ["struct", "re", "warnings", "asyncio.log"]
CODECS = ["ascii", "latin_1", "utf_8_sig"]
# Nothing reads the annotations of their functions.
UNINSPECTED = ("pyodide/", "_pyodide/_base", "_pyodide/_importhook")
