import re
import time

import psutil
import pytest

import rules
from rules.core import View
from rules.core.seating import amend
from rules.core.you import YOU
from tests.staged import staged
from tests.viewer import looking
from tests.viewer.libraries import kept_files
from tests.viewer.modes.analysis.boards import lost_game, main_line, reviewed, with_human
from viewer.modes.analysis.launch import open_analysis
from viewer.modes.analysis.retry.controller import RetryStage
from viewer.ui.strokes import Shape


@pytest.mark.spawned_workers
def test_the_work_is_done_by_workers_which_end_when_the_board_is_left(app, hands):
    def workers():
        return [it for it in psutil.Process().children() if "spawn_main" in str(it.cmdline())]

    before = workers()
    app.play(lost_game())
    hands.wait()
    hands.use("Review")
    assert "Reviewing" in looking.words(app)  # the screen is up before the work is done
    hands.key("left")
    board = looking.controller(app)
    while not (board.findings.review.chances and board.adviser.lines):
        hands.tick()
        time.sleep(0.02)
    assert "mate in 1" in looking.words(app) and len(workers()) > len(before)
    hands.key("escape")
    assert workers() == before


@pytest.mark.usefixtures("no_workers")
class TestInProcess:
    def test_each_mistake_lights_its_own_turn(self, app, hands):
        open_analysis(app, match := lost_game())
        board = reviewed(app)
        mistakes = board.findings.review.mistakes
        assert mistakes[0].seat == 2
        for mistake in sorted(mistakes):
            hands.key("down")
            row = board.tree.row
            assert mistake.step in row.steps and row.turn.seat == mistake.seat
            assert f"Turn {row.turn.number}" in looking.words(app)
            assert View(match).actor_at(match.step) == mistake.seat
            assert app.table.context.state == board.session.view.state_at(mistake.step - 1)

    def test_the_graph_has_the_players_colours_and_is_scrubbed(self, app, hands):
        open_analysis(app, match := lost_game("skewer"))
        reviewed(app)
        graph = app.shell.ui.spot("timeline wheel").rect
        strokes = [
            it for panel in app.shell.ui.panels if panel.rect == graph for it in panel.strokes
        ]
        blue, red = (it.colour for it in strokes if isinstance(it, Shape) and not it.line)
        assert blue.blue > blue.red and red.red > red.blue
        hands.move(graph.centre)
        hands.press()
        assert match.step == round(match.length / 2)
        hands.move((-500, graph.y))
        hands.release()
        assert match.step == 0

    @pytest.mark.parametrize("game", rules.games())
    def test_a_mistake_shows_its_better_turn_and_its_answer(self, app, hands, game):
        open_analysis(app, match := staged(game))
        board, before = reviewed(app), main_line(match)
        mistake = max(board.findings.review.mistakes)
        for key in "Reply", "Better":
            hands.use(("flag", mistake.step)) if key == "Reply" else board.go_to_game(mistake.step)
            hands.move(looking.control(app, key))
            hands.wait()
            start = mistake.end if key == "Reply" else mistake.step - 1
            assert app.table.guides and app.table.context.state == board.session.view.state_at(
                start
            )
            assert ("Computer" in looking.words(app)) == (key == "Reply")
            hands.use(key)
        assert (
            board.tree.is_in_variation and View(match).action_at(mistake.step) == mistake.better[0]
        )
        assert main_line(match) == before

    @pytest.mark.parametrize("game", ["phasic", "coasters", "gathering"])  # the Wheel's adds a seat
    def test_the_list_of_mistakes_stays_put_when_one_is_chosen(self, app, hands, game):
        open_analysis(app, staged(game))
        key = "mistake", reviewed(app).findings.review.mistakes[0].step
        hands.wait()
        before = looking.control(app, key)
        hands.use(key)
        assert looking.control(app, key) == before

    def test_a_short_variation_can_be_opened_while_a_later_step_is_previewed(self, app, hands):
        open_analysis(app, match := lost_game("skewer"), step=0)
        board = reviewed(app)
        board.play(match.actions()[0])
        board.go_to_game(21)
        board.adviser.point_at("Better")
        hands.key(",")
        assert (match.step, app.table.context.state) == (1, board.session.view.state)

    def test_the_review_is_written_into_the_game_on_request(self, app, hands):
        open_analysis(app, match := lost_game("skewer"), step=3)
        mistake, before = reviewed(app).findings.review.mistakes[0], main_line(match)
        assert kept_files() == []
        hands.use("Keep the review")
        kept = rules.load(*kept_files())
        assert View(kept).annotation_at(mistake.step).mark == mistake.mark
        assert View(kept).variations_at(mistake.step) == 1
        assert (main_line(kept), match.step) == (before, 3)

    def test_a_retry_can_begin_while_the_review_runs_which_then_goes_on(self, app, hands):
        open_analysis(app, lost_game())
        review = looking.controller(app).findings.review
        while not looking.controller(app).findings.to_retry:
            review.update()
        review.close()
        assert review.is_busy
        app.shell.screens[-1]._commands.retry.key.command()
        hands.key("escape")
        assert reviewed(app).findings.review is review and review.turns_done == review.turns

    def test_a_retry_starts_at_the_mistake_on_the_board(self, app, hands):
        open_analysis(app, with_human(lost_game(), 1))
        board = reviewed(app)
        first, *_, last = board.findings.to_retry
        board.go_to_finding(last.step)
        hands.wait()
        hands.use("Retry my mistakes")
        assert looking.controller(app).mistakes[:2] == [last, first]

    def test_a_review_is_not_done_twice(self, app, hands):
        open_analysis(app, lost_game())
        review = reviewed(app).findings.review
        open_analysis(app, lost_game())
        assert looking.controller(app).findings.review is review
        open_analysis(app, lost_game("skewer"))
        assert looking.controller(app).findings.review is not review

    def test_a_lone_human_is_you_in_the_review(self, app, hands):
        amend(match := lost_game("skewer"), {"seat1": "human", "seat2": "easy"})
        open_analysis(app, match)
        reasons = " ".join(it.reason for it in reviewed(app).findings.to_retry)
        assert "Better: You" in reasons and "Player 1" not in reasons and YOU not in reasons

    def test_a_retry_refutes_the_old_turn_and_passes_a_good_one(self, app, hands):
        open_analysis(app, match := with_human(lost_game("skewer"), 1))
        findings = reviewed(app).findings
        hands.use("Retry my mistakes")
        retry = looking.controller(app)
        while retry.mistake.step != 21:
            hands.use("Skip")
        assert app.table.context.eyes == {1} and "f2 → f3" in looking.words(app)

        def answer(actions):
            hands.play(*map(str, actions))
            while retry.stage is RetryStage.ANSWERING:
                hands.play("draw twin")
            for _ in range(4):
                hands.wait()

        hands.key("h")
        assert "Begin with what is circled" in looking.words(app)
        answer(["move f2 f3"])
        assert (
            retry.stage is RetryStage.WRONG
            and app.table.session.view.turn_at(looking.step(app)).seat == 2
        )
        hands.use("Try again")
        answer(retry.mistake.better)
        assert "That is better" in looking.words(app)
        while not retry.is_last:
            hands.key("n")
        hands.key("j")
        hands.wait()
        assert app.table.guides
        assert re.search("The better turn: .*, in turn [0-9]+: “", looking.words(app))
        hands.use("Finish")
        assert looking.notice(app) == f"You found a better turn for 1 of {len(retry.mistakes)}."
        assert looking.controller(app).findings is findings and app.table.match is match
        assert kept_files() == []


def test_the_review_leads_to_the_turn_that_decided_the_game(app, hands, no_workers):
    open_analysis(app, match := lost_game("skewer"))
    decided = reviewed(app).findings.turning_point
    hands.use(("turningpoint", decided.step))
    assert match.step == decided.step < match.length
    assert "chances never fall below 90%" in looking.words(app)
