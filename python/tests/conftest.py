import pytest

import pascaline as pc


@pytest.fixture(autouse=True)
def in_english():
    with pc.configure(lang="en"):
        yield
