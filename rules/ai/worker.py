"""A process to think in, so that whoever asks never waits."""

import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from rules.ai.parallel import follow_parent

T = TypeVar("T")


class WorkerLost(Exception):
    """The process died, or was stopped, before it answered."""


class Worker:
    """It starts with the first question, and takes one at a time."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._pending: Future[Any] | None = None

    @property
    def pid(self) -> int | None:
        return self._running[0].pid if self._running else None

    def ask(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """A question that is still open is abandoned."""
        self.cancel()
        if self._running is None or not self._running[0].is_alive():
            self.close()
            self._running = _start()
        answer: Future[T] = Future()
        self._pending = answer
        # Even sending can block, while a new process is still starting.
        exchange = self._running[1], (function, arguments), answer
        threading.Thread(target=_exchange, args=exchange, daemon=True).start()
        return answer

    def cancel(self) -> None:
        """Stop any thinking at once. Killing is the one way that every search obeys."""
        if self._pending and (not self._pending.done() or self._pending.exception()):
            self.close()

    def close(self) -> None:
        if self._running:
            self._running[0].kill()
            self._running[0].join()
        self._running = self._pending = None


def _start() -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _exchange(line: Connection, question: object, answer: Future[Any]) -> None:
    try:
        line.send(question)
        answer.set_result(line.recv())
    except (EOFError, OSError):
        answer.set_exception(WorkerLost())


def _serve(line: Connection) -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(5)  # the window's frames come first
    try:
        while True:
            function, arguments = line.recv()
            line.send(function(*arguments))
    except (EOFError, BrokenPipeError, ConnectionResetError):
        return
