"""A learner, who takes a lesson through a pair of hands."""

from rules.lessons.attempt import Verdict
from rules.lessons.search import advise, respond
from rules.lessons.walkthrough import Walkthrough
from tests.viewer import looking


def status(app):
    return looking.controller(app).status.name


def pointed_out(app):
    return app.table.guides


def click(user, action):
    user.pick(*user.see(looking.route, str(action))[0])


def right_try(attempt):
    while attempt.verdict is Verdict.OPEN:
        yield (action := advise(attempt))
        attempt, verdict, _ = respond(attempt.after(action))
        if verdict is Verdict.MET:
            return


def wrong_action(attempt):
    """One on the board that misses at once. The first lessons hide some of the buttons."""
    game, state = attempt.exercise.game, attempt.state
    actions = (
        it for it in attempt.choices() if game.actor(state, it) and game.picks(state, it)[1:]
    )
    return next((it for it in actions if attempt.after(it).verdict is Verdict.MISSED), None)


def take(user, lesson, *, stumble=False):
    """Every step, by clicks. A stumbler starts with a wrong try and every hint, once."""
    walkthrough = Walkthrough(lesson)
    for index, step in enumerate(lesson.steps):
        if index:
            user.use("Onward")
        assert step.text in user.see(looking.words)
        assert user.see(pointed_out) == walkthrough.routes(index)
        if (attempt := walkthrough.attempt(index)) is None:
            continue
        if stumble and (wrong := wrong_action(attempt)):
            stumble = False
            _stumble(user, attempt, wrong)
        for action in right_try(attempt):
            assert user.see(status) == "TRYING"
            click(user, action)
        assert user.see(status) == "PASSED"
        assert step.task.praise in user.see(looking.words)
    assert not stumble, "no step has a wrong try"


def _stumble(user, attempt, wrong):
    start, task = user.see(looking.step), attempt.exercise.task
    click(user, wrong)
    answer = next(it.text for it in task.answers if it.when.holds(attempt.after(wrong)))
    assert answer in user.see(looking.words), (user.see(status), user.see(looking.words))
    if user.see(status) == "MISSED":  # a slow machine may have taken it back already
        assert user.see(looking.step) > start
        user.key("ctrl+z")
        user.wait()
    assert (user.see(status), user.see(looking.step)) == ("TRYING", start)
    for hint in task.hints:
        user.use("Hint")
        assert hint in user.see(looking.words)
    route = user.see(looking.route, str(task.solution[0].action))[0]
    own = user.see(pointed_out) * (len(route) > 1)  # the step's marks outlast the lesser hint
    for shown in (*own, route[:1]), (route,):
        user.use("Hint")
        assert user.see(pointed_out) == shown
