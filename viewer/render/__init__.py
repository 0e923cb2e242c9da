"""The 3D stage that every scene stands on: engine, entities, camera, animation and sound.

Only this package imports Ursina. It does so first here, where the import can be made safe.
"""

import contextlib
import io
import sys

# Ursina searches the folder of argv[0] for assets, runs any settings.py there, and prints.
_argv, sys.argv = sys.argv, [__file__]
with contextlib.redirect_stdout(io.StringIO()):
    import ursina  # noqa: F401
sys.argv = _argv
