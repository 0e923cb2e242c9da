"""Which of the renderer's cameras see a node. It is shown to all until it is hidden from some."""

from panda3d.core import BitMask32

DRAFT, LIT, SHADOWS, REFLECTIONS = (BitMask32.bit(bit) for bit in range(4))
# What has no substance, such as a mark or a preview, is hidden from these.
SUBSTANCE = SHADOWS | REFLECTIONS
