"""Worker processes that start with the code already imported.

The product spawns a new Python for each worker, which takes longer than most of the tests' jobs.
These are as separate, and are stopped in the same way, but are forked from one server.
"""

import multiprocessing
import multiprocessing.forkserver
import os
import pkgutil

from pebble import ProcessPool

import rules

_CONTEXT = multiprocessing.get_context("forkserver")


def start_server():
    modules = [it.name for it in pkgutil.walk_packages(rules.__path__, "rules.")]
    _CONTEXT.set_forkserver_preload([*modules, __name__, "viewer.app.app"])
    multiprocessing.forkserver.ensure_running()


def forked_pool(processes, tasks, prepare, arguments, context):
    return ProcessPool(processes, tasks, _inherit, (dict(os.environ), prepare, arguments), _CONTEXT)


def _inherit(environment, prepare, arguments):
    """The server has the environment in which it started, and each test has a home of its own."""
    os.environ.clear()
    os.environ.update(environment)
    prepare(*arguments)
