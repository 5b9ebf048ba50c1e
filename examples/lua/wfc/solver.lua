-- Solvers: one run of a model over a space, and control over its output.
local ffi = require "ffi"
local Grid = require "wfc.grid"
local Model = require "wfc.model"
local Space = require "wfc.space"
local native = require "wfc.native"
local NO_CELL = require("wfc.declarations").NO_CELL

local C, FAILURE, uint32, uint64 = native.C, native.FAILURE, native.uint32, native.uint64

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
    threads = native.workers,
    memory_limit = native.allocator,
}

local function own(size, rules, make)
    local solver = { width = size.width, height = size.height, depth = size.depth }
    solver.rules = rules and { unpack(rules) }
    return Solver.own(solver, make)
end

function Solver.new(model, space, given)
    local fields = native.options(given, OPTIONS)
    fields.workers, fields.allocator = fields.threads, fields.memory_limit
    local options = native.sized("solver_options", fields)
    local model_pointer, space_pointer = Model.pointer(model), Space.pointer(space)
    return own(space, nil, function(made)
        native.must(C.wfc_solver_create(model_pointer, space_pointer, options, made, FAILURE))
    end)
end

-- Gives a copy that goes on exactly as this one would.
function Solver:clone()
    return own(self, self.rules, function(made)
        native.must(C.wfc_solver_clone(self:pointer(), made, FAILURE))
    end)
end

local function call(solver, c_function, ...)
    native.call_busy(solver, solver.rules, c_function, solver:pointer(), ...)
end

-- Running. An outcome is "in_progress", "solved", "unsatisfiable", "gave_up" or "cancelled".

local function work(solver, c_function, budget)
    local outcome = ffi.new("wfc_outcome[1]")
    if budget then
        call(solver, c_function, budget, outcome, FAILURE)
    else
        call(solver, c_function, outcome, FAILURE)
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
    local made = ffi.new("wfc_grid *[1]")
    native.must(C.wfc_solver_result(self:pointer(), made, FAILURE))
    return Grid.take(made)
end

function Solver:solve()
    self:run()
    return self:result()
end

function Solver:reset(seed)
    C.wfc_solver_reset(self:pointer(), uint64(seed, "seed"))
end

function Solver:cancel()
    C.wfc_solver_cancel(self:open())
end

-- Watching

function Solver:progress()
    return C.wfc_solver_progress(self:open())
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
    return self:copied_list(C.wfc_solver_changes)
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

local function survey(solver, c_function, c_type, first, count)
    local grid
    if first or count then
        local left = cell_count(solver) - uint32(first or 0, "first_cell")
        count = uint32(count or math.max(left, 0), "count")
        native.check(count <= left, "the range ends past the %d cells", cell_count(solver))
        grid = Grid.blank(count, 1, 1, c_type)
    else
        grid = Grid.blank(solver.width, solver.height, solver.depth, c_type)
    end
    c_function(solver:pointer(), first or 0, cell_count(grid), grid.values)
    return grid
end

-- Gives each cell as the weighted mean of the colours that it can still take. A range of cells
-- comes as a grid of one row.
function Solver:preview(first_cell, count)
    return survey(self, C.wfc_solver_preview, "uint32_t", first_cell, count)
end

-- Gives how undecided each cell is, in bits. It takes a range as preview() does.
function Solver:entropy(first_cell, count)
    return survey(self, C.wfc_solver_entropy, "float", first_cell, count)
end

-- Constraints. `values` is one value or a list.

local function constrain(solver, c_function, values, ...)
    local array, count = native.values(values)
    call(solver, c_function, array, count, ...)
end

function Solver:pin(cell, values)
    local array, count = native.values(values)
    call(self, C.wfc_solver_pin, uint32(cell, "cell"), array, count, FAILURE)
end

function Solver:unpin(cell)
    C.wfc_solver_unpin(self:pointer(), uint32(cell, "cell"))
end

-- Pins every cell to what a partly drawn grid has there, unless that is `open`.
function Solver:pin_grid(map, open)
    local grid = Grid.to_native(map)
    call(self, C.wfc_solver_pin_grid, grid, uint32(open, "open"), FAILURE)
    Grid.release(grid)
end

function Solver:pin_border(values, sides)
    local array, count = native.values(values)
    sides = native.enum("side")(sides or "all", "sides")
    call(self, C.wfc_solver_pin_border, sides, array, count, FAILURE)
end

-- Erases {x, y, z, width, height, depth}, by name, for the next run to solve again.
function Solver:erase(given, seed)
    local box = native.options(given,
        { x = uint32, y = uint32, z = uint32, width = uint32, height = uint32, depth = uint32 })
    box.depth = box.depth or 1
    call(self, C.wfc_solver_erase, ffi.new("wfc_box", box), uint64(seed, "seed"), FAILURE)
end

-- `cell_factors` is a list with a further factor for each cell, or nil.
function Solver:weigh(values, factor, cell_factors)
    local each = native.exactly(cell_count(self), "float", native.number)
    constrain(self, C.wfc_solver_weigh, values, native.number(factor or 1, "factor"),
        cell_factors and each(cell_factors, "cell_factors"), FAILURE)
end

-- Options: cells, no_loops, and exits, which has one entry for each value.
function Solver:connect(values, given)
    local exits = native.exactly(native.length(native.values(values)), "uint32_t", uint32)
    local fields = native.options(given,
        { cells = native.values, no_loops = native.boolean, exits = exits })
    fields.cell_count = native.length(fields.cells)
    constrain(self, C.wfc_solver_connect, values, native.sized("connect_options", fields), FAILURE)
end

function Solver:limit_amount(values, least, most)
    constrain(self, C.wfc_solver_limit_amount, values, uint32(least or 0, "least"),
        uint32(most or cell_count(self), "most"), FAILURE)
end

function Solver:keep_apart(values, distance)
    constrain(self, C.wfc_solver_keep_apart, values, uint32(distance, "distance"), FAILURE)
end

function Solver:limit_run(values, longest)
    constrain(self, C.wfc_solver_limit_run, values, uint32(longest, "longest"), FAILURE)
end

-- Makes the output its own mirror image in x (0) or y (1).
function Solver:mirror(axis, transform)
    local callbacks, trampoline, user = native.transform(transform)
    native.call_busy(self, callbacks, C.wfc_solver_mirror, self:pointer(),
        uint32(axis or 0, "axis"), trampoline, user, FAILURE)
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
    local rules = self.rules or {}
    local place = #rules + 1
    call(self, C.wfc_solver_add_constraint, constraint_trampoline, native.user(place), FAILURE)
    self.rules = rules
    rules[place] = function(solver, cells, count)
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
        call(self, C.wfc_solver_blame, buffer, capacity, count, FAILURE)
        return count[0]
    end, function(cause)
        return { kind = native.name_of("cause_kind", cause.kind), index = cause.index }
    end)
end

return Solver
