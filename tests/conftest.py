import gc
import os

# One thread, as in a job. It must be said before NumPy and polars are imported.
os.environ.update(OPENBLAS_NUM_THREADS="1", POLARS_MAX_THREADS="1")

import pytest
from hypothesis import settings

from helpers import ROOT, alone, run

pytest_plugins = ["browser", "node"]

# The tests and their builds share the kernels that the default book has compiled.
os.environ.setdefault("NUMBA_CACHE_DIR", str(ROOT / "build/numba"))

# As in a job. The brute-force caches are large, and hold no garbage.
gc.set_threshold(100_000)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def language_of(item):
    return item.callspec.params.get("language", "") if hasattr(item, "callspec") else ""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"project", "shared_folder"} & set(item.fixturenames):
            item.add_marker("built")
    # A test's cases in one language run together, since they can share the page that is open.
    places = {item.function: place for place, item in enumerate(items)}
    items.sort(key=lambda item: (places[item.function], language_of(item)))
    # The slow builds go first, so that no process is left alone with one at the end.
    items.sort(key=lambda item: item.path.parent.name != "workflow")


@pytest.fixture(scope="session")
def project(shared_folder):
    """The default book, in the checkout. After `make site` there is nothing left to do."""
    with alone(ROOT / "build"):
        if not (shared_folder / "built").exists():
            run(ROOT, "oddsbook", "build")
            (shared_folder / "built").touch()
    return ROOT


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """For small builds that all the test processes use."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent
