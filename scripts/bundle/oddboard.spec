# What PyInstaller puts in the bundle. `python -m scripts.bundle` runs this.

import os
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata, get_package_paths

ROOT = Path(SPECPATH).parents[1]
ICONS = Path(os.environ["ODDBOARD_ICONS"])
OURS = ("rules", "models", "viewer")
PANDA = Path(get_package_paths("panda3d")[1])
# Panda3D loads these by name.
PLUGINS = ("pandagl", "pandadx9", "p3headlessgl", "p3tinydisplay", "p3openal_audio")
# A graphics driver loads the system's own, and fails beside older copies.
DRIVERS_OWN = ("libstdc++.so", "libgcc_s.so", "libX11", "libxcb.so", "libXau.so", "libXdmcp.so")

# Much is imported only by name, so every file is listed.
files = [
    path.relative_to(ROOT)
    for package in OURS
    for path in (ROOT / package).rglob("*.*")
    if "__pycache__" not in path.parts
]
modules = [
    ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    for path in files
    if path.suffix == ".py" and path.stem != "__main__"
]
plugins = [path for name in PLUGINS for path in PANDA.glob(f"lib{name}.*")]

settings = ICONS / "90_oddboard.prc"
settings.write_text("x-wm-class Oddboard\nx-wm-class-name Oddboard\n")

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    binaries=[(str(path), "panda3d") for path in plugins],
    datas=[
        *((str(ROOT / path), str(path.parent)) for path in files if path.suffix != ".py"),
        (str(PANDA / "etc"), "panda3d/etc"),
        (str(settings), "panda3d/etc"),
        *collect_data_files("ursina"),
        *collect_data_files("font_source_sans_pro", includes=["**/*.ttf", "**/LICENSE.txt"]),
        *copy_metadata("oddboard", recursive=True),  # with every library's licence
    ],
    excludes=["tkinter", "mypy", "pytest", "hypothesis", "setuptools", "psutil"],
    # The cache of generated pictures tells one build from another by its sources' dates.
    module_collection_mode=dict.fromkeys(OURS, "pyz+py"),
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name="Oddboard",
    exclude_binaries=True,
    console=False,
    icon=str(ICONS / "oddboard.ico") if sys.platform == "win32" else None,
    argv_emulation=sys.platform == "darwin",  # a double-clicked file becomes an argument
)
binaries = [it for it in analysis.binaries if not it[0].startswith(DRIVERS_OWN)]
folder = COLLECT(program, binaries, analysis.datas, name="Oddboard")

if sys.platform == "darwin":
    game = {
        "CFBundleTypeName": "Oddboard game",
        "CFBundleTypeExtensions": ["game"],
        "CFBundleTypeIconFile": "oddboard.icns",
        "CFBundleTypeRole": "Editor",
    }
    BUNDLE(
        folder,
        name="Oddboard.app",
        icon=str(ICONS / "oddboard.icns"),
        bundle_identifier="org.oddboard.Oddboard",
        version=version("oddboard"),
        # Panda3D 1.10 draws in points, not in a Retina screen's pixels.
        info_plist={"CFBundleDocumentTypes": [game], "NSHighResolutionCapable": False},
    )
