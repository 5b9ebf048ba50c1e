#!/usr/bin/python3
"""Grows islands from a small one, and prints them: island.py [SEED]"""

import sys

import wfc

ISLAND = """
~~~~~~~~~
~~~~.~~~~
~~..#.~~~
~.####.~~
~~.####.~
~.#####.~
~.###..~~
~~...~~~~
~~~~~~~~~
"""

seed = int(sys.argv[1]) if len(sys.argv) > 1 else 0
sample = [list(map(ord, row)) for row in ISLAND.split()]
model = wfc.Model.overlapping(sample, symmetry=wfc.Symmetry.ALL)
for row in wfc.Solver(model, wfc.Space.grid(72, 24), seed).solve():
    print("".join(map(chr, row)))
