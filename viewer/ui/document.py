"""Typesetting the rulebooks' Markdown: headings, paragraphs, lists, tables and figures."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TypeAlias

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from PIL import Image

from viewer.ui import theme
from viewer.ui.blocks import Block
from viewer.ui.frame import Panel
from viewer.ui.geometry import Rect, Size
from viewer.ui.picture_cache import picture_cache
from viewer.ui.strokes import Art
from viewer.ui.text import measure
from viewer.ui.theme import Style

MakeFigure: TypeAlias = Callable[[str, str, float], Block]  # from its link, caption and width

_PROSE = Style(16, colour=theme.TEXT.mixed(theme.MUTED, 0.25))
_INDENT = 20


@dataclass
class Document:
    """Words, ruled lines and figures, placed down a page of a fixed width."""

    width: float
    figure: MakeFigure
    height: float = 0
    words: list[tuple[Rect, str, Style]] = field(default_factory=list)
    rules: list[float] = field(default_factory=list)
    figures: list[tuple[Rect, Block]] = field(default_factory=list)
    sections: dict[str, float] = field(default_factory=dict)

    def draw(self, panel: Panel, scrolled: float) -> None:
        x, y = panel.rect.x, panel.rect.y - round(scrolled)
        for rect, text, style in self.words:
            if -rect.height < rect.y - scrolled < panel.rect.height:
                panel.text(rect.moved(x, y), text, style)
        for at in self.rules:
            if 0 <= at - scrolled < panel.rect.height:
                panel.box(Rect(x, y + at, self.width, 1), theme.EDGE, 0)
        for rect, figure in self.figures:
            if -rect.height < rect.y - scrolled < panel.rect.height:
                panel.picture(rect.moved(x, y), Art(_painted, (figure, panel.ui.is_light)))


@picture_cache(8)
def _painted(size: Size, figure: Block, is_light: bool) -> Image.Image:
    return figure.image(size[0] / figure.width, is_light)


@lru_cache(maxsize=4)
def typeset(markdown: str, width: float, figure: MakeFigure) -> Document:
    page = Document(width, figure)
    for block in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        _set_block(page, block, 0)
    return page


def _set_block(page: Document, block: SyntaxTreeNode, indent: float) -> None:
    if block.tag == "h1":
        return  # the dialog's own title
    if block.type == "heading":
        page.height += theme.PAD
        page.sections[block.children[0].content] = page.height
        page.height = _set_text(page, block, theme.HEADING, indent, page.width) + theme.GAP
    elif block.type in ("bullet_list", "ordered_list"):
        for number, item in enumerate(block.children, start=1):
            marker = "•" if block.type == "bullet_list" else f"{number}."
            page.words.append((Rect(indent, page.height, _INDENT, _PROSE.leading), marker, _PROSE))
            for child in item.children:
                _set_block(page, child, indent + _INDENT)
    elif block.type == "paragraph" and (image := block.children[0].children[0]).type == "image":
        figure = page.figure(str(image.attrs["src"]), image.content, page.width)
        page.figures.append((Rect(0, page.height, figure.width, figure.height), figure))
        page.height += figure.height + theme.PAD
    elif block.type == "table":
        _set_table(page, [row.children for part in block.children for row in part.children])
    else:
        page.height = (
            _set_text(page, block, _PROSE, indent, page.width) + theme.PAD - 4 * bool(indent)
        )


def _set_table(page: Document, rows: list[list[SyntaxTreeNode]]) -> None:
    wants = [
        max(sum(measure(*word) for word in _words(cell, theme.STRONG)) for cell in column) + 20
        for column in zip(*rows, strict=True)
    ]
    # Narrow columns get what they want, and the wide ones share the rest.
    room, widths = page.width, wants.copy()
    for rank, column in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        widths[column] = min(wants[column], room / (len(wants) - rank))
        room -= widths[column]
    for index, row in enumerate(rows):
        style = theme.LABEL.tinted(theme.MUTED) if index == 0 else theme.BODY
        page.height += 5
        x, bottom = 0.0, page.height
        for cell, width in zip(row, widths, strict=True):
            bottom = max(bottom, _set_text(page, cell, style, x, x + width - theme.PAD))
            x += width + room / len(widths)
        page.height = bottom + 5
        page.rules.append(page.height)
    page.height += theme.MARGIN


def _set_text(
    page: Document, node: SyntaxTreeNode, base: Style, left: float, right: float
) -> float:
    """Set a run of text from the page's present height. Returns where it ends."""
    x, y, may_break = left, page.height, False
    for word, style in _words(node, base):
        width = measure(word, style)
        if may_break and x + measure(word.rstrip(), style) > right:
            x, y = left, y + base.leading
        page.words.append((Rect(x, y, width + 1, base.leading), word, style))
        x, may_break = x + width, word.endswith(" ")
    return y + base.leading


def _words(node: SyntaxTreeNode, style: Style) -> Iterator[tuple[str, Style]]:
    if node.type == "strong":
        is_ruling = any(child.content.startswith("Ruling") for child in node.children)
        style = Style(style.size, "Semibold", theme.ACCENT if is_ruling else theme.TEXT)
    elif node.type == "em":
        style = replace(style, face="It")
    elif node.type == "code_inline":
        style = style.tinted(theme.GUIDE)
    if node.type == "softbreak":
        yield " ", style
    elif not node.children:
        yield from ((word, style) for word in re.findall(r"\S+ ?| ", node.content))
    for child in node.children:
        yield from _words(child, style)
