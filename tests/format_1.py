"""The format 1 release's own site, built from its commit by its own code."""

import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

from gaps.cli.site.sources import ROOT, cached

COMMIT = "bef9aade4213efc283a25e53f0660471ec27a761"


def build_with(source, out):
    """Runs the `gaps build` of another copy of the source."""
    command = "import sys; from gaps.cli.main import main; sys.exit(main())"
    subprocess.run(
        [sys.executable, "-c", command, "build", "--out", out], cwd=source / "py", check=True
    )


def format_1_site():
    """It never changes, so it is built once on each machine. A shallow clone lacks the commit."""

    def make(folder):
        archive = subprocess.check_output(["git", "archive", "--format=zip", COMMIT], cwd=ROOT)
        ZipFile(BytesIO(archive)).extractall(folder / "source")
        build_with(folder / "source", folder / "site")

    return cached(f"release-{COMMIT[:12]}", make) / "site"
