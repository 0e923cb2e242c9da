"""The time and memory that a tree takes to build, read and write, at sizes ten times apart."""

import random
import time
import tracemalloc

import rules


def _record(nodes: int) -> str:
    """A game of Coasters in which every tenth action starts a variation, and has a note."""
    match, rng = rules.new_match("coasters", rounds=0, seed=1), random.Random(1)
    made = 0
    while made < nodes:
        if made % 10 == 0 or match.outcome:
            match.go_to(max(0, match.step - rng.randrange(1, 8)))
            match.annotate(note=f"Note {made}", drawings=["arrow a1 b2"])
        unplayed = [it for it in match.actions() if it not in match.continuations()]
        if unplayed:
            match.branch(rng.choice(unplayed), promote=True)
            made += 1
        else:
            match.undo()
    return rules.dumps(match, whole=True)


def main() -> None:
    print("| nodes | variations | build | read | write | memory |\n" + "| --- " * 6 + "|")
    for nodes in (1_000, 10_000, 100_000):
        start = time.process_time()
        text = _record(nodes)
        began = time.process_time()
        match = rules.loads(text)
        read = time.process_time()
        rules.dumps(match, whole=True)
        written = time.process_time()
        tracemalloc.start()
        match = rules.loads(text)
        memory = tracemalloc.get_traced_memory()[0] / 1e6
        tracemalloc.stop()
        figures = f"{read - began:.2f} s | {written - read:.3f} s | {memory:.1f} MB"
        print(f"| {nodes:,} | {text.count('('):,} | {began - start:.2f} s | {figures} |")


if __name__ == "__main__":
    main()
