import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def built():
    """The site's files, by path."""
    from tools.site import build  # most tests need no Node

    return build.site()
