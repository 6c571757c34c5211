import pytest

from companion.kits import KITS
from tests.proofreader import Proofreading
from tests.table import Table


@pytest.fixture(autouse=True)
def away_from_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the settings and saves of whoever runs it."""
    home = tmp_path_factory.getbasetemp() / "home"
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))
    monkeypatch.setenv("STATE_DIRECTORY", str(home / "state"))


@pytest.fixture
def make_table(tmp_path):
    tables = []

    def make(*args, **options):
        tables.append(Table(tmp_path / f"box{len(tables)}", *args, **options))
        return tables[-1]

    yield make
    for table in tables:
        table.close()


@pytest.fixture
def table(make_table):
    return make_table()


@pytest.fixture
def only_our_games(monkeypatch):
    """For a test that counts games or their words, so that it holds when somebody adds one."""
    for name in KITS.keys() - {"hush", "haven", "shelf", "die", "spinner"}:
        monkeypatch.delitem(KITS, name)


@pytest.fixture
def proofread(monkeypatch):
    monkeypatch.setattr("companion.box.stage.Canvas", reading := Proofreading())
    return reading


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"skipped, which is not allowed here: {report.longrepr}"
    return report
