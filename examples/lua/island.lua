#!/usr/bin/env luajit
-- Grows islands from a small one, and prints them: island.lua [SEED]
local wfc = require "wfc"

local sample = wfc.Grid.from_text [[
    ~~~~~~~~~
    ~~~~.~~~~
    ~~..#.~~~
    ~.####.~~
    ~~.####.~
    ~.#####.~
    ~.###..~~
    ~~...~~~~
    ~~~~~~~~~
]]

local model = wfc.Model.overlapping(sample, { symmetry = "all" })
local solver = wfc.Solver.new(model, wfc.Space.grid(72, 24), { seed = arg[1] })
print(solver:solve():text())
