"""Pictures and clips, judged by their pixels."""

from pathlib import Path

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image, ImageSequence

import rules
from rules import BadRecord, OddboardError
from rules.core.view import View
from rules.games.phasic.actions import CELLS
from rules.games.phasic.phases import Phase
from rules.games.phasic.picks import PiecePick
from tests.playouts import played
from tests.viewer.cli.test_cli import MATE, ROOT, oddboard
from tests.viewer.screens import show
from viewer.capture import clip as clip_module
from viewer.capture import limits
from viewer.capture.clip import Clip
from viewer.capture.picture import Picture
from viewer.capture.shot import carried_view, take_shot, write_png
from viewer.registry import MANIFESTS

SMALL = (320, 200)


def pixels(picture):
    return np.asarray(picture.convert("RGB")).astype(int)


def save(app, match, path):
    write_png(take_shot(app, match, Picture(SMALL)), path, carried_view(match, Picture()))
    return path


def test_a_piece_appears_where_the_camera_projects_it_in_its_colour(app, hands):
    position = "white rook Bb2 red, king / black rook Cc2 blue, king"
    table = show(app, rules.new_match("phasic", position=position))
    hands.wait()
    picture = pixels(app.picture())

    def column(cell, phase):
        """The pixels from a piece's body down to its base."""
        anchor = table.scene.anchor(PiecePick(CELLS[cell], phase), table.context)
        x, y = map(round, table.stage.camera.project(anchor))
        return picture[y - 8 : y + 30, x]

    white, black = column("bb2", Phase.RED), column("cc2", Phase.BLUE)
    assert white[0].min() > 140
    assert black[0].max() < 110
    assert (white[:, 0] > white[:, 1] + 100).sum() >= 3
    assert (black[:, 2] > black[:, 0] + 100).sum() >= 3


@pytest.mark.parametrize("game", MANIFESTS)
def test_every_view_is_framed_on_real_transparency(app, game):
    match, scene = rules.load(ROOT / f"docs/games/{game}.game"), MANIFESTS[game].scene()
    seen = set()
    for view in [*scene.viewpoints, *["flat"] * bool(MANIFESTS[game].diagram)]:
        for size in ((400, 225), (240, 360)):
            picture = take_shot(app, match, Picture(size, view, hud=False, transparent=True))
            alpha = np.asarray(picture.getchannel("A"))
            assert (picture.size, alpha[0, 0], alpha.max()) == (size, 0, 255)
            assert len(np.unique(alpha)) > 5, "edges are not smoothed"
            left, top, right, bottom = picture.getbbox()
            assert max((right - left) / size[0], (bottom - top) / size[1]) > 0.75
            seen.add(picture.tobytes())
    assert len(seen) >= 2 * len(scene.viewpoints)


@pytest.mark.parametrize("game", MANIFESTS)
def test_the_smallest_and_the_thinnest_pictures_are_drawn(app, game):
    match, least = rules.load(ROOT / f"docs/games/{game}.game"), limits.SMALLEST
    for size in ((least, least), (least, 900), (1600, least)):
        picture = take_shot(app, match, Picture(size))
        assert picture.size == size
        assert pixels(picture).std() > 1


def test_a_picture_in_several_tiles_has_no_seams(app, monkeypatch):
    shot = app, rules.load(MATE), Picture((640, 360))
    whole = pixels(take_shot(*shot))
    monkeypatch.setattr("viewer.render.image._TILE", 700)
    differences = np.abs(pixels(take_shot(*shot)) - whole)
    worst_line = max(differences.mean(axis=(axis, 2)).max() for axis in (0, 1))
    assert differences.mean() < 1.5 and worst_line < 10  # edges round differently in each tile


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_picture_opens_as_its_game_unless_it_hides_a_hand(app, game, tmp_path):
    match = played(game, {}, 1, 40)
    match.go_to(30)
    path = save(app, match, tmp_path / "a.png")
    if View(match).game.has_secrets:
        assert not Image.open(path).info
        with pytest.raises(BadRecord, match="a PNG picture with no game in it"):
            rules.load(path)
    else:
        assert (rules.load(path).step, rules.load(path)._state) == (30, match._state)


