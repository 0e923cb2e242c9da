"""Reading an SVG back: its words, and its picture as a renderer that is not ours draws it."""

from io import BytesIO
from xml.etree import ElementTree

import font_source_sans_pro
import resvg_py
from PIL import Image

SVG = "{http://www.w3.org/2000/svg}"


def texts(data):
    return [it.text for it in ElementTree.fromstring(data).iter(f"{SVG}text")]


def prose(*files):
    return " ".join(text for data in files for text in texts(data))


def drawn_back(data, zoom=1):
    png = resvg_py.svg_to_bytes(
        svg_string=data.decode(),
        background="#ffffff",
        zoom=zoom,
        dpi=96,
        skip_system_fonts=True,
        font_dirs=[str(font_source_sans_pro.font_directory)],
    )
    return Image.open(BytesIO(png)).convert("RGB")
