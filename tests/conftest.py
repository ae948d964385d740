import pytest


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as a failure, as CI does")


def pytest_sessionfinish(session):
    outcomes = session.config.pluginmanager.get_plugin("terminalreporter").stats
    if session.config.getoption("--fail-on-skip") and (outcomes.get("skipped") or outcomes.get("xfailed")):
        print("\nA test was skipped, which --fail-on-skip counts as a failure.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """No test reads or writes the files that the user has kept."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROLLWRIGHT_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def simulated_game(tmp_path_factory):
    """The folder that `simulate --photos` writes for a two-player game."""
    import rollwright

    folder = tmp_path_factory.mktemp("game")
    rollwright.simulate("rolling-seas", folder, seed=7, players=2, map=3, photos=True)
    return folder