@pytest.mark.parametrize("game", MANIFESTS)
def test_the_same_command_gives_the_same_bytes(game, tmp_path):
    for name in "ab":
        assert (
            oddboard("shot", game, "-o", tmp_path / f"{name}.png", "--size", "320x200").returncode
            == 0
        )
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


def test_a_damaged_picture_is_a_clear_error(app, tmp_path):
    path = save(app, rules.load(MATE), tmp_path / "a.png")
    path.write_bytes(path.read_bytes()[:60])
    with pytest.raises(BadRecord, match="the picture is damaged"):
        rules.load(path)


def frames_of(path):
    if path.suffix != ".mp4":
        return [pixels(frame) for frame in ImageSequence.Iterator(Image.open(path))]
    reader = imageio_ffmpeg.read_frames(str(path))
    size = next(reader)["size"]
    return [pixels(Image.frombytes("RGB", size, data)) for data in reader]


@pytest.mark.parametrize("kind", limits.CLIP_KINDS)
def test_a_clip_moves_and_ends_on_the_final_position(app, kind, tmp_path):
    match, path, rendered = rules.load(MATE), tmp_path / f"a{kind}", []

    def keep(frames, count):
        rendered.extend(frames)
        assert len(rendered) == count
        return rendered

    Clip(match, 4, 5, Picture(SMALL), 15).write(app, path, keep)
    frames = frames_of(path)
    assert len({frame.tobytes() for frame in frames}) > 6
    errors = [np.abs(frames[-1] - pixels(rendered[at])).mean() for at in (-1, 0)]
    assert errors[0] < min(3, errors[1])


def test_a_gif_holds_still_where_nothing_moves_and_rests_at_the_end(app, tmp_path):
    Clip(rules.load(MATE), 4, 5, Picture(SMALL), 15).write(app, tmp_path / "a.gif")
    corners = {frame[:60, :60].tobytes() for frame in frames_of(tmp_path / "a.gif")}
    *_, last = (f.info["duration"] for f in ImageSequence.Iterator(Image.open(tmp_path / "a.gif")))
    assert len(corners) == 1
    assert last >= 1900


def test_a_clip_past_the_limit_is_refused_before_any_rendering(app, tmp_path, monkeypatch):
    monkeypatch.setattr(clip_module, "CLIP_MINUTES", 0.05)
    monkeypatch.setattr(clip_module, "ImageRenderer", None)
    with pytest.raises(OddboardError, match="past the limit"):
        Clip(rules.load(MATE), 0, 5, Picture(SMALL), 15).write(app, tmp_path / "a.gif")


def test_mp4_without_the_extra_says_what_to_install(monkeypatch):
    monkeypatch.setattr(limits, "find_spec", lambda _: None)
    with pytest.raises(OddboardError, match="pip install imageio-ffmpeg"):
        limits.check_output(Path("a.mp4"), limits.CLIP_KINDS)


def test_an_interrupted_clip_leaves_the_old_file_whole_and_no_other(app, tmp_path):
    def interrupted(frames, _):
        yield next(frames)
        raise KeyboardInterrupt

    path = tmp_path / "out" / "a.gif"
    path.parent.mkdir()
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        Clip(rules.load(MATE), 0, 5, Picture(SMALL), 15).write(app, path, interrupted)
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["shot", MATE, "-o", "a.png", "--view", "below"], "'below' is not a view; try white"),
        (["shot", MATE, "-o", "a.png", "--seat", 3], "there is no seat 3"),
        (["clip", MATE, "-o", "a.avi"], "must end in .gif, .webp or .mp4"),
        (["clip", MATE, "-o", "a.gif", "--to", 9], "there is no step 9"),
        (["clip", MATE, "-o", "a.gif", "--from", 3, "--to", 2], "comes after"),
        (["clip", MATE, "-o", "a.gif", "--fps", 0], "--fps"),
        (["clip", MATE, "-o", "no/where.gif"], "its folder does not exist"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, cause):
    result = oddboard(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
