import sys

sys.path.insert(0, "gaps.zip")

from gaps.web.dom import spawn
from gaps.web.start import start

spawn(start())
