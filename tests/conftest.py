import pytest
from hypothesis import settings

from gaps.cli.site.build import built_folder

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site():
    """The built site's folder, which every run from the same source shares."""
    return built_folder()
