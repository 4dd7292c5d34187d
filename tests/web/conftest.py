import httpx
import pytest

from support.server import serving


@pytest.fixture
def games(tmp_path):
    return tmp_path / "games"


@pytest.fixture
def client(games):
    with (
        serving(games) as address,
        httpx.Client(base_url=address, timeout=120, trust_env=False) as client,
    ):
        yield client
