"""The Python side of ../bench.sh."""

import sys
import time

import numpy as np

from wfc import Model, Outcome, Rules, Solver, Space, Symmetry, World


def learn():
    return Model.overlapping(drawn, symmetry=Symmetry.ALL).state_count


def cold():
    return Solver(Model.overlapping(island, symmetry=Symmetry.ALL), Space.grid(size, size)).solve()


def again():
    for seed in range(10):
        standing.reset(seed)
        result = standing.solve()
    return result


def watch(move):
    solver, changes, outcome = Solver(model, space, track_changes=True), 0, Outcome.IN_PROGRESS
    while outcome == Outcome.IN_PROGRESS:
        outcome = move(solver)
        changes += len(solver.changes())
    return changes


def steps():
    return watch(Solver.step)


def frames():
    return watch(lambda solver: (solver.advance(size * size), solver.preview())[0])


def pin_grid():
    solver = Solver(model, space)
    solver.pin_grid(drawn, ord("."))
    return len(solver.possibilities(0))


def pins():
    solver = Solver(model, space)
    for cell in range(size * size):
        solver.pin(cell, ord("~"))
    return len(solver.possibilities(0))


def tiles():
    rules = Rules()
    for tile in range(size):
        name = f"tile {tile}"
        rules.add_tile(name)
        for direction in range(4):
            rules.set_socket(name, direction, "sea" if tile >> direction & 1 else "land")
    return Model.tiled(rules).state_count


def chunk():
    return World(model).read(0, 0, size, size)


island = np.array(list(sys.argv[2].encode()), np.uint32).reshape(9, 9)
model = Model.overlapping(island, symmetry=Symmetry.ALL)
for name, size in zip(sys.argv[3::2], map(int, sys.argv[4::2])):
    job = globals()[name]
    if job is not tiles:
        space = Space.grid(size, size)
        standing = Solver(model, space)
        drawn = standing.solve()
    total, took, runs = np.sum(job()), -1, 0
    while took < float(sys.argv[1]):
        runs, began = 2 * runs + 1, time.process_time()
        for _ in range(runs):
            job()
        took = (time.process_time() - began) * 1000
    print("Python", name, size, took * 1000 / runs, total)
