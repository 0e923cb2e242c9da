"""A user's hands. These drive the application directly; `RealWindow`'s go through xdotool."""

import time

from tests.viewer import looking


class Hands:
    def __init__(self, app):
        self._app = app

    # What a real window does differently

    def see(self, look, *arguments):
        return look(self._app, *arguments)

    def move(self, pixel):
        self._app.shell.point(pixel)

    def press(self, button="left"):
        self._app.shell.press(button)

    def release(self, button="left"):
        self._app.shell.release(button)

    def key(self, name):
        self._app.shell.key(name)

    def type(self, text):
        for character in text:
            self.key(character)

    def tick(self, seconds=0.25):
        self._app.stage.begin_frame()
        is_reading = looking.is_reading(self._app)
        self._app.update(0 if is_reading else seconds)  # notices must outlast a slow worker
        workers = looking.worker, looking.is_finding_threats, looking.is_judging
        workers += (looking.is_reviewing,)
        if is_reading or any(is_busy(self._app) for is_busy in workers):
            time.sleep(0.02)

    # What a user does

    def wait(self):
        for _ in range(2000):
            self.see(looking.control, None)  # lays the screen out, which frames the camera
            self.tick()
            if self.see(looking.is_still):
                return
        raise AssertionError("the screen never came to rest")

    def click(self, pixel):
        self.move(pixel)
        self.press()
        self.release()

    def use(self, key):
        """Click the button or field with this key, in the table's menu if it is not in sight."""
        if not self.see(looking.control, key) and self.see(looking.control, "Table menu"):
            self.use("Table menu")
        pixel = self.see(looking.control, key)
        assert pixel, f"there is no {key!r} among: {self.see(looking.words)}"
        self.click(pixel)
        self.wait()

    def aim(self, pick):
        pixel = self.see(looking.aim, pick)
        if not pixel and (opener := self.see(looking.opener, pick)):
            self.use(opener)
            pixel = self.see(looking.aim, pick)
        if not pixel and self.see(looking.is_camera_on_its_way):
            self.wait()
            pixel = self.see(looking.aim, pick)
        while not pixel and self.see(looking.is_out_of_view, pick):
            self.key("-")
            self.wait()
            pixel = self.see(looking.aim, pick)
        assert pixel, f"{pick!r} cannot be clicked"
        return pixel

    def pick(self, *picks):
        for pick in picks:
            self.click(self.aim(pick))
            self.wait()

    def drag(self, first, second):
        self.move(self.aim(first))
        self.press()
        self.tick(0)
        self.move(self.aim(second))
        self.release()
        self.wait()

    def play(self, *actions):
        """Click each action, lifting the curtain and taking the controls where that is needed."""
        for action in actions:
            self.wait()
            if self.see(looking.control, "Show my hand"):
                self.use("Show my hand")
            picks, actor = self.see(looking.route, action)
            if actor not in (None, self.see(looking.seat)):
                self.use(("seat", actor))
            before = self.see(looking.step)
            self.pick(*picks)
            if self.see(looking.control, "Go ahead"):
                self.use("Go ahead")
            assert self.see(looking.step) > before, f"{action}: {self.see(looking.words)}"
