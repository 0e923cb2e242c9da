"""Sounds made from numbers: struck bodies, scrapes, and a little room."""

from __future__ import annotations  # naming `np.random` would import it

import io
import wave
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.floating]

RATE = 24000
LOUDNESS = -26  # decibels below full scale, in a sound's loudest tenth of a second
_CEILING = 0.89
_DECAYS = 6  # after this many, a ring is 52 dB down
_FADE = RATE // 50  # samples
_ECHO = 0.12  # the room's answer, beside the direct sound

# The pitches at which a shape rings, as multiples of the lowest.
BAR = (1, 2.756, 5.404, 8.933)  # with both ends free
DISC = (1, 1.73, 2.33, 3.91, 4.11, 6.30)  # with a free edge
PLATE = (1, 1.46, 1.80, 2.58, 4.54, 4.73)  # square, with free edges
SHELL = (1, 2.828, 5.423, 8.771)  # a thin ring, or the rim of a cup
TUNED_BAR = (1, 4, 10)  # undercut, as on a marimba


class Body(NamedTuple):
    """A thing that rings when it is struck."""

    modes: tuple[float, ...]
    pitch: float  # of the lowest mode, in hertz
    decay: float  # the seconds in which that mode falls to 1/e; higher ones die sooner
    grit: float = 0.3  # how much noise the contact makes


@dataclass(frozen=True)
class Strike:
    body: Body
    at: float = 0  # seconds
    force: float = 1
    hardness: float = 5000  # the highest pitch that the blow rouses well: low for felt

    def signal(self, chance: np.random.Generator) -> Signal:
        modes, pitch, decay, grit = self.body
        clock = _clock(_DECAYS * decay)
        ratios = np.array([it for it in modes if it * pitch < 0.45 * RATE], np.float32)[:, None]
        # No two blows land on the same spot, so each rouses the modes differently.
        levels = chance.uniform(0.6, 1, ratios.shape) / (1 + (pitch * ratios / self.hardness) ** 2)
        rings = np.sin(2 * np.pi * pitch * ratios * clock) * np.exp(-(ratios**0.7) * clock / decay)
        signal: Signal = (levels.astype(np.float32) * rings).sum(axis=0)
        brief = clock[:512]
        contact = _noise(chance, len(brief), pitch, self.hardness) * np.exp(-brief / 0.002)
        signal[: len(brief)] += grit * contact
        signal *= self.force * (clock * self.hardness).clip(0, 1)
        return signal


@dataclass(frozen=True)
class Scrape:
    """One surface drawn over another: a band of noise that swells and fades."""

    band: tuple[float, float]  # hertz
    seconds: float
    at: float = 0
    force: float = 1
    roughness: float = 0.3  # 0 for air, 1 for gravel
    crest: float = 0.4  # the share of its time at which it is loudest

    def signal(self, chance: np.random.Generator) -> Signal:
        clock = _clock(self.seconds)
        swell = np.sin(np.interp(clock / self.seconds, (0, self.crest, 1), (0, np.pi / 2, np.pi)))
        grain = np.exp(self.roughness * _noise(chance, len(clock), 15, 90).clip(-2, 2))
        hiss = _noise(chance, len(clock), *self.band)
        signal: Signal = 0.3 * self.force * hiss * swell**2 * grain / grain.mean()
        return signal


class Recipe:
    """The strikes and scrapes of one sound. Their forces only balance them with each other."""

    def __init__(self, *parts: Strike | Scrape, level: float = 0, room: float = 0.03) -> None:
        self.parts = parts
        self.level = level  # decibels above `LOUDNESS`
        self.room = room  # the seconds in which the echo falls to 1/e


def patter(first: Strike, times: Iterable[float], fade: float, spread: float = 0) -> list[Strike]:
    """A strike at each time, `fade` as hard as the last, and up to `spread` octaves off pitch."""
    strikes = []
    for index, at in enumerate(times):
        pitch = first.body.pitch * 2 ** (spread * float(np.sin(2.4 * index)))  # never repeats
        body = first.body._replace(pitch=pitch)
        strikes.append(replace(first, body=body, at=at, force=first.force * fade**index))
    return strikes


def synthesise(recipe: Recipe) -> bytes:
    """The sound as a WAV file, the same every time."""
    chance = np.random.default_rng(0)
    parts = [(round(part.at * RATE), part.signal(chance)) for part in recipe.parts]
    dry = np.zeros(max(start + len(signal) for start, signal in parts), np.float32)
    for start, signal in parts:
        dry[start : start + len(signal)] += signal
    signal = _in_room(dry, recipe.room, chance)
    signal[-_FADE:] *= np.linspace(1, 0, _FADE)
    wanted = 10 ** ((LOUDNESS + recipe.level) / 20)
    gain = min(wanted / _loudest(signal), _CEILING / np.abs(signal).max())
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes((signal * gain * 32767).round().astype("<i2").tobytes())
    return file.getvalue()


def _clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def _fast_size(count: int) -> int:
    """The next length that has only small factors, which a Fourier transform needs to be quick."""
    eighth = 1 << max(count.bit_length() - 3, 0)
    return -(-count // eighth) * eighth


def _noise(chance: np.random.Generator, count: int, low: float, high: float) -> Signal:
    """Noise of unit power, which falls away below `low` and above `high`."""
    size = _fast_size(count)
    squares = (np.arange(size // 2 + 1, dtype=np.float32) * (RATE / size)) ** 2
    treble = 1 + squares / high**2
    band = squares / (squares + low**2) / (treble * np.sqrt(treble))
    white = (chance.random(2 * len(band), np.float32) - 0.5).view(np.complex64)
    noise = np.fft.irfft(band * white, size)[:count]
    return noise / float(np.sqrt(np.square(noise).mean()))


def _in_room(dry: Signal, decay: float, chance: np.random.Generator) -> Signal:
    clock = _clock(4 * decay)
    room = _noise(chance, len(clock), 150, 5000) * np.exp(-clock / decay) * (clock > 0.008)
    room *= _ECHO / np.sqrt((room**2).sum())
    room[0] = 1
    count = len(dry) + len(room)
    size = _fast_size(count)
    return np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(room, size), size)[:count]


def _loudest(signal: Signal) -> float:
    """The root mean square of the loudest tenth of a second, about as long as an ear adds up."""
    span = RATE // 10
    energy = np.pad(signal**2, (span, 0)).cumsum()
    return float(np.sqrt((energy[span:] - energy[:-span]).max() / span))
