"""Prints a board file's mean by scipy's sparse solve, and the seconds that the solve alone took."""

import json
import sys
import time
from pathlib import Path

import numpy
from scipy import sparse
from scipy.sparse import linalg

board = json.loads(Path(sys.argv[1]).read_text())
last: int = board["squares"]
rests = numpy.arange(last + 1)
for start, end in board["jumps"]:
    rests[start] = end

squares = numpy.arange(1, last)
system = sparse.identity(last - 1, format="csc")
for roll in range(1, 7):
    ends = numpy.where(squares + roll <= last, rests[numpy.minimum(squares + roll, last)], squares)
    chances = numpy.full(last - 1, 1 / 6)
    system -= sparse.csc_matrix((chances, (squares - 1, ends - 1)), shape=(last - 1, last))[:, :-1]

began = time.perf_counter()
means = linalg.spsolve(system, numpy.ones(last - 1))
print(means[0], time.perf_counter() - began)
