"""Notes, marks, variations and drawings in records, and records as they arrive from elsewhere."""

import io
import json
import random
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

import rules
from rules.core import limits
from rules.core.annotations import COLOURS, MARKS
from rules.core.bookmark import Bookmark
from rules.core.view import View
from rules.formats.png import record_for
from rules.formats.record_writer import write_tree
from tests.playouts import played
from viewer.cli.main import app

HERE = Path(__file__).parent
PHASIC = "game = phasic\nenter king Aa1 red\n"
PLACES = {
    "phasic": ["Aa1", "Dd4", "Bc2"],
    "coasters": ["a1", "f6", "c3"],
    "gathering": ["a1", "h8", "c3"],
    "wheel": ["H1", "2C-1", "1A5"],
}
NOTES = [
    *("plain", "a = b", "key: value", "; twice", "(", ")", "!", "%step 1", "> quoted", "```"),
    *(
        "resign 1",
        "ring a1",
        "",
        "[bold]x[/] <b>",
        "Þórr 将棋 👩\u200d👧",
        "\x1b[2J",
        '"',
        "12. end",
    ),
]


def replay(tmp_path, text, *flags):
    (tmp_path / "a.game").write_text(text, "utf-8")
    return CliRunner().invoke(app, ["replay", str(tmp_path / "a.game"), *flags]).stdout


def body(match):
    return rules.dumps(match, whole=True).partition("\n\n")[2].splitlines()


def shape(node):
    return str(node.action) if node.events else "", node.annotation, [*map(shape, node.children)]


def random_tree(game, seed):
    match, rng = rules.new_match(game, players=2, seed=seed), random.Random(seed)
    for _ in range(150):
        roll = rng.random()
        if roll < 0.15 or match.outcome:
            match.go_to(rng.randint(0, match.length))
        elif roll < 0.2:
            match.promote()
        elif roll < 0.22 and match.continuations():
            match.delete(rng.choice(match.continuations()))
        elif roll < 0.25:
            match.branch(rng.choice(["resign 1", "flag 2", "agree"]))
        else:
            legal = [*match.actions()[:4], *match.continuations()]
            (match.play if roll < 0.3 else match.branch)(rng.choice(legal))
        if rng.random() < 0.4:
            one, other = rng.sample(PLACES[game], 2)
            drawings = [f"arrow {one} {other} {rng.choice(COLOURS)}", f"ring {one}"]
            match.annotate(
                note="\n".join(rng.choices(NOTES, k=rng.randrange(4))),
                mark=rng.choice(["", *MARKS]) if match.step else "",
                drawings=rng.sample(drawings, rng.randrange(3)),
                camera=rng.choice(["", f"{rng.uniform(-400, 400):f} 20 {rng.random() + 1} {one}"]),
            )
    return match


@pytest.mark.parametrize("game", rules.games())
def test_any_tree_survives_writing_and_reading(game):
    brackets = 0
    for seed in range(25):
        match = random_tree(game, seed)
        text = rules.dumps(match, whole=True)
        again = rules.loads(text)
        assert shape(again._root) == shape(match._root), seed
        assert rules.dumps(again, whole=True) == text
        assert rules.loads(rules.dumps(match))._state == match._state
        brackets += text.count("(\n")
    assert brackets > 200


def test_replay_gives_notes_marks_variations_and_pieces(tmp_path):
    text = (HERE.parents[1] / "fixtures/format2/phasic.game").read_text("utf-8")
    steps = [json.loads(line) for line in replay(tmp_path, text, "--json").splitlines()]
    assert [(it["note"], it["mark"], it["variations"]) for it in steps] == [
        ("The opening’s note.\n\nIts second paragraph.", None, 0),
        ("The middle is best,\nsay some.", None, 0),
        (None, "?", 2),
        (None, "!!", 0),
        (None, None, 0),
    ]
    assert steps[1]["pieces"] == [{"kind": "king", "at": "Cc3", "seat": 1, "phase": "red"}]
    assert (steps[-1]["winners"], steps[-1]["actions"], steps[-1]["to_act"]) == ([1], [], None)
    story = replay(tmp_path, text)
    assert "2. Black enters an orange king on Aa1. ? (2 variations)\n" in story
    assert "; say some.\n" in story
    assert story.endswith("4. Black resigns. White wins: resignation.\n")


