-- Worlds: outputs without end, made piece by piece as they are asked for.
local ffi = require "ffi"
local Grid = require "wfc.grid"
local Model = require "wfc.model"
local native = require "wfc.native"

local C, FAILURE = native.C, native.FAILURE
local int64, uint32, uint64 = native.int64, native.uint32, native.uint64

local World = native.class("world")
local Request = native.class("request")

local OPTIONS = {
    seed = uint64,
    height = uint32,
    depth = uint32,
    ground = native.boolean,
    lattice = native.enum("lattice"),
    heuristic = native.enum("heuristic"),
    matching = native.enum("matching"),
    simd = native.enum("simd"),
    block_size = uint32,
    weighed_values = native.values,
    weigh = native.callable,
    weigh_version = uint64,
    cache_size = uint64,
    threads = native.workers,
    memory_limit = native.allocator,
}

local weigh_trampoline = native.trampoline("weigh", function()
    return 1
end)

local function weigher(weigh)
    return function(x, y, z, factors, count)
        local given = { weigh(tonumber(x), tonumber(y), z) }
        native.check(#given == count, "weigh must return %d factors, not %d", count, #given)
        for i = 1, count do
            factors[i - 1] = native.number(given[i], "a factor")
        end
        return 0
    end
end

local function call(world, ...)
    native.call_busy(world, world.callbacks, ...)
end

-- `weigh(x, y, z)` returns a factor for each of `weighed_values`. What it raises comes out of the
-- call that needed it, which may be tried again.
function World.new(model, given)
    local fields = native.options(given, OPTIONS)
    local world = {}
    fields.workers, fields.allocator = fields.threads, fields.memory_limit
    fields.weighed_count = native.length(fields.weighed_values)
    if fields.weigh then
        native.check((given.threads or 1) == 1, "Lua cannot run weigh on several threads")
        world.callbacks = { weigher(fields.weigh) }
        fields.weigh, fields.weigh_user = weigh_trampoline, native.user(1)
    end
    return World.own(world, function(made)
        call(world, C.wfc_world_create, Model.pointer(model), native.sized("world_options", fields),
            made, FAILURE)
    end)
end

local function ask(world, c_function, x, y, width, height, made)
    call(world, c_function, world:pointer(), int64(x, "x"), int64(y, "y"), uint32(width, "width"),
        uint32(height, "height"), made, FAILURE)
end

-- Gives any window as a grid.
function World:read(x, y, width, height)
    local made = ffi.new("wfc_grid *[1]")
    ask(self, C.wfc_world_read, x, y, width, height, made)
    return Grid.take(made)
end

-- Asks for a window that is then made a little at a time.
function World:request(x, y, width, height)
    return Request.own({ world = self }, function(made)
        ask(self, C.wfc_request_create, x, y, width, height, made)
    end)
end

-- Fixes a grid in place, but for its cells that hold `open`, and joins the world to it.
function World:fix(x, y, map, open)
    local grid = Grid.to_native(map)
    call(self, C.wfc_world_fix, self:pointer(), int64(x, "x"), int64(y, "y"), grid,
        uint32(open or 0xFFFFFFFF, "open"), FAILURE)
    Grid.release(grid)
end

-- Gives a string of digits to store with a saved game, for check().
function World:fingerprint()
    return tostring(C.wfc_world_fingerprint(self:pointer())):match("%d+")
end

function World:check(fingerprint)
    call(self, C.wfc_world_check, self:pointer(), uint64(fingerprint, "fingerprint"), FAILURE)
end

function World:stats()
    local struct = native.sized("world_statistics", {})
    C.wfc_world_stats(self:pointer(), struct)
    return native.numbers(struct,
        "block_size blocks split_blocks fallbacks work memory peak_memory")
end

-- Works for a budget, as a solver does, and gives "in_progress" or "solved".
function Request:advance(budget)
    local outcome = ffi.new("wfc_outcome[1]")
    call(self.world, C.wfc_request_advance, self:pointer(), uint64(budget, "budget"), outcome,
        FAILURE)
    return native.name_of("outcome", outcome[0])
end

function Request:progress()
    return C.wfc_request_progress(self:open())
end

function Request:result()
    local made = ffi.new("wfc_grid *[1]")
    call(self.world, C.wfc_request_result, self:pointer(), made, FAILURE)
    return Grid.take(made)
end

return World
