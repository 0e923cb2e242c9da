"""A number that remembers how much of each weight went into it.

An evaluation that is given these in place of its weights returns all its terms in one call. One
that is not linear in them, and so could not be fitted, raises `TypeError`.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, slots=True, eq=False)
class Linear:
    terms: NDArray[np.float64]  # the first is the part that no weight multiplies

    def __add__(self, other: "Linear | float") -> "Linear":
        if isinstance(other, Linear):
            return Linear(self.terms + other.terms)
        terms = self.terms.copy()
        terms[0] += other
        return Linear(terms)

    def __mul__(self, factor: float) -> "Linear":
        return Linear(self.terms * float(factor))

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, divisor: float) -> "Linear":
        return self * (1 / divisor)

    def __neg__(self) -> "Linear":
        return self * -1

    def __sub__(self, other: "Linear | float") -> "Linear":
        return self + -other
