"""Pillow's pictures as the engine's textures."""

from panda3d.core import SamplerState, Texture
from PIL import Image


def texture(image: Image.Image, mipmaps: bool = True) -> Texture:
    """A texture from a picture, whose sides must be powers of two for the software renderer."""
    made = Texture("picture")
    made.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba8)
    made.set_ram_image(image.convert("RGBA").tobytes("raw", "BGRA", 0, -1))
    made.set_minfilter(SamplerState.FT_linear_mipmap_linear if mipmaps else SamplerState.FT_linear)
    made.set_magfilter(SamplerState.FT_linear)
    made.set_wrap_u(SamplerState.WM_clamp)
    made.set_wrap_v(SamplerState.WM_clamp)
    made.set_quality_level(Texture.QL_best)
    if mipmaps:
        made.generate_ram_mipmap_images()  # the software renderer makes none of its own
    return made