@pytest.mark.parametrize("game", rules.games())
def test_pieces_stand_on_the_games_own_squares(game, tmp_path):
    match = played(game, {"start": "kings"} if game == "wheel" else {}, 1, 30)
    pieces = json.loads(replay(tmp_path, rules.dumps(match), "--json").splitlines()[-1])["pieces"]
    match.annotate(drawings=[f"ring {piece['at']}" for piece in pieces])
    assert [it.places[0] for it in match.annotation.drawings] == [it["at"] for it in pieces] != []
    assert all((it["seat"] is None) == (game == "coasters") and it["kind"] for it in pieces)


def test_a_note_cannot_steer_a_terminal(tmp_path):
    assert "; \ufffd[2J [bold]x[/]\n" in replay(tmp_path, f"{PHASIC}; \x1b[2J [bold]x[/]")


def test_a_game_that_is_over_at_its_start_tells_its_result(tmp_path):
    text = (HERE / "already-mate.game").read_text()
    assert replay(tmp_path, text).endswith("White wins: checkmate.\n")


def test_saving_keeps_the_comments_of_format_1(tmp_path):
    rules.save(rules.load(HERE / "notes.game"), tmp_path / "a.game")
    saved = (tmp_path / "a.game").read_text().splitlines()
    assert saved[0] == "; my notes on this opening"
    assert {"enter king Cc3 red ; the middle is best", "enter unicorn Dd1 red ; loses at once"} <= {
        *saved
    }


@pytest.mark.parametrize("path", sorted((HERE / "typed").iterdir()), ids=lambda path: path.stem)
def test_a_typed_record_reads_like_the_clean_one(path):
    match = rules.load(path)
    assert body(match) == ["enter king Aa1 red" if match.game == "phasic" else "move b2 b3"]


@pytest.mark.parametrize(
    "move",
    ["2C-1 2C0", "2C-1-2C0", "2C-1 - 2C0", "2C–1–2C0", "2C−1 to 2C0", "2c-1 TO 2c0.", "2C-1→2C0"],
)
def test_a_dash_between_ends_is_not_the_minus_of_a_wheel_file(move):
    head = "game = wheel\nposition = seat 1 rook 2C-1 in / added 2C0 2C-1\n"
    assert body(rules.loads(f"{head}move {move}")) == ["move 2C-1 2C0"]


def test_a_mail_reads_whole():
    match = rules.loads(
        "Subject: that game\nDate: Monday\nHi Ada; look at this\n\n> ```text\n> Title: Ours\n"
        "> game: coasters ; a header’s comment\n> players: 2\n>\n"
        "> 1. roll tip 2) tip 90!? 3: end.\n> (end ; the same)\n> )\n> ```\n"
    )
    assert View(match).annotation_at(0).note == (
        "Subject: that game\nDate: Monday\nHi Ada; look at this\n\na header’s comment"
    )
    assert View(match).title == "Ours"
    assert body(match) == ["roll tip", "tip 90 !?", "end", "(", "  end ; the same)", ")"]


@pytest.mark.parametrize(
    ("given", "written"),
    [("10m+5s", "10m+5s"), ("10 + 5", "10m+5s"), ("1H30M", "90m+0s"), ("90s+0.5s", "90s+0.5s")],
)
def test_a_time_has_one_spelling(given, written):
    assert f"\ntime = {written}\n" in rules.dumps(rules.loads(f"game = phasic\ntime = {given}"))


def test_a_bookmark_is_kept_and_is_no_note():
    match = rules.loads(f"{PHASIC};%not one\n")
    match.set_bookmark(Bookmark(0, (282.0, 5.5), (3, 18.0)))
    again = rules.loads(rules.dumps(match, whole=True))
    assert (again.bookmark, again.step) == (match.bookmark, 1)
    assert (View(again).annotation_at(0).note, again.annotation.note) == ("", "%not one")


