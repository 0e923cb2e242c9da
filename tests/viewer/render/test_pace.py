"""The window's choice of frame, given how long frames took."""

import pytest

from viewer.render.pace import Frame, Pace
from viewer.render.quality import Quality

QUICK = 0.4, 0.016


def after(smooth=(), fine=(), lit=()):
    pace = Pace()
    for kind, times in (Frame.SMOOTH, smooth), (Frame.FINE, fine), (Frame.LIT, lit):
        for seconds in times:
            pace.record(kind, seconds)
    return pace


@pytest.mark.parametrize(
    ("times", "hurried", "still"),
    [
        ([], Frame.ROUGH, Frame.SMOOTH),
        ([(0.4, 0.09)], Frame.ROUGH, Frame.SMOOTH),
        ([QUICK], Frame.FINE, Frame.FINE),
        ([QUICK, (2,)], Frame.FINE, Frame.FINE),
        ([QUICK, (2, 0.016, 0.3, 0.016, 0.016)], Frame.FINE, Frame.FINE),
        ([QUICK, (0.016, *[0.06] * 5)], Frame.LIT, Frame.LIT),
        ([QUICK, (2, 0.3), (2, 0.2)], Frame.SMOOTH, Frame.SMOOTH),
    ],
)
def test_auto_goes_by_measured_time(times, hurried, still):
    pace = after(*times)
    assert (pace.choose(None, True), pace.choose(None, False)) == (hurried, still)


def test_a_slow_first_frame_gets_one_more_trial():
    assert [after(times).is_on_trial for times in [(0.4,), (0.4, 0.4), (0.01,)]] == [
        True,
        False,
        False,
    ]


def test_a_chosen_quality_holds_at_any_speed_unless_the_shaders_fail():
    assert after((0.01,)).choose(Quality.DRAFT, True) is Frame.SMOOTH
    assert after(lit=QUICK).choose(Quality.LIT, True) is Frame.FINE
    slow = after((0.4, 0.4), lit=(1, 1))
    assert slow.choose(Quality.LIT, True) is Frame.LIT
    slow.give_up_light()
    assert slow.choose(Quality.LIT, False) is Frame.SMOOTH
