"""Draws the program's icon into assets/icon, in each system's format.

Run: python -m uv run python build/icons.py
"""

import pygame
from bundling import ICONS
from PIL import Image

from scenes.kit.drawing import rasterise
from scenes.kit.logo import logo


def picture(side: int) -> Image.Image:
    return Image.frombytes("RGBA", (side, side), pygame.image.tobytes(rasterise(logo(), (side, side)), "RGBA"))


if __name__ == "__main__":
    ICONS.mkdir(exist_ok=True)
    picture(256).save(ICONS / "paperworlds.png", optimize=True)
    picture(256).save(ICONS / "paperworlds.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
    picture(1024).save(ICONS / "paperworlds.icns")
