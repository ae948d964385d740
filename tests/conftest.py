import pytest


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as a failure, as CI does")


def pytest_sessionfinish(session):
    outcomes = session.config.pluginmanager.get_plugin("terminalreporter").stats
    if session.config.getoption("--fail-on-skip") and (outcomes.get("skipped") or outcomes.get("xfailed")):
        print("\nA test was skipped, which --fail-on-skip counts as a failure.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
