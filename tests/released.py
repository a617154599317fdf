"""The site that was released with each stored format, built from its commit by its own code."""

import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

from gaps.cli.site.sources import ROOT, cached

COMMITS = {
    1: "bef9aade4213efc283a25e53f0660471ec27a761",
    2: "8e13d16e7b228d6ab1807006e2f35999a8ed91d2",
}


def build_with(source, out):
    """Runs the `gaps build` of another copy of the source."""
    command = "import sys; from gaps.cli.main import main; sys.exit(main())"
    subprocess.run(
        [sys.executable, "-c", command, "build", "--out", out], cwd=source / "py", check=True
    )


def released_site(stored_format):
    """It never changes, so it is built once on each machine. A shallow clone lacks the commit."""
    commit = COMMITS[stored_format]

    def make(folder):
        archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
        ZipFile(BytesIO(archive)).extractall(folder / "source")
        build_with(folder / "source", folder / "site")

    return cached(f"release-{commit[:12]}", make) / "site"
