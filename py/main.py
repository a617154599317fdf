from gaps.web.dom import spawn
from gaps.web.start import start

spawn(start())
