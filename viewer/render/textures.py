"""Pillow's pictures as the engine's textures."""

import numpy as np
from panda3d.core import SamplerState, Texture
from PIL import Image

from viewer.render.disk_cache import Texels


def texture(image: Image.Image, mipmaps: bool = True) -> Texture:
    """A texture from a picture, whose sides must be powers of two for the software renderer."""
    return texture_of(texels_of(image), mipmaps)


def texels_of(image: Image.Image) -> Texels:
    """A picture as the engine lays it out: blue first, and the lowest row first."""
    data = (image if image.mode == "RGBA" else image.convert("RGBA")).tobytes("raw", "BGRA", 0, -1)
    return np.frombuffer(data, np.uint8).reshape(image.height, image.width, 4)


def texture_of(texels: Texels, mipmaps: bool = True) -> Texture:
    made, (height, width, _) = Texture("picture"), texels.shape
    made.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba8)
    made.set_ram_image(texels.reshape(-1).data)
    # Blending two mipmaps would double the cost, with no GPU.
    made.set_minfilter(SamplerState.FT_linear_mipmap_nearest if mipmaps else SamplerState.FT_linear)
    made.set_magfilter(SamplerState.FT_linear)
    made.set_wrap_u(SamplerState.WM_clamp)
    made.set_wrap_v(SamplerState.WM_clamp)
    made.set_quality_level(Texture.QL_best)
    if mipmaps:
        made.generate_ram_mipmap_images()  # the software renderer makes none of its own
    return made
