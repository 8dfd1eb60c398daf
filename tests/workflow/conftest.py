import shutil

import pytest

from helpers import TINY, build, write_rules


@pytest.fixture(scope="session")
def tiny_build(tmp_path_factory):
    folder = write_rules(tmp_path_factory.mktemp("tiny"), TINY)
    build(folder)
    return folder


@pytest.fixture
def tiny(tiny_build, tmp_path):
    """A finished build of the tiny rules, to change at will."""
    return shutil.copytree(tiny_build, tmp_path / "my project")
