"""A long run of the tests' monkey, in a real window under Xvfb. Any error or noise fails it."""

import argparse
import contextlib
import pkgutil
import random
import sys
import traceback
from collections.abc import Iterator
from importlib import import_module
from inspect import isabstract
from unittest.mock import patch

import viewer
from scripts.benchmarks.homes import temporary_home
from tests.released_home import stock_home
from tests.viewer import monkey
from tests.viewer.hands import Hands
from tests.viewer.monkey_keeper import Tally
from tests.viewer.real_window import RealWindow, virtual_display
from viewer.app.app import headless_app
from viewer.table.screen import TableScreen
from viewer.ui import Screen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("starts", nargs="*", help="games, or screens such as wheel-review")
    parser.add_argument("--rounds", type=int, default=1, help="spells from each start")
    parser.add_argument("--gestures", type=int, default=monkey.SPELL, help="in a spell")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--headless", action="store_true", help="faster, as it draws no frames")
    options = parser.parse_args()
    if unknown := {*options.starts} - {*monkey.STARTS}:
        parser.error(f"{unknown.pop()} is none of: {' '.join(monkey.STARTS)}")
    starts, faults = (options.starts or monkey.STARTS) * options.rounds, 0
    random.Random(options.seed).shuffle(starts)
    with temporary_home():
        stock_home()["preferences.json"].unlink()
        with (_headless if options.headless else _windowed)() as user, monkey.let_loose(user):
            for seed, start in enumerate(starts, options.seed):
                print(f"{seed - options.seed + 1} of {len(starts)}: {start}", file=sys.stderr)
                try:
                    monkey.spell(user, start, seed, options.gestures)
                except KeyboardInterrupt:
                    if not options.headless:  # a real window has gone too, and the tally with it
                        raise
                    break
                except Exception:
                    faults += 1
                    print(f"From {start}, seed {seed}: {traceback.format_exc()}", file=sys.stderr)
            _report(user.see(monkey.tally), faults)
    sys.exit(bool(faults))


@contextlib.contextmanager
def _windowed() -> Iterator[Hands]:
    with virtual_display() as display, contextlib.closing(RealWindow(display, [])) as user:
        yield user


@contextlib.contextmanager
def _headless() -> Iterator[Hands]:
    held = [""]  # a real window has its own display's clipboard
    clipboard = patch.multiple("pyperclip", copy=held.append, paste=lambda: held[-1])
    with clipboard, contextlib.closing(headless_app()) as app:
        app.start()
        yield Hands(app)


def _report(tally: Tally, faults: int) -> None:
    print("| screen | gestures | buttons met | pressed | never pressed |\n" + "| --- " * 5 + "|")
    for screen, gestures in sorted(tally.screens.items()):
        counts = gestures, len(tally.offered[screen]), len(tally.pressed[screen])
        print("", screen, *counts, ", ".join(sorted(tally.missed(screen))), "", sep=" | ")
    print("\nWhat it was refused:", *sorted(tally.troubles), sep="\n  ")
    unseen = _every_screen() - {name.split()[0] for name in tally.screens}
    met, pressed = (sum(map(len, it.values())) for it in (tally.offered, tally.pressed))
    print(
        f"\n{tally.screens.total():,} gestures: {tally.in_animation:,} in an animation, "
        f"and {tally.in_thought:,} in a computer's or chance's turn. It quit {tally.quits} times."
        f"\nIt pressed {pressed} of the {met} buttons that it met."
        f"\nOf {len(_every_screen())} screens, it missed: {', '.join(sorted(unseen)) or 'none'}."
        f"\nSpells with a fault: {faults}."
    )


def _every_screen() -> set[str]:
    for module in pkgutil.walk_packages(viewer.__path__, "viewer."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    kinds: list[type] = [Screen]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {it.__name__ for it in kinds if not isabstract(it) and it is not TableScreen}


if __name__ == "__main__":
    main()
