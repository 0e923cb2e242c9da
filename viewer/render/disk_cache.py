"""Generated textures and meshes, kept from one start to the next. Any may be lost or damaged."""

import contextlib
import hashlib
import io
import os
import pickle
import zlib
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

import models
import viewer
from models.geometry.mesh import Mesh

Texels: TypeAlias = NDArray[np.uint8]
_Arrays: TypeAlias = Sequence[NDArray[Any]]

_MOST_FILES = 1000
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

    def arrays() -> _Arrays:
        mesh = make(*args)
        return mesh.vertices, mesh.normals, mesh.triangles, mesh.colours

    return Mesh(*_kept((make, args), arrays))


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
    except OSError:
        return None
    if len(data) <= 4 or _checksum(memoryview(data)[:-4]) != data[-4:]:
        return None
    file, arrays = io.BytesIO(data), []
    while file.tell() < len(data) - 4:
        arrays.append(np.load(file))
    return arrays


def _write(path: Path, arrays: _Arrays) -> None:
    """It need not be atomic, since a part of a file fails its checksum."""
    path.parent.mkdir(parents=True, exist_ok=True)
    others = list(path.parent.iterdir())
    for other in others:
        if other.suffix != path.suffix or len(others) >= _MOST_FILES:
            other.unlink(missing_ok=True)
    file = io.BytesIO()
    for array in arrays:
        np.save(file, array)
    path.write_bytes(file.getvalue() + _checksum(file.getbuffer()))


def _checksum(data: memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(4)


@cache
def _version() -> str:
    """It changes whenever any of the code does."""
    changed = 0
    for root in *models.__path__, *viewer.__path__:
        for folder, inner, names in os.walk(root):
            inner[:] = set(inner) - {"__pycache__"}
            changed += sum(Path(folder, name).stat().st_mtime_ns for name in names)
    return f"{zlib.crc32(str(changed).encode()):08x}"
