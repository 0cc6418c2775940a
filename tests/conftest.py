import pytest

import gramvec
import support


@pytest.fixture
def db():
    connection = support.connect()
    yield connection
    connection.close()


@pytest.fixture
def package_library(monkeypatch):
    """Makes the Python package load the library under test."""
    monkeypatch.setenv("GRAMVEC_LIBRARY", str(support.LIBRARY))


@pytest.fixture
def package_db(package_library):
    connection = gramvec.connect()
    yield connection
    connection.close()


@pytest.fixture
def write(tmp_path):
    """write(name, text or bytes) makes a file and gives its path."""
    def write_file(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path
    return write_file


def pytest_runtest_setup(item):
    if item.get_closest_marker("data") and not support.DATA.is_dir():
        pytest.skip("the real data is not here")


def pytest_unconfigure(config):
    stats = config.pluginmanager.get_plugin("terminalreporter").stats
    passed, failed, errors, skipped = (
        len(stats.get(outcome, [])) for outcome in ("passed", "failed", "error", "skipped"))
    print(f"{passed} passed, {failed + errors} failed" + (f", {skipped} skipped" * (skipped > 0)))
