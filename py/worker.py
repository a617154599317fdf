from gaps.app.jobs import Workbench

work = Workbench().work

__export__ = ["work"]
