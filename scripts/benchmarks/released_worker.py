"""Runs inside a copy of the released code, and answers for its `hard`: a line of JSON each way."""

import json
import sys
import time

from rules._computer.levels import plan
from rules._core.view import View

import rules

time.monotonic = time.process_time  # as the benchmark does for today's computers

match = rules.new_match(sys.argv[1], **json.loads(sys.argv[2]))
for line in sys.stdin:
    played, seed, seconds = json.loads(line)
    for action in played:
        match.play(action)
    view, began = View(match, frozenset({match.to_act})), time.process_time()
    actions = plan(view.game, view.state, "hard", seed, seconds)
    print(json.dumps([[*map(str, actions)], time.process_time() - began]), flush=True)
