"""Faults in a frame's words, found from its layout alone."""

from viewer.ui import Rect, theme
from viewer.ui.strokes import Box, Label, Picture, Shape
from viewer.ui.text import measure

LEAST_CONTRAST = 4.5
_SOLID = 0.75  # under boxes that hide less than this, the ground is the scene's or a picture's
_WAITING = "turn…", "thinking…"  # whole prompts, which show while a die or a computer acts


def is_shortened(text):
    return text.endswith("…") and not text.endswith(_WAITING)


def cut_short(ui):
    """The labels that were shortened, or run over a side of their panel."""
    return [
        label.text
        for panel in ui.panels
        for label in panel.strokes
        if isinstance(label, Label)
        if is_shortened(label.text) or not _is_within(_extent(label), panel.rect.width)
    ]


def faint(ui):
    """The labels with too little contrast against the boxes under them, and that contrast."""
    under, found = [], {}
    for panel in ui.panels:
        for stroke in panel.strokes:
            if not isinstance(stroke, Label):
                under += [(rect.moved(*panel.rect[:2]), it) for rect, it in _covers(stroke)]
            elif stroke.style.colour != theme.DISABLED.on(ui.is_light) and stroke.text.strip():
                centre = _extent(stroke).moved(*panel.rect[:2]).centre
                layers = [colour for rect, colour in under if rect.holds(centre)]
                if panel.rect.holds(centre) and (ratio := _worst(stroke.style.colour, layers)):
                    found[stroke.text] = min(ratio, found.get(stroke.text, ratio))
    return {text: round(ratio, 2) for text, ratio in found.items() if ratio < LEAST_CONTRAST}


def _extent(label):
    width, (x, y) = measure(label.text.rstrip(), label.style), label.anchor
    return Rect(x - width * label.align, y, width, 0)


def _is_within(extent, width):
    return extent.x >= -1 and extent.right <= width + 1


def _covers(stroke):
    """What a stroke fills, and with what colour: None where only painting would tell."""
    if isinstance(stroke, Box) and not stroke.line:
        yield stroke.rect, stroke.colour
    elif isinstance(stroke, Picture):
        yield stroke.rect, None
    elif isinstance(stroke, Shape) and not stroke.line:
        for path in stroke.paths:
            xs, ys = zip(*path, strict=True)
            bounds = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            yield bounds.moved(*stroke.origin), None


def _worst(ink, layers):
    """The contrast, if whatever shows through the boxes is black or white. None with no boxes."""
    while None in layers:
        layers = layers[layers.index(None) + 1 :]
    grounds = [theme.BLACK, theme.WHITE]
    for layer in layers:
        grounds = [_over(layer, ground) for ground in grounds]
    if grounds[1].red - grounds[0].red > 255 * (1 - _SOLID):
        return None
    return min(_contrast(_over(ink, ground), ground) for ground in grounds)


def _over(colour, ground):
    return ground.mixed(colour._replace(alpha=255), colour.alpha / 255)


def _contrast(one, other):
    """As WCAG 2 defines it."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    linear = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour.floats)
    return sum(share * v for share, v in zip((0.2126, 0.7152, 0.0722), linear, strict=False))
