"""The Python side of ../bench.sh."""

import sys
import time
import timeit

import wfc

with open(sys.argv[1], "rb") as file:
    model = wfc.Model.load(file)
space = wfc.Space.grid(256, 256)


def solve():
    return wfc.Solver(model, space).solve()


best = min(timeit.repeat(solve, timer=time.process_time, number=1, repeat=20))
print("Python", round(best * 1e6), solve().sum())
