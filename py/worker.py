import sys

sys.path.insert(0, "gaps.zip")

from gaps.app.jobs import Workbench

work = Workbench().work

__export__ = ["work"]
