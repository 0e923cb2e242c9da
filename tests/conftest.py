import pytest
from hypothesis import settings

from rules.core import bus

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def subscribers_must_not_fail(monkeypatch):
    """The bus shields a match from its subscribers, which would also shield them from the tests."""
    failures = []
    monkeypatch.setattr(bus, "_log_failure", failures.append)
    yield
    if failures:
        raise failures[0]


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch):
    """No test touches the real user's saves, preferences or pictures."""
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_PICTURES_DIR"):
        monkeypatch.delenv(name, raising=False)
    # Compiling the shaders again for each test would take seconds.
    monkeypatch.setenv("MESA_SHADER_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "shaders"))
    return home
