import os
import time
from contextlib import closing

import psutil
import pytest

from rules import OddboardError
from viewer.jobs import Jobs


@pytest.fixture
def jobs():
    with closing(Jobs()) as jobs:
        yield jobs


def test_a_job_that_is_no_longer_wanted_stops_and_the_next_runs(jobs):
    worker = psutil.Process(jobs.submit(os.getpid).result(60))
    endless = jobs.submit(time.sleep, 600)
    while not endless.running():
        time.sleep(0.01)
    endless.cancel()
    assert jobs.submit(abs, -2).result(60) == 2
    assert not worker.is_running()


def test_jobs_run_again_after_a_close_and_after_a_death(jobs):
    first = psutil.Process(jobs.submit(os.getpid).result(60))
    jobs.close()
    assert not first.is_running()
    assert jobs.submit(os._exit, 1).exception(60)
    assert jobs.submit(abs, -2).result(60) == 2


def test_a_map_gives_every_result_and_names_a_death(jobs):
    assert sorted(jobs.map(abs, range(-9, 0))) == list(range(1, 10))
    with pytest.raises(OddboardError, match="stopped from outside"):
        list(jobs.map(os._exit, [1, 1, 1]))
