"""Fuzzes the readers with atheris: any input must give a result or one clear line. For Linux."""

import argparse
import contextlib
import io
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import atheris

_GUIDES = ["rules", "viewer.storage"]

# It would name every module as it goes.
with contextlib.redirect_stderr(io.StringIO()), atheris.instrument_imports(include=_GUIDES):
    from rules.registry import MANIFESTS
    from scripts.benchmarks.fuzz_targets import TARGETS

    # Games and their syllabuses load on first use, and only what loads here guides the fuzzer.
    for manifest in MANIFESTS.values():
        manifest.syllabus()

LONGEST_INPUT = 4096  # bytes; the tests try the long ones
SECONDS_AN_INPUT = 10
MEGABYTES = 1000
_ODD_WORDS = ["0", "-1", "9" * 40, "²", "٣", "İ", '"', "“", ";", "=", ":", "/", "\n", "\x1b", "*"]
_ODD_WORDS += ["\n(\n", "\n)\n", "?!", ">", "```", "\u200e", "12)", "–", ";%step", "agree"]
_ODD_WORDS += [";%study", "null,", "NaN,", "1e999,", "[],", "{},", "true,", '"\\ud800",', "\0"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reader", choices=TARGETS, action="append", help="by default, all")
    parser.add_argument("--seconds", type=int, default=120, help="for each reader")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--corpus", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.corpus:
        _fuzz(options.reader[0], options.corpus, options.seconds, options.seed)
    print("| reader | inputs | edges reached | result |\n" + "| --- " * 4 + "|")
    passed = [_run(name, options.seconds, options.seed) for name in options.reader or TARGETS]
    sys.exit(not all(passed))


def _run(name: str, seconds: int, seed: int) -> bool:
    """In a process of its own, since libFuzzer ends the one that it runs in."""
    with tempfile.TemporaryDirectory() as corpus:
        flags = f"--reader={name}", f"--seconds={seconds}", f"--seed={seed}", f"--corpus={corpus}"
        command = [sys.executable, "-m", "scripts.benchmarks.fuzz", *flags]
        run = subprocess.run(command, capture_output=True, text=True, errors="replace")
    *_, (inputs, edges) = ("0", "0"), *re.findall(r"#([0-9]+)\s+\w+\s+cov: ([0-9]+)", run.stderr)
    result = "FAULT" if run.returncode else "no fault"
    print(f"| {name} | {int(inputs):,} | {int(edges):,} | {result} |", flush=True)
    if run.returncode:  # the traceback, and the file that holds the input
        print(run.stdout, *run.stderr.splitlines()[-12:], sep="\n", file=sys.stderr)
    return not run.returncode


def _fuzz(name: str, corpus: Path, seconds: int, seed: int) -> None:
    samples = list(TARGETS[name].seeds())
    for number, sample in enumerate(samples):
        (corpus / str(number)).write_bytes(sample)
    spares = {
        b" ": sorted({word for sample in samples for word in sample.split()}),
        b"\n": sorted({line for sample in samples for line in sample.split(b"\n")}),
    }
    odd_words = [word.encode() for word in _ODD_WORDS]

    def mutate(data: bytes, most: int, chance: int) -> bytes:
        """Most changes of a byte only misspell a word, so change whole words and lines too."""
        rng = random.Random(chance)
        joint = rng.choice([b" ", b" ", b"\n", b""])
        if not joint:
            return atheris.Mutate(data, most)
        parts = data.split(joint)
        part = rng.choice(rng.choice([parts, spares[joint], odd_words]))
        at = rng.randrange(len(parts))
        parts[at : at + rng.randrange(3)] = [part] * rng.randrange(2)
        return joint.join(parts)[:most]

    flags = {
        "max_total_time": seconds,
        "seed": seed,
        "max_len": LONGEST_INPUT,
        "timeout": SECONDS_AN_INPUT,
        "rss_limit_mb": MEGABYTES,
        "artifact_prefix": f"{tempfile.gettempdir()}/oddboard-{name}-",
    }
    arguments = [sys.argv[0], str(corpus), *(f"-{flag}={value}" for flag, value in flags.items())]
    atheris.Setup(arguments, TARGETS[name].read, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
