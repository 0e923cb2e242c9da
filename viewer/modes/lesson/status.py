"""Where a step stands, and what the learner is told if they act when they may not."""

from enum import Enum, auto


class Status(Enum):
    READING = auto()  # a step with no goal
    TRYING = auto()
    WAITING = auto()  # for actions that are not the learner's
    PASSED = auto()
    MISSED = auto()


EXCUSES = {
    Status.READING: "there is nothing to play in this step: go on with Next",
    Status.TRYING: "",
    Status.WAITING: "wait for the reply",
    Status.PASSED: "this step is done: go on with Next",
    Status.MISSED: "take that try back first",
}
