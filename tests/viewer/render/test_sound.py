"""The sounds, judged by measurement."""

import inspect
import io
import re
import wave
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import rules
from tests.viewer.screens import show
from viewer.registry import MANIFESTS
from viewer.render import sound as sound_module
from viewer.render.animation import Animator, Tween
from viewer.render.sound import INTERFACE, Sound
from viewer.render.synthesis import BAR, LOUDNESS, RATE, Body, Recipe, Strike, synthesise

SETS = {game: MANIFESTS[game].scene().sounds for game in rules.games()}


def samples(recipe):
    with wave.open(io.BytesIO(synthesise(recipe))) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def loudness(signal):
    tenths = sliding_window_view(np.pad(signal**2, RATE // 10), RATE // 10)[::32]
    return 10 * np.log10(tenths.mean(axis=1).max())


def spectrum(signal):
    return np.fft.rfftfreq(len(signal), 1 / RATE), np.abs(np.fft.rfft(signal)) ** 2


def centroid(signal):
    pitches, power = spectrum(signal)
    return np.average(pitches, weights=power)


def ring(signal):
    """The seconds in which 95% of the energy is spent."""
    energy = np.cumsum(signal**2)
    return np.searchsorted(energy, 0.95 * energy[-1]) / RATE


@pytest.mark.parametrize("sounds", [INTERFACE, *SETS.values()], ids=["interface", *SETS])
def test_every_sound_is_short_clean_and_as_loud_as_it_says(sounds):
    for sound, recipe in sounds.items():
        signal = samples(recipe)
        assert 0.05 < len(signal) / RATE < 1.5, sound
        assert np.abs(signal).max() < 0.9, sound
        assert signal[0] == 0 and np.abs(signal[-32:]).max() < 0.001, sound
        assert abs(signal.mean()) < 0.002, sound
        assert loudness(signal) == pytest.approx(LOUDNESS + recipe.level, abs=1), sound
        assert synthesise(recipe) == synthesise(recipe), sound


def test_a_sound_too_loud_to_fit_is_turned_down_and_not_clipped():
    signal = np.abs(samples(Recipe(Strike(Body(BAR, 500, 0.02)), level=30)))
    assert 0.85 < signal.max() < 0.9 and (signal == signal.max()).sum() == 1


def test_a_struck_bar_rings_at_its_modes():
    pitches, power = spectrum(samples(Recipe(Strike(Body(BAR, 500, 0.1, grit=0)))))
    for mode in 500, 1378, 2702:
        near = np.abs(pitches - mode) < 300
        assert pitches[near][power[near].argmax()] == pytest.approx(mode, rel=0.01)


def test_pieces_land_as_their_materials_would():
    games = "phasic", "coasters", "gathering", "wheel"
    glass, plastic, metal, felt = landings = [samples(SETS[it][Sound.PLACE]) for it in games]
    assert centroid(glass) > centroid(plastic) > 2 * centroid(felt)
    assert centroid(metal) > 1.2 * centroid(plastic)
    assert ring(glass) > 1.5 * max(ring(plastic), ring(metal), ring(felt))
    assert np.ptp([loudness(it) for it in landings]) < 1
    assert all(loudness(samples(it)) < loudness(felt) - 3 for it in INTERFACE.values())


@pytest.mark.parametrize("game", SETS)
def test_a_game_has_just_the_sounds_that_it_plays(game):
    folder = Path(inspect.getfile(MANIFESTS[game].scene())).parents[1]
    code = "".join(it.read_text("utf-8") for it in folder.rglob("*.py") if it.name != "sounds.py")
    played = {Sound[name] for name in re.findall(r"\bSound\.([A-Z]+)", code)}
    assert played - set(INTERFACE) == set(SETS[game])


def test_the_table_plays_the_sounds_of_the_game_on_it(app, monkeypatch):
    heard, speaker = [], app.stage.speaker

    def audio(clip, **_):
        return SimpleNamespace(play=lambda: heard.append(clip))

    def read(path):
        return speaker._files.read_file(path, False)

    audio.volume_multiplier = 1
    monkeypatch.setattr(sound_module, "Audio", audio)
    monkeypatch.setattr(speaker, "_manager", SimpleNamespace(is_valid=lambda: True, get_sound=read))
    for game in "phasic", "coasters", "phasic":
        show(app, rules.new_match(game))
        speaker.switch(True)
        heard.clear()
        for sound in Sound.PLACE, Sound.CRUMBLE, Sound.PICK:  # neither game has a wall
            speaker.play(sound)
        assert heard == [synthesise(SETS[game][Sound.PLACE]), synthesise(INTERFACE[Sound.PICK])]


def test_a_lasting_sound_starts_with_its_motion_and_any_other_ends_it():
    heard = []
    animator = Animator(heard.append)
    animator.queue(Tween(1, sound=it) for it in (Sound.PLACE, Sound.TURN))
    animator.advance(0.9)
    assert heard == []
    animator.advance(0.2)
    assert set(heard) == {Sound.PLACE, Sound.TURN}
    animator.advance(0.2)
    animator.finish()
    assert len(heard) == 2


def test_skipped_motions_make_only_the_last_sound():
    heard = []
    animator = Animator(heard.append)
    animator.queue(Tween(1, sound=it) for it in (Sound.RATTLE, Sound.STEP, Sound.PLACE))
    animator.finish()
    assert heard == [Sound.PLACE]
