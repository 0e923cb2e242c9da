"""The stacked cube is tall in the middle alone, so its trays may reach under the columns' cards."""

from dataclasses import replace

from viewer.table.layout import Layout
from viewer.ui import Rect

_ABOVE_TRAYS = 0.64  # the share of the scene's height that is empty beside the cube
_BESIDE_CUBE = 0.26  # the share of its width that each tray has to itself


def stacked_areas(layout: Layout) -> list[Rect]:
    middle = layout.middle

    def raised(column: Rect) -> Rect:
        rise = column.y - middle.y
        return column.cut_top(-rise, 0)[1] if 0 < rise <= _ABOVE_TRAYS * middle.height else column

    def trimmed(area: Rect) -> Rect:
        """No more of an area than leaves the cube itself between the columns."""
        sides = (area.x < middle.x) + (area.right > middle.right)
        reach = middle.width * _BESIDE_CUBE / (1 - sides * _BESIDE_CUBE)
        left, right = max(area.x, middle.x - reach), min(area.right, middle.right + reach)
        return area._replace(x=left, width=right - left)

    opened = replace(layout, left=raised(layout.left), right=raised(layout.right))
    return [*map(trimmed, opened.clear_areas), *layout.clear_areas]
