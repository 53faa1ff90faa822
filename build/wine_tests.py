"""Runs the tests on the Windows Python, under Wine. Its arguments go to pytest.

Run: xvfb-run python -m uv run python build/wine_tests.py [tests/game/core ...]
"""

import sys

from bundling import run
from windows import wine_python

if __name__ == "__main__":
    python, environment = wine_python("pytest", "hypothesis", "babel", "shapely", "numpy", "fonttools", "jeepney")
    run([*python, "-m", "pytest", *sys.argv[1:]], environment | {"PYTHONUTF8": "1"})
