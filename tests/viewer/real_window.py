"""The real command in a real window under Xvfb, with all input from xdotool.

Run as a module, this file is that command, with one addition: between frames it answers questions
from `looking`, so that a test knows where to point.
"""

import contextlib
import os
import subprocess
import sys
import time
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path

from tests.viewer import looking
from tests.viewer.hands import Hands

ROOT = Path(__file__).parents[2]
BUTTONS = {"left": "1", "middle": "2", "right": "3"}
XCLIP = ["xclip", "-selection", "clipboard"]
NO_PAINT = "GALLIUM_NOOP"  # Mesa checks every call as usual, and then paints nothing
HURRY = 5  # how many times as fast things move in a window that nobody watches
KEYSYMS = {"enter": "Return", "escape": "Escape", "tab": "Tab", "?": "question", "/": "slash"}
KEYSYMS |= {name: name.title() for name in ("left", "right", "up", "down")}
KEYSYMS |= {f"f{number}": f"F{number}" for number in range(1, 13)}


@contextlib.contextmanager
def virtual_display(size="1920x1200"):
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as announcement:
                yield f":{announcement.readline().strip()}"
        finally:
            server.terminate()


class RealWindow(Hands):
    def __init__(self, display, arguments, folder=ROOT, is_watched=True):
        """Unless it `is_watched`, its frames go to OpenGL but are not painted, and it hurries."""
        self.display = display
        self._line, theirs = Pipe()
        self._environment = {**os.environ, "DISPLAY": display, "PYTHONPATH": str(ROOT)}
        self._environment |= {} if is_watched else {NO_PAINT: "1"}
        self.process = subprocess.Popen(
            [sys.executable, "-m", __name__, str(theirs.fileno()), *map(str, arguments)],
            cwd=folder,
            env=self._environment,
            pass_fds=[theirs.fileno()],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        theirs.close()
        self.see(looking.control, None)
        self.id = self.xdotool("search", "--sync", "--name", "^Oddboard").split()[0]
        self.xdotool("windowfocus", "--sync", self.id)

    def close(self):
        self.process.kill()
        self.copy("")  # the xclip that serves what the window copied keeps its output open
        noise = self.process.stdout.read()
        self.process.wait()
        assert noise == "", noise

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self._environment, text=True, timeout=60)

    def copy(self, text):
        """Put text on the display's clipboard, as another program would."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(XCLIP, input=text.encode(), env=self._environment, check=True, **quiet)

    def paste(self):
        return subprocess.check_output([*XCLIP, "-o"], env=self._environment, timeout=60).decode()

    def see(self, look, *arguments):
        self._line.send((look, arguments))
        assert self._line.poll(120), "the window does not answer"
        return self._line.recv()

    def move(self, pixel):
        self._send("mousemove", "--window", self.id, *pixel)

    def press(self, button="left"):
        self._send("mousedown", BUTTONS[button])

    def release(self, button="left"):
        self._send("mouseup", BUTTONS[button])

    def key(self, name):
        self._send("key", KEYSYMS.get(name, name))

    def type(self, text):
        self._send("type", "--", text)

    def tick(self, seconds=0):
        time.sleep(0.01)

    def _send(self, *arguments):
        self.xdotool(*arguments)
        for _ in range(3):  # each answer takes a frame: one to read the input, and one to act on it
            self.see(looking.control, None)


def hurry():
    from viewer.render import pace
    from viewer.table.table import Table

    animate = Table.animate
    Table.animate = lambda table, seconds, speed: animate(table, HURRY * seconds, speed)
    pace.QUICK = 0  # or unpainted frames would pass for a fast graphics card's, and be lit


def run_and_answer():
    from viewer.app.window import Window
    from viewer.cli.main import main

    line, tick = Connection(int(sys.argv.pop(1))), Window.tick

    def tick_and_answer(window):
        drew = tick(window)
        if line.poll():
            look, arguments = line.recv()
            line.send(look(window.app, *arguments))
        return drew

    Window.tick = tick_and_answer
    if NO_PAINT in os.environ:
        hurry()
    main()


if __name__ == "__main__":
    run_and_answer()
