"""The Python side of ../bench.sh."""

import sys
import timeit

import wfc

with open(sys.argv[1], "rb") as file:
    model = wfc.Model.load(file)
space = wfc.Space.grid(256, 256)


def solve():
    return wfc.Solver(model, space).solve()


print("Python", round(min(timeit.repeat(solve, number=1, repeat=20)) * 1e6), solve().sum())
