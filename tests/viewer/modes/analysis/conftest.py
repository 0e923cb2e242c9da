from concurrent.futures import Future

import pytest

from viewer.jobs import Jobs


@pytest.fixture
def no_workers(monkeypatch):
    """Each job is done on the spot, which spares a test the start of three processes."""

    def submit(jobs, function, *arguments):
        answer = Future()
        answer.set_result(function(*arguments))
        return answer

    monkeypatch.setattr(Jobs, "submit", submit)
