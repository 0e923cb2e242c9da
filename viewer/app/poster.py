"""A game's photograph: small on its card in the menu, and large behind the cards."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

from viewer.registry import MANIFESTS
from viewer.ui import Art, Size, theme

_KEPT = 0.88  # of a photograph's width and height, which no frame crops
_FEATHER = 0.14  # the share of it that fades out, at an edge that falls inside the frame
_BLUR_SIZE, _BLUR_DIMMING = (48, 32), 0.66


def poster(game: str) -> Art:
    return Art(_cropped, (game,))


def large_poster(game: str, covered: float) -> Art:
    """For a frame of any shape, whose lowest part, a share of its height, is `covered`."""
    return Art(_extended, (game, covered))


def _photograph(game: str) -> Image.Image:
    with Image.open(MANIFESTS[game].poster) as image:
        return image.convert("RGB")


def _cropped(size: Size, game: str) -> Image.Image:
    photograph = _photograph(game)
    small = photograph.reduce(max(1, photograph.width // (2 * size[0])))
    return ImageOps.fit(small, size, Image.Resampling.LANCZOS)


def _extended(size: Size, game: str, covered: float) -> Image.Image:
    """The photograph, fading into a dim blur of itself wherever it cannot fill the frame."""
    photograph, clear = _photograph(game), (size[0], size[1] * (1 - covered))
    blur = photograph.resize(_BLUR_SIZE, Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(7))
    blur = Image.blend(blur, Image.new("RGB", _BLUR_SIZE, theme.BACKDROP_EDGE[:3]), _BLUR_DIMMING)
    picture = blur.resize(size, Image.Resampling.BILINEAR)

    zoom = min(room / (_KEPT * has) for room, has in zip(clear, photograph.size, strict=True))
    width, height = (max(1, round(length * zoom)) for length in photograph.size)
    x, y = round((clear[0] - width) / 2), round((clear[1] - height) / 2)
    across = _fade(x, width, size[0]).resize((width, height), Image.Resampling.NEAREST)
    down = _fade(y, height, size[1]).transpose(Image.Transpose.TRANSPOSE)
    mask = ImageChops.multiply(across, down.resize((width, height), Image.Resampling.NEAREST))
    picture.paste(photograph.resize((width, height), Image.Resampling.BICUBIC), (x, y), mask)
    return picture


def _fade(start: int, length: int, frame: int) -> Image.Image:
    """One row of a mask, which eases to nothing at each end that the frame shows."""
    ends = [end for end in (0, length) if 0 < start + end < frame]
    shares = (
        min([1, *(abs(at - end) / (_FEATHER * length) for end in ends)]) for at in range(length)
    )
    return Image.frombytes(
        "L", (length, 1), bytes(round(255 * t * t * (3 - 2 * t)) for t in shares)
    )
