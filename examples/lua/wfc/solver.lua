-- Solvers: one run of a model over a space, and control over its output.
local ffi = require "ffi"
local Grid = require "wfc.grid"
local Model = require "wfc.model"
local Space = require "wfc.space"
local native = require "wfc.native"
local NO_CELL = require("wfc.declarations").NO_CELL

local C, uint32, uint64 = native.C, native.uint32, native.uint64

local Solver = native.class("solver")

Solver.cell = Grid.cell

local OPTIONS = {
    seed = uint64,
    heuristic = native.enum("heuristic"),
    matching = native.enum("matching"),
    ground = native.boolean,
    effort_limit = uint64,
    track_changes = native.boolean,
    propagate_fully = native.boolean,
    simd = native.enum("simd"),
    threads = native.thread_pool,
    memory_limit = native.allocator,
}

local function own(size, pool, rules, make)
    local solver = { width = size.width, height = size.height, depth = size.depth }
    solver.pool, solver.rules = pool, { unpack(rules) }
    return Solver.own(solver, make)
end

function Solver.new(model, space, given)
    local fields = native.options(given, OPTIONS)
    fields.workers = C.wfc_thread_pool_workers(fields.threads)
    fields.allocator = fields.memory_limit
    local options = native.sized("solver_options", fields)
    local model_pointer, space_pointer = Model.pointer(model), Space.pointer(space)
    return own(space, fields.threads, {}, function(made)
        native.call(C.wfc_solver_create, model_pointer, space_pointer, options, made)
    end)
end

-- Gives a copy that goes on exactly as this one would.
function Solver:clone()
    return own(self, self.pool, self.rules, function(made)
        native.call(C.wfc_solver_clone, self:pointer(), made)
    end)
end

local function call(solver, c_function, ...)
    native.call_busy(solver, solver.rules, c_function, solver:pointer(), ...)
end

-- Running. An outcome is "in_progress", "solved", "unsatisfiable", "gave_up" or "cancelled".

local function work(solver, c_function, budget)
    local outcome = ffi.new("wfc_outcome[1]")
    if budget then
        call(solver, c_function, budget, outcome)
    else
        call(solver, c_function, outcome)
    end
    return native.name_of("outcome", outcome[0])
end

function Solver:run()
    return work(self, C.wfc_solver_run)
end

-- Runs for a budget of work, whose unit takes some tens of nanoseconds.
function Solver:advance(budget)
    return work(self, C.wfc_solver_advance, uint64(budget, "budget"))
end

function Solver:step()
    return work(self, C.wfc_solver_step)
end

-- Gives the output as a grid. If there is none, the error says why.
function Solver:result()
    return Grid.from_native(function(made)
        call(self, C.wfc_solver_result, made)
    end)
end

function Solver:solve()
    self:run()
    return self:result()
end

function Solver:reset(seed)
    C.wfc_solver_reset(self:pointer(), uint64(seed, "seed"))
end

function Solver:cancel()
    C.wfc_solver_cancel(self:pointer())
end

-- Watching

function Solver:progress()
    return C.wfc_solver_progress(self:pointer())
end

function Solver:explain()
    return self:keep(ffi.string(C.wfc_solver_explain(self:pointer())))
end

function Solver:stats()
    local struct = native.sized("solver_statistics", {})
    C.wfc_solver_stats(self:pointer(), struct)
    local stats = native.numbers(struct, "decisions contradictions repairs work peak_memory")
    stats.simd = native.name_of("simd", struct.simd)
    return stats
end

-- Lists the cells that the last call to run the solver changed. It needs `track_changes`.
function Solver:changes()
    local count = ffi.new("uint32_t[1]")
    local cells = C.wfc_solver_changes(self:pointer(), count)
    return self:keep(native.list(cells, count[0]))
end

local function possibility(each)
    return { value = each.value, share = each.share }
end

-- Lists {value, share} for each value that a cell can still take.
function Solver:possibilities(cell)
    return native.listed("wfc_possibility", function(buffer, capacity)
        return C.wfc_solver_possibilities(self:pointer(), uint32(cell, "cell"), buffer, capacity)
    end, possibility)
end

local function cell_count(solver)
    return solver.width * solver.height * solver.depth
end

local function survey(solver, c_function, c_type)
    local grid = Grid.blank(solver.width, solver.height, solver.depth, c_type)
    c_function(solver:pointer(), 0, cell_count(solver), grid.values)
    return grid
end

-- Gives each cell as the weighted mean of the colours that it can still take.
function Solver:preview()
    return survey(self, C.wfc_solver_preview)
end

