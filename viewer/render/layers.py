"""Which of the renderer's cameras see a node. It is shown to all until it is hidden from some."""

from panda3d.core import BitMask32

DRAFT, LIT, SHADOWS, IN_FLOORS, IN_TABLE = (BitMask32.bit(bit) for bit in range(5))
REFLECTIONS = IN_FLOORS | IN_TABLE
# What has no substance, such as a mark or a preview, is hidden from these.
SUBSTANCE = SHADOWS | REFLECTIONS
