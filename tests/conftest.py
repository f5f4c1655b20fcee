import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ["LANGUAGE"] = "en"

import pytest
from hypothesis import HealthCheck, settings

from game.i18n import use_language

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, with a space and an accent in its name."""
    folder = tmp_path / "Zoë's games"
    monkeypatch.setenv("DICE_NIGHT_HOME", str(folder))
    yield folder
    use_language("en")
