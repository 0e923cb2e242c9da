import gc
import os

import pytest
from hypothesis import settings

from rules.core import bus

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

# Every core has a test to run, so threads that spin for work only get in the way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("LP_NUM_THREADS", "0")  # Mesa's software renderer
gc.set_threshold(20_000)  # looking for garbage as often as usual takes a tenth of the time


def pytest_configure(config):
    config.addinivalue_line("markers", "spawned_workers: its workers start as the product's do")


def pytest_collection_finish():
    gc.freeze()  # the modules and tests stay for good, and every change of table would search them


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """A folder that all the workers of this run share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(autouse=True)
def subscribers_must_not_fail(monkeypatch):
    """The bus shields a match from its subscribers, which would also shield them from the tests."""
    failures = []
    monkeypatch.setattr(bus, "_log_failure", failures.append)
    yield
    if failures:
        raise failures[0]


@pytest.fixture(autouse=True)
def home(tmp_path, run_folder, monkeypatch):
    """No test touches the real user's saves, preferences or pictures."""
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_PICTURES_DIR"):
        monkeypatch.delenv(name, raising=False)
    # Compiling the shaders again for each test would take seconds.
    monkeypatch.setenv("MESA_SHADER_CACHE_DIR", str(run_folder / "shaders"))
    return home
