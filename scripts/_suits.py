"""Fails with one line unless Panda3D has a wheel for the Python that runs this, however old."""

import sys
import sysconfig

if not (3, 11) <= sys.version_info[:2] <= (3, 14):
    found = ".".join(map(str, sys.version_info[:2]))
    sys.exit("oddboard: Python 3.11 to 3.14 is needed, for Panda3D's sake, and this is " + found)
if sysconfig.get_platform() == "win-arm64":
    sys.exit("oddboard: Panda3D has no wheel for Windows on Arm, so install the x64 Python")
