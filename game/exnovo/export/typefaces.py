"""The font files that exports carry."""

from pathlib import Path

import fontpkg_alegreya_sans
import fontpkg_caveat
import fontpkg_vollkorn

FILES: dict[str, Path] = {
    "body": fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Regular.ttf",
    "bold": fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Bold.ttf",
    "italic": fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Italic.ttf",
    "unseen": fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Medium.ttf",
    "serif": fontpkg_vollkorn.ROOT / "files" / "Vollkorn[wght].ttf",
    "hand": fontpkg_caveat.ROOT / "files" / "Caveat[wght].ttf",
}
