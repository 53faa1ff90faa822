import gc
import os

import pytest
from hypothesis import settings

from game.core.text import ENGLISH
from game.session.autosave import finish_writing
from scenes.kit.language import use_language
from scenes.kit.pad.device import use_pad

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="module")
def small_heap():
    """Opening a table collects the garbage, which would otherwise walk through all of pytest's objects each time."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("PAPERWORLDS_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    finish_writing()
    use_language(ENGLISH)
    use_pad(None)
