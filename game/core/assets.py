"""Where the shipped data lies, in a checkout, a wheel and a frozen build alike."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent.parent / "assets"
