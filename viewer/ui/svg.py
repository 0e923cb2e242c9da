"""A block as SVG. Each stroke becomes one element, and text stays text."""

import re
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement, tostring

from rules.core.text import printable
from viewer.ui.blocks import Block
from viewer.ui.curves import Path
from viewer.ui.frame import CENTRE, LEFT, RIGHT
from viewer.ui.geometry import Point
from viewer.ui.strokes import Box, Label, Shape
from viewer.ui.text import BASELINE_DROP, measure
from viewer.ui.theme import Colour

_FAMILY = (
    "'Source Sans Pro','Source Sans 3','Segoe UI',Helvetica,Arial,'Liberation Sans',"
    "'DejaVu Sans Condensed','DejaVu Sans',sans-serif"
)
_FACES: dict[str, dict[str, object]] = {
    "Regular": {},
    "It": {"font_style": "italic"},
    "Semibold": {"font_weight": 600},
    "Bold": {"font_weight": 700},
}
_ANCHORS = {LEFT: None, CENTRE: "middle", RIGHT: "end"}
_NOT_XML = re.compile("[\ufffe\uffff]")
_FINEST = 2  # pixels to the unit: vectors can be seen at any size, so small things keep detail


def svg_of(block: Block, title: str, is_light: bool, size: tuple[str, str] | None = None) -> bytes:
    """`size` is the width and height to show it at, with their units. By default, the block's."""
    width, height = size or (_number(block.width), _number(block.height))
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg"}, width=width, height=height)
    root.attrib |= {
        "xmlns:xlink": "http://www.w3.org/1999/xlink",
        "viewBox": f"0 0 {_number(block.width)} {_number(block.height)}",
        "font-family": _FAMILY,
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
    }
    _add(root, "title").text = _plain(title)
    outlines, definitions = dict[tuple[Path, ...], str](), _add(root, "defs")
    for part, panels in block.panels(_FINEST, is_light):
        place = f"translate({_number(part.x)} {_number(part.y)}) scale({part.scale:.4g})"
        group = _add(root, "g", transform=place)
        for panel in panels:
            for stroke in panel.strokes:
                if isinstance(stroke, Box):
                    _add_box(group, stroke, panel.rect[:2])
                elif isinstance(stroke, Label):
                    _add_label(group, stroke, panel.rect[:2])
                else:
                    assert isinstance(stroke, Shape), "a picture is not a vector"
                    name = outlines.setdefault(stroke.paths, f"s{len(outlines)}")
                    _add_shape(group, stroke, panel.rect[:2], name)
    for paths, name in outlines.items():
        _add(definitions, "path", id=name, d="".join(map(_outline, paths)))
    text: bytes = tostring(root, "utf-8", xml_declaration=True)
    return text + b"\n"


def _add_box(parent: Element, box: Box, origin: Point) -> None:
    x, y, width, height = box.rect.moved(*origin).inset(box.line / 2)
    if width > 0 and height > 0:
        radius = max(0, min(box.radius - box.line / 2, width / 2, height / 2))
        # Squares that touch would otherwise have a pale seam between them.
        edges = None if radius or box.line else "crispEdges"
        place = {"x": x, "y": y, "width": width, "height": height, "rx": radius or None}
        _add(parent, "rect", **place, **_paint(box.colour, box.line), shape_rendering=edges)


def _add_label(parent: Element, label: Label, origin: Point) -> None:
    (x, y), style = label.anchor, label.style
    place = {"x": origin[0] + x, "y": origin[1] + y + BASELINE_DROP * style.size}
    font = {"font_size": style.size, "text_anchor": _ANCHORS[label.align], **_FACES[style.face]}
    if len(label.text) > 2:  # so that it keeps its place where our type is not installed
        font |= {"textLength": measure(label.text, style), "lengthAdjust": "spacingAndGlyphs"}
    _add(parent, "text", **place, **font, **_paint(style.colour)).text = _plain(label.text)


def _add_shape(parent: Element, shape: Shape, origin: Point, name: str) -> None:
    x, y = origin[0] + shape.origin[0], origin[1] + shape.origin[1]
    use = _add(parent, "use", x=x, y=y, **_paint(shape.colour, shape.line))
    use.set("xlink:href", f"#{name}")


def _outline(path: Path) -> str:
    """All run the same way round, or polygons that overlap would leave holes."""
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise((*path, path[0])))
    points = path if area >= 0 else path[::-1]
    return "M" + " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _paint(colour: Colour, line: float = 0) -> dict[str, object]:
    code = "#{:02x}{:02x}{:02x}".format(*colour[:3])
    opacity = None if colour.alpha == 255 else colour.alpha / 255
    if line:
        return {"fill": "none", "stroke": code, "stroke_width": line, "stroke_opacity": opacity}
    return {"fill": code, "fill_opacity": opacity}


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    element = SubElement(parent, tag)
    element.tail = "\n"
    for key, value in attributes.items():
        if value is not None:
            element.set(
                key.replace("_", "-"), _number(value) if isinstance(value, float) else str(value)
            )
    return element


def _number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def _plain(text: str) -> str:
    return _NOT_XML.sub("\ufffd", printable(text))
