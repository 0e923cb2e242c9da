"""The picture flags, and what a record's own notes, drawings and cameras do to a capture."""

import subprocess
import sys

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image

import rules
from rules.coach.captions import reading_seconds
from rules.core import PUBLIC
from rules.core.annotations import Camera, Drawing
from rules.games.phasic.phases import Phase
from tests.viewer.capture.test_capture import SMALL, frames_of, pixels
from tests.viewer.cli.test_cli import MATE, ROOT
from viewer.capture import encoders
from viewer.capture.clip import Clip
from viewer.capture.clip_player import ClipPlayer
from viewer.capture.offscreen import offscreen_table
from viewer.capture.picture import Picture
from viewer.capture.shot import take_shot
from viewer.cli import capture, main
from viewer.games.phasic.palette import HUES
from viewer.table.camera_line import read_camera
from viewer.table.drawings import INKS
from viewer.ui.strokes import Label

STORY = ROOT / "tests/viewer/modes/demo/story.game"
GAMES = ROOT / "docs/games"
FPS = 5


@pytest.fixture
def command(app, monkeypatch, capsys, tmp_path):
    """Runs a command line in this process. Returns its status and its standard error."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["oddboard", *map(str, words)])
        with pytest.raises(SystemExit) as stop:
            main.main()
        return stop.value.code or 0, capsys.readouterr().err

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(capture, "_headless_app", lambda: app)
    monkeypatch.setattr(capture, "_clean_up_if_terminated", lambda: None)
    return run


def count(image, colour, within=24):
    return int((np.abs(image - colour[:3]).max(axis=2) < within).sum())


def performed(app, match, first, last, picture, circle=0):
    """For each frame of a clip: its step, its words and its camera."""
    match.go_to(first)
    with offscreen_table(app, match, PUBLIC, hud=False) as screen:
        show, frames = ClipPlayer(screen.controller, picture, last, FPS, circle), []
        for _ in show.ticks():
            strokes = (it for panel in show.lay_out().panels[-1:] for it in panel.strokes)
            words = " ".join(it.text for it in strokes if isinstance(it, Label))
            frames.append((show.step, words, read_camera(screen.table)))
        return frames


def test_a_records_drawings_and_camera_are_used_unless_a_flag_overrides_them(command, tmp_path):
    def shot(*flags):
        small = "--size", "320x200", "--quality", "draft", "--no-hud"
        assert command("shot", STORY, "-o", tmp_path / "a.png", "--at", 4, *small, *flags) == (
            0,
            "",
        )
        return pixels(Image.open(tmp_path / "a.png")), rules.load(tmp_path / "a.png").annotation

    own, kept = shot()
    assert (len(kept.drawings), kept.camera) == (2, Camera(0, 20, 1.3, None))
    assert (shot("--camera", "0,20,1.3")[0] == own).all()
    image, kept = shot("--arrow", "da4, dd1,GREEN", "--ring", "Cc3", "--camera", "-30,40,1.5,db2")
    assert list(map(str, kept.drawings)) == ["arrow Da4 Dd1 green", "ring Cc3 gold"]
    assert kept.camera == Camera(-30, 40, 1.5, "Db2")
    assert count(image, INKS["green"]) > 30 > count(own, INKS["green"]) + 25
    assert shot("--view", "corner")[1].camera == Camera(15, 14, 1, None)
    dark, light = (shot("--view", "flat", "--theme", it)[0].mean() for it in ("dark", "light"))
    assert dark < 80 < 150 < light


@pytest.mark.parametrize("name", ["shot", "clip"])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--arrow", "Zz9,Bb2"], "--arrow 'Zz9,Bb2': "),
        (["--arrow", "Bb2"], "a cell"),
        (["--ring", "Bb2,pink"], "a colour"),
        (["--ring", "Bb2"] * 201, "200"),
        (["--camera", "30,25"], "a zoom"),
        (["--camera", "30,95,1"], "pitch is from -90 to 90"),
        (["--camera", "nan,25,1"], "a yaw"),
        (["--camera", "30,25,0"], "zoom is more than 0"),
        (["--theme", "blue"], "--theme takes dark or light"),
        (["--show", "E"], "--show takes a level"),
        (["--view", "below"], "is not a view"),
    ],
)
def test_a_bad_flag_is_one_line_before_any_rendering(
    command, tmp_path, monkeypatch, name, flags, cause
):
    monkeypatch.setattr("viewer.render.image.ImageRenderer.__init__", None)
    (folder := tmp_path / "out").mkdir()
    output = folder / ("a.png" if name == "shot" else "a.gif")
    status, error = command(name, MATE, "-o", output, *flags)
    assert (status, error.count("\n"), list(folder.iterdir())) == (2, 1, [])
    assert cause in error


def test_a_picture_is_described_without_the_engine():
    code = "import sys, viewer.cli.capture; sys.exit('panda3d' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_clip_follows_the_cameras_and_leaves_time_to_read_each_note(app):
    frames = performed(app, rules.load(STORY), 0, 5, Picture())
    for note in "This game is over in five moves.", "Black does not see the threat.":
        assert sum(note in words for _, words, _ in frames) >= FPS * reading_seconds(note) - 1
    cameras = {step: camera for step, _, camera in frames}
    assert cameras[1] == Camera(0, 15.5, 1, None)
    assert cameras[2] == Camera(-20, 24, 1.9, "Aa1")
    assert cameras[4] == Camera(0, 20, 1.3, None)
    assert (cameras[5].pitch, cameras[5].zoom) == (20, 1.3)

    fixed = Picture(camera=Camera(40, 30, 1.2, "Cc3"), hud=False)
    frames = performed(app, rules.load(STORY), 0, 5, fixed)
    assert {it[1:] for it in frames} == {("", fixed.camera)}


def test_a_close_camera_gives_way_when_the_play_leaves_it(app):
    match = rules.loads("game = phasic\nenter king Aa1 red\ncamera 10 20 5 Aa1\nenter king Dd4 red")
    assert performed(app, match, 1, 2, Picture())[-1][2] == Camera(10, 20, 1, None)


def test_a_clip_circles_a_position_at_an_even_pace_and_size(app):
    frames = performed(app, rules.load(GAMES / "coasters.game"), 9, 9, Picture(), circle=4)
    yaws = [camera.yaw % 360 for _, _, camera in frames]
    assert yaws == [360 * frame / (4 * FPS) for frame in range(4 * FPS)]


def test_a_flat_clip_has_the_flags_arrow_in_every_frame(app, tmp_path):
    picture = Picture(SMALL, "flat", drawings=(Drawing(("Aa4", "Dd4"), "green"),))
    Clip(rules.load(MATE), 3, 5, picture, FPS).write(app, tmp_path / "a.gif")
    frames = frames_of(tmp_path / "a.gif")
    assert len({frame.tobytes() for frame in frames}) == 3
    assert min(count(frame, INKS["green"]) for frame in frames) > 100


def test_a_small_gif_shows_each_phase_in_its_own_colour_with_its_letter(app, tmp_path):
    Clip(rules.load(STORY), 5, 5, Picture((640, 360), "white"), 1).write(app, tmp_path / "a.gif")
    frame = frames_of(tmp_path / "a.gif")[-1]
    for phase in Phase.ORANGE, Phase.BLUE:
        rows, columns = np.nonzero(np.abs(frame - HUES[phase][:3]).max(axis=2) < 16)
        y, x = int(np.median(rows)), int(np.median(columns))
        assert len(rows) > 60
        assert (frame[y - 5 : y + 6, x - 4 : x + 5].max(axis=2) < 90).any(axis=1).sum() >= 7


def test_an_mp4_has_true_colours_in_a_player(tmp_path):
    colour, path = (70, 215, 110), tmp_path / "a.mp4"
    with path.open("wb") as file:
        encoders.mp4(file, iter([Image.new("RGB", (65, 65), colour)] * 2), FPS, (65, 65))
    # A player takes BT.709 unless it is told otherwise, and ffmpeg reads what it is told.
    for assumed in [], ["-vf", "scale=in_color_matrix=bt709"]:
        reader = imageio_ffmpeg.read_frames(str(path), output_params=assumed)
        assert next(reader)["size"] == (66, 66)
        assert np.abs(np.frombuffer(next(reader), np.uint8).reshape(-1, 3) - [*colour]).max() <= 3
        reader.close()


def test_a_dungeon_is_cut_out_cleanly(app):
    picture = Picture((480, 300), hud=False, transparent=True)
    alpha = np.asarray(take_shot(app, rules.load(GAMES / "gathering.game"), picture))[..., 3]
    rows = [np.flatnonzero(row > 128) for row in alpha[100:250]]
    assert all(len(row) == row[-1] - row[0] + 1 for row in rows), "the dungeon has holes"
    assert ((alpha > 8) & (alpha < 247)).mean() < 0.03, "there is fog round it"
