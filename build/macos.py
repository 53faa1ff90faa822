"""Makes the macOS download in dist/: Paperworlds.app in a disk image. It has never been run on a Mac.

Run: python -m uv run python build/macos.py
"""

import platform
import sys

from bundling import WORK, download, finish, freeze, fresh, need, run


def main() -> None:
    if platform.system() != "Darwin":
        sys.exit("The macOS download can only be made on a Mac.")
    need("codesign", "Apple's command line tools with xcode-select --install")
    need("hdiutil", "a full macOS")
    app = freeze([sys.executable], "macos") / "Paperworlds.app"
    stage, image = fresh(WORK / "macos" / "image"), download(f"macos-{platform.machine()}.dmg")
    run(["ditto", app, stage / app.name])
    (stage / "Applications").symlink_to("/Applications")
    run(["hdiutil", "create", "-ov", "-volname", "Paperworlds", "-format", "UDBZ", "-srcfolder", stage, image])
    finish([image], [app / "Contents" / "MacOS" / "paperworlds"])


if __name__ == "__main__":
    main()