def test_a_tree_can_be_written_without_its_clocks():
    match = rules.loads(PHASIC)
    match.set_bookmark(Bookmark(0, (282.0, 5.5), (3, 18.0), is_study=True))
    again = rules.loads(write_tree(match, with_clocks=False))
    assert again.bookmark == Bookmark(step=0, is_study=True)


NEST = "(\nenter king Bb2 red\nenter king Dd4 blue\n" + "(\nenter king Dd3 blue\n" * 200


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{PHASIC}(\nenter king Bb2 red\n", r"line 3: this variation’s '\(' is never closed"),
        (f"{PHASIC})", r"line 3: this '\)' closes no variation"),
        ("game = phasic\n(\n)", "line 2: a variation must follow an action"),
        (f"{PHASIC}(\n(\n)\n)", "line 4: a variation must follow an action"),
        (f"{PHASIC}(\nmove Aa1 red Aa2 orange\n)", "line 4: "),
        (f"{PHASIC}arrow Aa1 Ee5", "line 3: 'ee5' is not a cell"),
        (f"{PHASIC}ring Aa1 pink", "line 3: 'pink' is not a colour"),
        (f"{PHASIC}camera 0 95 1", "line 3: a camera’s pitch is from -90 to 90"),
        (f"{PHASIC}camera 0 20 0", "line 3: a camera’s zoom is more than 0"),
        (f"{PHASIC}camera nan 20 1", "line 3: 'nan' is not a yaw"),
        (PHASIC + "ring Aa1\n" * 201, "line 203: the position is past the limit of 200 drawings"),
        (PHASIC + NEST, "line 404: the variations are past the limit of 200 deep"),
        (f"{PHASIC}resign 3", "line 3: there is no seat 3"),
        (f"{PHASIC}agree\nagree", "line 4: the game is over: agreement"),
        ("game = coasters\nresign 1", "line 2: 'resign 1' needs a game of two seats"),
        ("game = gathering\nring z9", "line 2: the map has no floor at z9"),
        ("game = wheel\nring 3A1", "line 2: there is no board 3"),
        ("game = phasic\ntime = soon", "line 2: time: 'soon' is not a clock"),
        ("colour = red\ngame = phasic", "line 1: Phasic Chess has no key 'colour'"),
        ("game = coasters\nroll tip\ntip -90", "line 3: '-90' is not an angle"),
        ("format = 3\ngame = phasic\nnew thing\nx = 1", "line 1: format 3 needs a later Oddboard"),
    ],
)
def test_a_mistake_names_its_line_and_cause(text, message):
    with pytest.raises(rules.BadRecord, match=message):
        rules.loads(text)


def test_actions_in_variations_count_toward_the_limit(monkeypatch):
    text = PHASIC + "(\nenter king Bb2 red\n)\n" * 3
    match = rules.loads(text)
    monkeypatch.setattr(limits, "ACTIONS", 3)
    with pytest.raises(rules.BadRecord, match="line 10: the record is past the limit"):
        rules.loads(text)
    with pytest.raises(rules.BadRecord, match="past the limit"):
        rules.dumps(match, whole=True)


@pytest.mark.parametrize(
    ("kind", "words"),
    [("JPEG", "a JPEG picture"), ("GIF", "a GIF picture"), ("PNG", "a PNG picture with no game")],
)
def test_a_picture_with_no_record_is_named_for_what_it_is(kind, words, tmp_path):
    Image.new("RGB", (8, 8)).save(data := io.BytesIO(), kind)
    (tmp_path / "a.game").write_bytes(data.getvalue())
    with pytest.raises(rules.BadRecord, match=f"a.game: it is {words}"):
        rules.load(tmp_path / "a.game")


def test_a_picture_carries_no_variation_that_could_show_a_deal():
    match = played("gathering", {}, 1, 12)
    match.go_to(0)
    match.branch(next(it for it in match.actions() if it not in match.continuations()))
    assert "deal" in rules.dumps(match)
    assert "deal" not in record_for(View(match))
