-- The LuaJIT side of ../bench.sh.
local wfc = require "wfc"

local model = wfc.Model.load(assert(io.open(arg[1], "rb")):read("*a"))
local space = wfc.Space.grid(256, 256)
local best, sum, result = math.huge, 0, nil
for _ = 1, 20 do
    local began = os.clock()
    local solver = wfc.Solver.new(model, space)
    result = solver:solve()
    solver:close()
    best = math.min(best, os.clock() - began)
end
for cell = 0, 256 * 256 - 1 do
    sum = sum + result.values[cell]
end
print(("LuaJIT %.0f %.0f"):format(best * 1e6, sum))