-- Gives how undecided each cell is, in bits.
function Solver:entropy()
    return survey(self, C.wfc_solver_entropy, "float")
end

-- Constraints. `values` is one value or a list.

local function constrain(solver, c_function, values, ...)
    local array, count = native.values(values)
    call(solver, c_function, array, count, ...)
end

function Solver:pin(cell, values)
    call(self, C.wfc_solver_pin, uint32(cell, "cell"), native.values(values))
end

function Solver:unpin(cell)
    C.wfc_solver_unpin(self:pointer(), uint32(cell, "cell"))
end

-- Pins every cell to what a partly drawn grid has there, unless that is `open`.
function Solver:pin_grid(grid, open)
    call(self, C.wfc_solver_pin_grid, Grid.to_native(grid), uint32(open, "open"))
end

function Solver:pin_border(values, sides)
    call(self, C.wfc_solver_pin_border, native.enum("side")(sides or "all", "sides"),
        native.values(values))
end

-- Erases {x, y, z, width, height, depth}, by name, for the next run to solve again.
function Solver:erase(given, seed)
    local box = native.options(given,
        { x = uint32, y = uint32, z = uint32, width = uint32, height = uint32, depth = uint32 })
    box.depth = box.depth or 1
    call(self, C.wfc_solver_erase, ffi.new("wfc_box", box), uint64(seed, "seed"))
end

-- `factor` is a number, or a list with one for each cell.
function Solver:weigh(values, factor)
    if type(factor) == "table" then
        local factors = native.exactly(cell_count(self), "float", native.number)(factor, "factor")
        constrain(self, C.wfc_solver_weigh, values, 1, factors)
    else
        constrain(self, C.wfc_solver_weigh, values, native.number(factor, "factor"), nil)
    end
end

-- Options: cells, no_loops, and exits, which has one entry for each value.
function Solver:connect(values, given)
    local exits = native.exactly(native.length(native.values(values)), "uint32_t", uint32)
    local fields = native.options(given,
        { cells = native.values, no_loops = native.boolean, exits = exits })
    fields.cell_count = native.length(fields.cells)
    constrain(self, C.wfc_solver_connect, values, native.sized("connect_options", fields))
end

function Solver:limit_amount(values, least, most)
    constrain(self, C.wfc_solver_limit_amount, values, uint32(least, "least"),
        uint32(most or cell_count(self), "most"))
end

function Solver:keep_apart(values, distance)
    constrain(self, C.wfc_solver_keep_apart, values, uint32(distance, "distance"))
end

function Solver:limit_run(values, longest)
    constrain(self, C.wfc_solver_limit_run, values, uint32(longest, "longest"))
end

-- Makes the output its own mirror image in x (0) or y (1).
function Solver:mirror(axis, transform)
    local callbacks, trampoline, user = native.transform(transform)
    native.call_busy(self, callbacks, C.wfc_solver_mirror, self:pointer(),
        uint32(axis, "axis"), trampoline, user)
end

-- What a rule may do while it is called. `cells` lists those that may have changed.
local Inspection = { possibilities = Solver.possibilities }
Inspection.__index = Inspection

function Inspection:pointer()
    native.check(self.solver, "an inspection ends when its rule returns")
    return self.solver
end

function Inspection:forbid(cell, value)
    C.wfc_solver_forbid(self:pointer(), uint32(cell, "cell"), uint32(value, "value"))
end

local constraint_trampoline = native.trampoline("constraint", function(solver)
    C.wfc_solver_cancel(solver)
    return NO_CELL
end)

-- Adds a rule that takes an inspection and returns nil, or a changed cell near which it is broken.
-- If it raises, the run is cancelled and the call that ran it raises the same.
function Solver:add_constraint(rule)
    native.callable(rule, "a rule")
    local place = #self.rules + 1
    call(self, C.wfc_solver_add_constraint, constraint_trampoline, native.user(place))
    self.rules[place] = function(solver, cells, count)
        local inspection = { solver = solver, cells = native.list(cells, count) }
        local ok, broken = pcall(rule, setmetatable(inspection, Inspection))
        inspection.solver = nil
        if not ok then
            error(broken, 0)
        end
        return broken == nil and NO_CELL or uint32(broken, "what a rule returns")
    end
end

-- For an unsatisfiable run, lists {kind, index} of a few pins and constraints that are so alone.
function Solver:blame()
    return native.listed("wfc_cause", function(buffer, capacity)
        local count = ffi.new("uint32_t[1]")
        call(self, C.wfc_solver_blame, buffer, capacity, count)
        return count[0]
    end, function(cause)
        return { kind = native.name_of("cause_kind", cause.kind), index = cause.index }
    end)
end

return Solver
