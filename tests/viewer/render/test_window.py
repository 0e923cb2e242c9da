"""The Graphics setting, in a real window."""

from dataclasses import replace

from PIL import ImageGrab

from tests.viewer import looking
from viewer.render.lit import programs
from viewer.render.quality import Quality


def draw_in(app, graphics):
    app.prefer(replace(app.preferences, graphics=graphics))


def quality(app):
    return app.stage.quality


def break_the_shaders(app):
    programs.surface.cache_clear()
    programs.source = lambda name: "this is not GLSL\n"


def test_the_window_is_lit_on_request_and_falls_back_if_a_shader_breaks(window):
    user = window("play", "coasters", is_watched=True)

    def show(graphics):
        user.see(draw_in, graphics)
        user.key("Pause")  # it does nothing but wake a dozing window
        levels = ImageGrab.grab(xdisplay=user.display).convert("L").histogram()
        assert sum(levels[60:]) > 0.15 * 1280 * 720  # far more than the panels alone
        return user.see(quality)

    assert (show("lit"), show("draft")) == (Quality.LIT, Quality.DRAFT)
    user.see(break_the_shaders)
    assert show("lit") is Quality.DRAFT
    assert "cannot compile the shaders" in user.see(looking.notice)
