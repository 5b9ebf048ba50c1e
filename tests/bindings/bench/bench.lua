-- The LuaJIT side of ../bench.sh.
local wfc = require "wfc"

local Model, Solver, Space = wfc.Model, wfc.Solver, wfc.Space
local ALL = { symmetry = "all" }
local SAND, WATER = (".~"):byte(1, 2)

local island = wfc.Grid.new(9, 9, 1, { arg[2]:byte(1, -1) })
local model = Model.overlapping(island, ALL)
local size, space, standing, drawn
local jobs = {}

local function closing(result, ...)
    for _, object in ipairs { ... } do
        object:close()
    end
    return result
end

function jobs.learn()
    local learned = Model.overlapping(drawn, ALL)
    return closing(learned.state_count, learned)
end

function jobs.cold()
    local learned, room = Model.overlapping(island, ALL), Space.grid(size, size)
    local solver = Solver.new(learned, room)
    return closing(solver:solve(), solver, room, learned)
end

function jobs.again()
    local result
    for seed = 0, 9 do
        standing:reset(seed)
        result = standing:solve()
    end
    return result
end

local function watch(move)
    local solver, changes = Solver.new(model, space, { track_changes = true }), 0
    repeat
        local outcome = move(solver)
        changes = changes + #solver:changes()
    until outcome ~= "in_progress"
    return closing(changes, solver)
end

function jobs.steps()
    return watch(Solver.step)
end

function jobs.frames()
    return watch(function(solver)
        return solver:advance(size * size), solver:preview()
    end)
end

function jobs.pin_grid()
    local solver = Solver.new(model, space)
    solver:pin_grid(drawn, SAND)
    return closing(#solver:possibilities(0), solver)
end

function jobs.pins()
    local solver = Solver.new(model, space)
    for cell = 0, size * size - 1 do
        solver:pin(cell, WATER)
    end
    return closing(#solver:possibilities(0), solver)
end

function jobs.tiles()
    local rules = wfc.Rules.new()
    for tile = 0, size - 1 do
        local name = "tile " .. tile
        rules:add_tile(name)
        for direction = 0, 3 do
            local is_land = tile / 2 ^ direction % 2 < 1
            rules:set_socket(name, direction, is_land and "land" or "sea")
        end
    end
    local tiled = Model.tiled(rules)
    return closing(tiled.state_count, tiled, rules)
end

function jobs.chunk()
    local world = wfc.World.new(model)
    return closing(world:read(0, 0, size, size), world)
end

local function sum(result)
    if type(result) == "number" then
        return result
    end
    local total = 0
    for cell = 0, size * size - 1 do
        total = total + result.values[cell]
    end
    return total
end

for i = 3, #arg, 2 do
    local job = jobs[arg[i]]
    size = tonumber(arg[i + 1])
    if job ~= jobs.tiles then
        space = Space.grid(size, size)
        standing = Solver.new(model, space)
        drawn = standing:solve()
    end
    local total, took, runs = sum(job()), -1, 0
    while took < tonumber(arg[1]) do
        local began = os.clock()
        runs = 2 * runs + 1
        for _ = 1, runs do
            job()
        end
        took = (os.clock() - began) * 1000
    end
    print(("LuaJIT %s %d %f %.0f"):format(arg[i], size, took * 1000 / runs, total))
end
