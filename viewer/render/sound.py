"""Short synthesised sounds."""

import io
import wave
from enum import Enum
from typing import Any

import numpy as np
from panda3d.core import Filename, VirtualFileMountRamdisk, VirtualFileSystem
from ursina import Audio

_RATE = 22050
_FOLDER = "/oddboard-sounds"


class Sound(Enum):
    """Each is a few struck notes: (start in seconds, pitch in hertz, decay in seconds, level)."""

    PICK = ((0, 880, 0.012, 0.25),)
    PLACE = ((0, 210, 0.028, 0.7), (0, 540, 0.012, 0.4))
    SLIDE = ((0, 1500, 0.01, 0.15), (0.05, 1900, 0.014, 0.15))
    CAPTURE = ((0, 150, 0.04, 0.7), (0, 720, 0.015, 0.4), (0.07, 240, 0.03, 0.5))
    RATTLE = tuple((0.055 * i, 900 - 110 * (i % 3), 0.008, 0.4 - 0.05 * i) for i in range(5))
    MAGIC = ((0, 660, 0.06, 0.2), (0.06, 990, 0.07, 0.2), (0.12, 1320, 0.09, 0.2))
    WARNING = ((0, 740, 0.07, 0.3), (0.11, 988, 0.1, 0.3))
    REFUSAL = ((0, 180, 0.04, 0.4), (0.09, 150, 0.05, 0.4))
    ENDING = tuple((0.12 * i, pitch, 0.18, 0.25) for i, pitch in enumerate((392, 494, 587, 784)))


def synthesise(sound: Sound) -> bytes:
    """The sound as a WAV file."""
    length = max(start + 6 * decay for start, _, decay, _ in sound.value)
    clock = np.arange(int(length * _RATE)) / _RATE
    signal = np.zeros_like(clock)
    for start, pitch, decay, level in sound.value:
        age = (clock - start).clip(0)
        tone = np.sin(2 * np.pi * pitch * age) + 0.3 * np.sin(2 * np.pi * pitch * 2.76 * age)
        signal += level * tone * np.exp(-age / decay) * (age / 0.001).clip(0, 1)
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, _RATE, 0, "NONE", ""))
        out.writeframes((np.tanh(signal) * 0.6 * 32767).astype("<i2").tobytes())
    return file.getvalue()


class Speaker:
    """Plays the sounds. On a machine with no audio it does nothing."""

    def __init__(self, app: Any) -> None:
        self._is_on = False
        self._manager = app.sfxManagerList[0]
        self._loaded: dict[Sound, Audio] = {}
        self._files = VirtualFileSystem.get_global_ptr()

    def switch(self, is_on: bool) -> None:
        self._is_on = is_on

    def play(self, sound: Sound) -> None:
        if not self._is_on or not self._manager.is_valid():
            return
        if not self._loaded:
            self._files.mount(VirtualFileMountRamdisk(), _FOLDER, 0)
        if sound not in self._loaded:
            path = Filename(f"{_FOLDER}/{sound.name}.wav")
            self._files.write_file(path, synthesise(sound), False)
            clip, volume = self._manager.get_sound(path), 1 / Audio.volume_multiplier
            self._loaded[sound] = Audio(clip, volume=volume, autoplay=False)
        self._loaded[sound].play()
