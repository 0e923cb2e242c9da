"""Keeping a part of the interface that is slow to lay out, such as a diagram's squares."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from viewer.ui.frame import Ui

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Draw = Callable[Concatenate[Ui, _Arguments], _Result]


def cached_drawing(draw: _Draw[_Arguments, _Result]) -> _Draw[_Arguments, _Result]:
    """Reuse the panels and spots of `draw` for equal arguments. It may not react to the pointer."""

    @lru_cache(maxsize=4)
    def drawn(is_light: bool, is_cut_out: bool, *arguments: Hashable) -> tuple[Ui, _Result]:
        ui = Ui((1, 1), is_light=is_light, is_cut_out=is_cut_out)
        return ui, cast(Callable[..., _Result], draw)(ui, *arguments)

    @wraps(draw)
    def add(ui: Ui, *arguments: Hashable) -> _Result:
        kept, result = drawn(ui.is_light, ui.is_cut_out, *arguments)
        ui.panels += kept.panels
        ui.spots += kept.spots
        return result

    return cast(_Draw[_Arguments, _Result], add)
