import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True, scope="session")
def plain_environment():
    """Commands run in the test's own process, so they start no helpers."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_JOBS", "1")
        patch.delenv("CARDGEN_PAPER", raising=False)
        yield


@pytest.fixture(autouse=True)
def own_preferences(tmp_path_factory, monkeypatch, request):
    """The studio must not remember one test's printer in the next, or in the developer's own studio."""
    if {"studio", "programs"} & set(request.path.parts):
        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
