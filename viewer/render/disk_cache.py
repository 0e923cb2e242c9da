"""Generated pictures and meshes, kept from one start to the next. Any may be lost or damaged."""

import contextlib
import hashlib
import json
import os
import pickle
import zlib
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import models
import rules
import viewer
from models.geometry.mesh import Mesh
from viewer.ui import Art, Size

Texels: TypeAlias = NDArray[np.uint8]
_Arrays: TypeAlias = Sequence[NDArray[Any]]

_MOST_FILES, _MOST_BYTES = 1000, 200 << 20
_LARGE = 200 << 10  # bytes. Smaller files cannot fill the folder by their size alone.
_ALIGNMENT = 16
_folders: list[Path] = []


def use(folder: Path) -> None:
    """Until this is called, nothing is kept."""
    _folders[:] = [folder]


def kept_texels(make: Callable[..., Texels], *args: object) -> Texels:
    """`make(*args)`, which must depend on nothing but its arguments and the code."""
    return _kept((make, args), lambda: [make(*args)])[0]


@cache
def kept_mesh(make: Callable[..., Mesh], *args: Hashable) -> Mesh:
    """The same for a mesh. It pays for one that takes over a few milliseconds to make."""
    return stored_mesh(make, *args)


def stored_mesh(make: Callable[..., Mesh], *args: object) -> Mesh:
    """A kept mesh that is not also held in memory, for one of an endless kind, such as a map's."""

    def arrays() -> _Arrays:
        mesh = make(*args)
        return mesh.vertices, mesh.normals, mesh.triangles, mesh.colours

    return Mesh(*_kept((make, args), arrays))


def kept_art(make: Callable[..., Image.Image], *args: Hashable) -> Art:
    """The same for a panel's picture. It suits a slow one that is likely to be shown again."""
    return Art(kept_picture, (make, *args))


def kept_picture(size: Size, make: Callable[..., Image.Image], *args: Hashable) -> Image.Image:
    [pixels] = _kept((make, size, args), lambda: [np.asarray(make(size, *args).convert("RGBA"))])
    return Image.fromarray(pixels)


def _kept(recipe: object, make: Callable[[], _Arrays]) -> _Arrays:
    if not _folders or not (name := _name(recipe)):
        return make()
    path = _folders[0] / f"{name}.{_version()}"
    if (arrays := _read(path)) is None:
        arrays = make()
        with contextlib.suppress(OSError):
            _write(path, arrays)
    return arrays


def _name(recipe: object) -> str | None:
    """None for a lambda or the like, which nothing would tell from another at the next start."""
    try:
        return hashlib.sha256(pickle.dumps(recipe)).hexdigest()[:32]
    except (pickle.PicklingError, AttributeError, TypeError):
        return None


def _read(path: Path) -> _Arrays | None:
    try:
        data = path.read_bytes()
        os.utime(path)  # what has gone unused the longest is the first to be dropped
    except OSError:
        return None
    if len(data) <= 4 or _checksum(memoryview(data)[:-4]) != data[-4:]:
        return None
    at, arrays = data.index(b"\n") + 1, []
    for kind, shape in json.loads(data[:at]):
        arrays.append(np.ndarray(shape, kind, data, at))
        at += arrays[-1].nbytes
    return arrays


def _write(path: Path, arrays: _Arrays) -> None:
    """A line that lists the arrays, their bytes, and a checksum, which a part of a file fails."""
    path.parent.mkdir(parents=True, exist_ok=True)
    listing = json.dumps([(it.dtype.str, it.shape) for it in arrays]).encode()
    line = listing + b" " * (~len(listing) % _ALIGNMENT) + b"\n"
    data = b"".join([line, *(it.tobytes() for it in arrays)])
    _make_room(path, len(data))
    path.write_bytes(data + _checksum(memoryview(data)))


def _make_room(path: Path, size: int) -> None:
    """Drop what older code made and, once the folder is full, the less used half of the rest."""
    others = list(os.scandir(path.parent))
    unwanted = [it for it in others if not it.name.endswith(path.suffix)]
    weight = sum(it.stat().st_size for it in others) if size > _LARGE else 0  # weighing is slow
    if not unwanted and (len(others) >= _MOST_FILES or weight > _MOST_BYTES):
        unwanted = sorted(others, key=lambda it: it.stat().st_mtime_ns)[: len(others) // 2 + 1]
    for each in unwanted:
        Path(each).unlink(missing_ok=True)


def _checksum(data: memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(4)


@cache
def _version() -> str:
    """It changes whenever any of the code does."""
    changed = sum(map(_sum_of_times, (*rules.__path__, *models.__path__, *viewer.__path__)))
    return f"{zlib.crc32(str(changed).encode()):08x}"


def _sum_of_times(folder: str) -> int:
    entries = [it for it in os.scandir(folder) if it.name != "__pycache__"]
    return sum(_sum_of_times(it.path) if it.is_dir() else it.stat().st_mtime_ns for it in entries)
