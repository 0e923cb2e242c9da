"""Logistic regression of the winner on the terms of an evaluation.

A result says little about a position forty turns earlier. So each position is fitted to a blend
of the result and of the chances on the way there, as in TD(lambda). The scale is then fitted to
the results alone, which is what makes the chances true.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rules.ai.turn_search import MATE
from rules.ai.weights import SCALE, Weights
from scripts.tuning.self_play import Game

Array: TypeAlias = NDArray[np.float64]

_LAMBDA = 0.8  # how much of a turn's target is the next turn's target, and not its chances
_ALIKE = 12  # turns in a row that tell about as much as one
_PASSES = 4
_DOUBT = 0.25  # in an old weight: this share of it, and what moves a usual score by `_LEAST_DOUBT`
_LEAST_DOUBT = 50.0


def fit(games: Sequence[Game], old: Weights, *, scale_only: bool = False) -> Weights:
    names = [name for name in old if name != SCALE]
    prior = np.array([1.0, *(old[name] for name in names)])
    groups = [[*it] for _, it in groupby(sorted(games, key=_seats), _seats)]
    terms = [np.concatenate([game.terms for game in group]) for group in groups]
    # A position that is decided, such as a mate in one, has nothing to teach.
    unsure = [np.ptp(it[..., 0], axis=1) < MATE / 2 for it in terms]
    terms = [it[kept] for it, kept in zip(terms, unsure, strict=True)]
    doubt = np.array([1e-6, *doubts(games, old).values()])  # the first is no weight, and must stay

    def targets(odds: Array, blend: float) -> list[Array]:
        whole = (np.concatenate([_targets(it, odds, blend) for it in group]) for group in groups)
        return [it[kept] for it, kept in zip(whole, unsure, strict=True)]

    def calibrated(points: Array, scale: float) -> float:
        leads = [(it @ points / scale)[..., None] for it in terms]
        (trust,) = _regress(leads, targets(points / scale, 1), np.ones(1), np.ones(1))
        return float(scale / trust)

    # Weights that foretell little would get so large a scale that no game could move them.
    points, scale = prior, min(calibrated(prior, old[SCALE]), 2 * old[SCALE])
    for _ in range(0 if scale_only else _PASSES):
        goals = targets(points / scale, _LAMBDA)
        noise = _noise(terms, goals, points / scale)
        points = scale * _regress(terms, goals, prior / scale, doubt / scale / noise)
    fitted = dict(zip(names, points[1:].round(1).tolist(), strict=True))
    return {SCALE: round(calibrated(points, scale)), **fitted}


def doubts(games: Sequence[Game], old: Weights) -> Weights:
    """How far off each weight may well be. A term that varies widely has a small weight."""
    names = [name for name in old if name != SCALE]
    spread = np.concatenate([it.terms[:, 0, 1:] - it.terms[:, 1, 1:] for it in games]).std(axis=0)
    least = (_LEAST_DOUBT / np.maximum(spread, 1)).tolist()
    return {name: _DOUBT * abs(old[name]) + it for name, it in zip(names, least, strict=True)}


def _seats(game: Game) -> int:
    return int(game.terms.shape[1])


def _shares(leads: Array) -> Array:
    odds = np.exp(leads - leads.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def _noise(terms: list[Array], targets: list[Array], odds: Array) -> float:
    """How far a target strays from its chances, beside the toss of a coin."""
    shares = np.concatenate([_shares(it @ odds).ravel() for it in terms])
    errors = np.concatenate([it.ravel() for it in targets]) - shares
    return float(np.sqrt(_ALIKE * (errors**2).sum() / (shares * (1 - shares)).sum()))


def _targets(game: Game, odds: Array, blend: float) -> Array:
    chances = _shares(game.terms @ odds)
    targets = np.tile(chances[-1] if game.result is None else game.result, (len(chances), 1))
    for turn in range(len(chances) - 2, -1, -1):
        targets[turn] = blend * targets[turn + 1] + (1 - blend) * chances[turn + 1]
    return targets


def _regress(terms: list[Array], targets: list[Array], prior: Array, doubt: Array) -> Array:
    """Newton's method on the cross-entropy, with each weight drawn towards its `prior`."""
    odds, stiffness, batches = prior, doubt**-2.0, list(zip(terms, targets, strict=True))

    def loss(odds: Array) -> float:
        missed = (target * np.log(_shares(each @ odds) + 1e-300) for each, target in batches)
        return float(stiffness @ (odds - prior) ** 2 / 2 - sum(it.sum() for it in missed))

    for _ in range(10):
        slope, curve = stiffness * (odds - prior), np.diag(stiffness)
        for each, target in batches:
            shares = _shares(each @ odds)
            centred = each - np.einsum("ps,pst->pt", shares, each)[:, None]
            slope += np.einsum("ps,pst->t", shares - target, centred)
            flat = centred.reshape(-1, len(odds))
            curve += (flat * shares.reshape(-1, 1)).T @ flat
        step = np.linalg.solve(curve, slope)
        odds = min((odds - step * share for share in (1, 0.3, 0.1, 0.01)), key=loss)
    return odds
