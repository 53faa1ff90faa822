# The program as one folder, for every system. docs/building.md says how it is used.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH)
sys.path[:0] = [str(ROOT), str(ROOT / "build")]

from licences import licence_files

from game.core.version import VERSION

ICONS = ROOT / "assets" / "icon"
UNUSED_MODULES = [
    *("numpy", "tkinter", "setuptools", "pkg_resources", "pytest", "hypothesis", "mypy", "catanatron", "yaml"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "readline", "curses", "pydoc_data", "unittest", "matplotlib"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk"),
]

fonts = [file for name in ("alegreya_sans", "caveat", "vollkorn") for file in collect_data_files(f"fontpkg_{name}")]
analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "assets"), *fonts, *collect_data_files("reportlab", includes=["fonts/Vera.ttf"])],
    hiddenimports=["_cffi_backend"],
    excludes=UNUSED_MODULES,
)
# The system's own C++ runtime is always new enough, and a bundled one would raise the glibc that is needed.
analysis.binaries = [entry for entry in analysis.binaries if not entry[0].startswith(("libstdc++", "libgcc_s"))]
analysis.datas += licence_files([name for name, _, _ in analysis.pure], [source for _, source, _ in analysis.binaries])
archive = PYZ(analysis.pure)


def program(name, **settings):
    return EXE(archive, analysis.scripts, [("X utf8", None, "OPTION")], name=name, exclude_binaries=True, **settings)


if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    facts = {"FileDescription": "Paperworlds", "ProductName": "Paperworlds", "LegalCopyright": "MIT licence"}
    facts |= {"FileVersion": VERSION, "ProductVersion": VERSION, "OriginalFilename": "paperworlds.exe"}
    strings = info.StringFileInfo([info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])])
    language = info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])])
    shared = {
        "icon": str(ICONS / "paperworlds.ico"),
        "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [strings, language]),
        "manifest": (ROOT / "build" / "windows.manifest").read_text("utf-8"),
    }
    programs = [program("paperworlds", console=False, **shared), program("paperworlds-console", **shared)]
else:
    programs = [program("paperworlds", console=sys.platform != "darwin")]

folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="paperworlds")

if sys.platform == "darwin":
    SAVE = "games.paperworlds.save"
    BUNDLE(
        folder,
        name="Paperworlds.app",
        icon=str(ICONS / "paperworlds.icns"),
        bundle_identifier="games.paperworlds",
        version=VERSION,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Paperworlds game",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "paperworlds.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [SAVE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": SAVE,
                    "UTTypeDescription": "Paperworlds game",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["paperworlds"]},
                }
            ],
        },
    )
