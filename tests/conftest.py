import shutil
import signal

import pytest

import gramvec
import scenarios
import studies
import support

# A shell starts its background jobs with Ctrl-C ignored, and several tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)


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


@pytest.fixture(scope="session")
def built_study(tmp_path_factory):
    return scenarios.build(tmp_path_factory.mktemp("study"))


@pytest.fixture
def study(built_study, tmp_path, monkeypatch):
    """A fresh copy of the database of scenarios.py, in the current directory with its files."""
    shutil.copytree(built_study.parent, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path / built_study.name


@pytest.fixture
def small(tmp_path):
    study = studies.Small(tmp_path)
    yield study
    study.db.close()


# xdist hands out fewer tests at a time as it goes on, so slow files come late. The full-size
# studies come first, to take one core while the others do the rest.
TURNS = {"test_figures.py": -1, "test_install.py": 1, "test_notebook.py": 2, "test_cluster.py": 2,
         "test_gender_study.py": 3, "test_faults.py": 4}


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: TURNS.get(item.path.name, 0))


def pytest_runtest_setup(item):
    if item.get_closest_marker("data") and not support.DATA.is_dir():
        pytest.skip("the real data is not here")


def pytest_unconfigure(config):
    if hasattr(config, "workerinput"):  # one of pytest-xdist's workers
        return
    stats = config.pluginmanager.get_plugin("terminalreporter").stats
    passed, failed, errors, skipped = (
        len(stats.get(outcome, [])) for outcome in ("passed", "failed", "error", "skipped"))
    print(f"{passed} passed, {failed + errors} failed" + (f", {skipped} skipped" * (skipped > 0)))
