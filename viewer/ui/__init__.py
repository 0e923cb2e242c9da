"""The interface toolkit, with its most used names gathered here.

Panels are laid out afresh as plain values and painted with Pillow. That needs no engine, so the
window and a picture show the same pixels, sharp at any size.
"""

from viewer.ui.frame import CENTRE, LEFT, RIGHT, Command, Panel, Spot, Ui, blank_panel, text_height
from viewer.ui.geometry import Point, Rect, Size
from viewer.ui.icons import Icon
from viewer.ui.key_labels import key_label
from viewer.ui.screen import Key, Pointer, Screen
from viewer.ui.shell import Shell
from viewer.ui.strokes import Art
from viewer.ui.theme import Colour
