-- The LuaJIT binding, as its users call it.
local wfc = require "wfc"

local Grid, Model, Solver, Space, World = wfc.Grid, wfc.Model, wfc.Solver, wfc.Space, wfc.World

local SAMPLE = Grid.from_text "~~~~~~~ ~.....~ ~.###.~ ~.###.~ ~.###.~ ~.....~ ~~~~~~~ ~~~~~~~"
local ISLANDS = Model.overlapping(SAMPLE, { pattern_size = 2 })
local ANYTHING = Model.adjacent(Grid.from_text "aabb aabb bbaa bbaa")
local A, B = ("ab"):byte(1, 2)

local function equal(actual, expected)
    if actual ~= expected then
        error(("expected %s, but got %s"):format(expected, actual), 2)
    end
end

local function raises(words, ...)
    local ok, raised = pcall(...)
    if ok or not tostring(raised):find(words, 1, true) then
        error(("expected an error with '%s', but got %s"):format(words, raised), 2)
    end
    return raised
end

local function trouble()
    error("trouble")
end

local function windows(grid)
    local found = {}
    for y = 0, grid.height - 2 do
        for x = 0, grid.width - 2 do
            found[string.char(grid:get(x, y), grid:get(x + 1, y), grid:get(x, y + 1),
                grid:get(x + 1, y + 1))] = true
        end
    end
    return found
end

local function check_islands(grid)
    local allowed = windows(SAMPLE)
    for window in pairs(windows(grid)) do
        assert(allowed[window], window)
    end
end

local function free_solver(width, height, options)
    return Solver.new(ANYTHING, Space.grid(width, height), options)
end

local tests = {}

function tests.overlapping_output_has_only_the_samples_windows()
    local result = Solver.new(ISLANDS, Space.grid(30, 20, { wrap = { "x", "y" } })):solve()
    equal(result.width .. "x" .. result.height, "30x20")
    check_islands(result)
    check_islands(Grid.from_text(result:text() .. " " .. result:text()))
    equal(ISLANDS:state_values(ISLANDS:find_state { ("..##"):byte(1, 4) }):text(), "..\n##")
    equal(ISLANDS:find_state { 1, 2, 3, 4 }, nil)
end

function tests.adjacent_model_takes_weights_and_a_transform()
    local model = Model.adjacent(Grid.from_text "abc abc", { wrap = "x" })
    equal(table.concat(model:state_neighbors(2, 0)), "0")
    assert(model:allows(0, "x_forward", 1) and not model:allows(0, "x_back", 1))
    local samples = { Grid.from_text "aa aa", Grid.from_text "bb bb" }
    model = Model.adjacent(samples, { sample_weights = { 3, 1 } })
    assert(math.abs(model:state_weight(0) / model:state_weight(1) - 3) < 0.001)
    model = Model.adjacent(Grid.new(2, 2), { symmetry = "mirror_x", transform = math.max })
    assert(model:find_state(4))
    raises("trouble", Model.adjacent, SAMPLE, { symmetry = "all", transform = trouble })
end

function tests.tiles_obey_sockets_and_edges()
    local rules = wfc.Rules.new()
    rules:add_tile("grass", { values = A })
    rules:add_tile("road", { weight = 2, shape = "i", values = { ("-|"):byte(1, 2) } })
    for direction = 0, 3 do
        rules:set_socket("grass", direction, "grass")
        rules:set_socket("road", direction, direction < 2 and "road" or "grass")
    end
    equal(rules:socket_name(select(2, rules:find_variant("road", 3)), 2), "road")
    equal(rules:transform(("-"):byte(), 1), ("|"):byte())
    local model = Model.tiled(rules)
    equal(table.concat { model:state_tile(model:find_tile("road", 1)) }, "road1")
    equal(model:transform_directions(3, 1), 12)
    local solver = Solver.new(model, Space.grid(6, 3))
    solver:pin(solver:cell(0, 1), ("-"):byte())
    assert(solver:solve():text():find("\n------\n", 1, true))
    rules:add_tile("pond", { values = B })
    rules:set_edges("pond", Grid.new(3, 3))
    rules:add_to_subset("lake", "pond")
    equal(Solver.new(Model.tiled(rules, "lake"), Space.grid(3, 1)):solve():text(), "bbb")
    raises("value", rules.add_tile, rules, "bend", { shape = "l", values = { 1, 2 } })
end

function tests.a_model_and_a_map_can_be_inspected()
    local model = Model.adjacent(Grid.from_text "baa baa", { wrap = "none" })
    equal(string.char(unpack(model:values())), "ab")
    equal(table.concat(model:find_endless()), "0")
    equal(table.concat(model:find_endless(1)), "01")
    local breaches = model:check_map(Space.grid(3, 1), Grid.from_text "aab")
    local first = breaches[1]
    equal(#breaches .. first.kind .. first.cell .. first.neighbor .. first.direction, "1pair120")
    equal(#model:check_map(Space.grid(99, 1), Grid.new(99)), 99)
end

function tests.saving_keeps_outputs()
    local space, bytes = Space.grid(20, 20), ISLANDS:save()
    local loaded = Solver.new(Model.load(bytes), space):solve()
    equal(loaded:text(), Solver.new(ISLANDS, space):solve():text())
    equal(raises("wfc: ", Model.load, bytes:sub(1, -2)).status, "bad_data")
end

function tests.masks_cubes_and_hexagons()
    local masked = Space.grid(3, 1, { mask = { true, false, 0 } })
    equal(Solver.new(Model.adjacent(Grid.from_text "aa aa"), masked):solve():text(), "a\0\0")
    local layers = Model.adjacent(Grid.new(2, 2, 2, { A, A, A, A, B, B, B, B }))
    equal(Solver.new(layers, Space.grid(3, 1, { depth = 2 })):solve():text(), "aaa\nbbb")
    local hexagons = { lattice = "hex_odd_rows" }
    local model = Model.adjacent(SAMPLE, hexagons)
    equal(model.axis_count, 3)
    equal(Solver.new(model, Space.grid(6, 6, hexagons)):run(), "solved")
end

function tests.only_an_even_ring_takes_two_colours()
    local rules = wfc.Rules.new { lattice = "graph" }
    rules:add_tile("red")
    rules:add_tile("blue")
    rules:add_pair("red", 0, "blue", { flags = "both_ways" })
    local model = Model.tiled(rules)
    local square = Space.graph(4, { { 0, 1 }, { 1, 2 }, { 2, 3 }, { 3, 0 } })
    equal(Solver.new(model, square):run(), "solved")
    local triangle = Space.graph(3, { { 0, 1 }, { 1, 2 }, { 2, 0 } })
    equal(Solver.new(model, triangle):run(), "unsatisfiable")
end

function tests.steps_budgets_clones_and_threads_give_one_output()
    local space, seed = Space.grid(100, 100), "18446744073709551615"
    local solver = Solver.new(ISLANDS, space, { seed = seed })
    local expected = solver:solve():text()
    for _, move in ipairs { solver.step, solver.advance } do
        solver:reset(0xFFFFFFFFFFFFFFFFULL)
        equal(move(solver, 5000), "in_progress")
        equal(solver:clone():solve():text(), expected)
        while move(solver, 5000) == "in_progress" do
            assert(solver:progress() < 1)
        end
        equal(solver:result():text(), expected)
    end
    local clone = Solver.new(ISLANDS, space, { seed = seed, threads = 3 }):clone()
    collectgarbage()
    equal(clone:solve():text(), expected)
end

function tests.a_run_can_be_watched_and_cancelled()
    local solver = free_solver(2, 1, { track_changes = true, heuristic = "scanline" })
    solver:step()
    equal(solver:stats().decisions, 1)
    equal(solver:changes()[1], 0)
    assert(solver:entropy():get(0) == 0 and math.abs(solver:entropy():get(1) - 1) < 0.02)
    equal(solver:preview():get(0), solver:possibilities(0)[1].value)
    equal(solver:possibilities(1)[2].share, 0.5)
    equal(solver:entropy(1).width, 1)
    equal(solver:entropy(1, 1):get(0), solver:entropy():get(1))
    solver:cancel()
    equal(solver:run(), "cancelled")
    equal(raises(solver:explain(), solver.result, solver).status, "not_solved")
end

function tests.pins_borders_and_erasing()
    local solver = free_solver(4, 3)
    solver:pin_border(A)
    solver:pin_grid(Grid.from_text "?b?b ?ba? ????", ("?"):byte())
    solver:unpin(3)
    equal(solver:solve():text(), "abaa\nabaa\naaaa")
    solver = free_solver(40, 2)
    local top, bottom = solver:solve():text():match("(.*)\n(.*)")
    solver:erase({ y = 1, width = 40, height = 1 }, 77)
    local new_top, new_bottom = solver:solve():text():match("(.*)\n(.*)")
    assert(new_top == top and new_bottom ~= bottom)
end

function tests.weights()
    local solver = free_solver(4, 1)
    solver:weigh(A, 1, { 1, 1, 0, 0 })
    solver:weigh({ B }, 1, { 0, 0, 1, 1 })
    equal(solver:solve():text(), "aabb")
    solver = free_solver(9, 1)
    solver:weigh(A, 0)
    equal(solver:solve():text(), "bbbbbbbbb")
end

function tests.amount_distance_run_mirror_and_path()
    local solver = free_solver(7, 1)
    solver:limit_amount(B, 3)
    solver:keep_apart(B, 3)
    equal(solver:solve():text(), "baabaab")
    solver = free_solver(8, 1)
    solver:limit_run(A, 1)
    solver:mirror(0, function(value)
        return A + B - value
    end)
    solver:pin(0, A)
    equal(solver:solve():text(), "abababab")
    solver = free_solver(9, 5)
    solver:connect(B, { cells = { 0, 8 }, exits = 3, no_loops = true })
    equal(solver:solve():text():sub(1, 9), "bbbbbbbbb")
end

function tests.blame_lists_every_cause()
    local solver = free_solver(4, 4)
    solver:pin(3, B)
    solver:limit_amount(B, 0, 0)
    equal(solver:run(), "unsatisfiable")
    local named = {}
    for i, cause in ipairs(solver:blame()) do
        named[i] = cause.kind .. cause.index
    end
    table.sort(named)
    equal(table.concat(named, " "), "constraint0 pin3")
end

-- There are more of them than LuaJIT has callbacks, and the loop is hot enough to be compiled.
function tests.rules_outlive_their_first_solvers()
    for round = 1, 2000 do
        local banned = round % 2 == 0 and A or B
        local solver = free_solver(3, 1, { seed = round })
        solver:add_constraint(function(inspection)
            for _, cell in ipairs(inspection.cells) do
                local left = inspection:possibilities(cell)
                if #left == 1 and left[1].value == banned then
                    return cell
                end
                inspection:forbid(cell, banned)
            end
        end)
        local clone = solver:clone()
        solver:close()
        equal(clone:solve():text(), banned == A and "bbb" or "aaa")
    end
end

function tests.a_rule_that_fails_cancels_the_run()
    local solver, kept
    for words, rule in pairs {
        trouble = trouble,
        yield = coroutine.yield,
        ["not true"] = function(inspection)
            kept = inspection
            return true
        end,
        ["in use"] = function()
            solver:close()
        end,
    } do
        solver = free_solver(2, 1)
        solver:add_constraint(rule)
        raises(words, coroutine.wrap(solver.run), solver)
        equal(solver:run(), "cancelled")
    end
    raises("ends", kept.forbid, kept, 0, A)
end

function tests.a_rule_can_give_up()
    local solver = free_solver(9, 9)
    solver:add_constraint(function()
        assert(solver:progress() < 1)
        solver:cancel()
    end)
    equal(solver:run(), "cancelled")
end

-- The collector counts neither the library's memory nor its threads.
function tests.nothing_piles_up_between_collections()
    local function used(what)
        local file = assert(io.open("/proc/self/status"))
        return tonumber(file:read("*a"):match(what .. ":%s*(%d+)")), file:close()
    end
    local map, solver = Grid.new(500, 500), free_solver(500, 500)
    collectgarbage("stop")
    local kilobytes, threads = used("VmRSS"), used("Threads")
    for _ = 1, 50 do
        solver:pin_grid(map, 0)
        Model.adjacent(map):close()
        local world = World.new(ANYTHING, { threads = 2 })
        world:read(0, 0, 60, 1)
        world:close()
    end
    kilobytes, threads = used("VmRSS") - kilobytes, used("Threads") - threads
    collectgarbage("restart")
    assert(kilobytes < 30000 and threads <= 1, kilobytes .. " kB, " .. threads .. " threads")
end

function tests.a_request_outlives_its_world()
    local world = World.new(ISLANDS, { seed = 3 })
    local request = world:request(-2 ^ 50, 6, 30, 20)
    world:close()
    raises("wfc: ", request.result, request)
    while request:advance(2000) == "in_progress" do
        assert(request:progress() < 1)
    end
    check_islands(request:result())
    world = World.new(ISLANDS, { seed = 3, threads = 2 })
    equal(world:read(-0x4000000000000LL, 6, 30, 20):text(), request:result():text())
    assert(world:stats().blocks > 0)
end

function tests.fixing_changes_the_cells_and_the_fingerprint()
    local world = World.new(ISLANDS)
    local fingerprint = world:fingerprint()
    world:check(fingerprint)
    world:fix(-4, -4, SAMPLE)
    equal(world:read(-4, -4, SAMPLE.width, SAMPLE.height):text(), SAMPLE:text())
    equal(raises("wfc: ", world.check, world, fingerprint).status, "bad_data")
end

function tests.weights_by_position()
    local function weigh(x)
        return x < 0 and 1 or 0, x < 0 and 0 or 1
    end
    local world = World.new(ANYTHING, { weighed_values = { A, B }, weigh = weigh })
    equal(world:read(-2, 0, 4, 1):text(), "aabb")
    raises("threads", World.new, ANYTHING, { weighed_values = A, weigh = weigh, threads = 2 })
end

function tests.a_weigher_that_fails_leaves_the_world_unharmed()
    local weigh
    local world = World.new(ANYTHING, { weighed_values = A, weigh = function(...)
        return weigh(...)
    end })
    for words, bad in pairs { trouble = trouble, ["1 factors"] = math.frexp } do
        weigh = bad
        raises(words, world.read, world, 0, 0, 40, 40)
    end
    weigh = math.abs
    local twin = World.new(ANYTHING, { weighed_values = A, weigh = weigh })
    equal(world:read(0, 0, 40, 40):text(), twin:read(0, 0, 40, 40):text())
end

function tests.bad_arguments_raise()
    local solver = free_solver(3, 2)
    raises("7", solver.pin, solver, 0, 7)
    raises("1.5", solver.pin, solver, 1.5, A)
    raises("-1", solver.pin, solver, 0, { -1 })
    raises("nil", solver.pin, solver, 0)
    raises("6 entries", solver.weigh, solver, A, 1, { 1 })
    raises("2 entries", solver.connect, solver, { A, B }, { exits = 3 })
    raises("2^64", solver.reset, solver, "18446744073709551616")
    raises("2^53", solver.reset, solver, 2 ^ 60)
    raises("no option 'sed'", free_solver, 3, 2, { sed = 1 })
    raises("'best'", free_solver, 3, 2, { heuristic = "best" })
    raises("limit", free_solver, 3, 2, { memory_limit = 100 })
    raises("6 entries", Space.grid, 3, 2, { mask = { true } })
    raises("not a model", Solver.new, Space.grid(1, 1), ANYTHING)
    raises("must be a table", Solver.new, ANYTHING, Space.grid(1, 1), 7)
    raises("must be a list", Space.grid, 3, 2, { wrap = { x = true } })
    raises("must be a list", solver.pin, solver, 0, { [A] = true })
    raises("must be a list", Model.adjacent, "aabb")
    raises("threads", free_solver, 3, 2, { threads = 0 / 0 })
    raises("past the 6", solver.preview, solver, 4, 3)
    local stretched = Grid.new(2, 2)
    stretched.height = 2 ^ 20
    raises("match its size", Model.adjacent, stretched)
    raises("not a rules", wfc.Rules.transform, ANYTHING, A, 1)
    raises("row 2", Grid.from_text, "ab c")
    raises("no cell", SAMPLE.get, SAMPLE, 7, 0)
    solver:close()
    solver:close()
    raises("closed", solver.run, solver)
end

function tests.a_solver_that_its_own_rule_refers_to_is_collected()
    local weak = setmetatable({}, { __mode = "v" })
    coroutine.wrap(function()
        local solver = free_solver(2, 2)
        solver:add_constraint(function()
            assert(solver)
        end)
        weak[1] = solver
        solver:run()
    end)()
    collectgarbage()
    equal(weak[1], nil)
end

function tests.the_games_map_keeps_only_near_chunks_and_counts_each_house_once()
    local scenes = 0
    package.loaded.art = {
        paint = function(grid, x, y)
            check_islands(grid)
            scenes = scenes + 1
            return { houses = { { x = x + 1, y = y + 1 } } }
        end,
        release = function()
            scenes = scenes - 1
        end,
    }
    rawset(_G, "love", { timer = { getTime = os.clock } })
    local map = require("game.map").new(ISLANDS, 1)
    for trip, x in ipairs { 0, 6400, 0 } do
        assert(map:update(math.huge, x - 1, -1, x + 1, 1))
        equal(scenes, 4)
        equal(map:deliver(x, 0, 1), 0)
        equal(map:deliver(x, 0, 2), trip < 3 and 1 or 0)
    end
    map:close()
    equal(scenes, 0)
end

-- A collector that never rests exposes memory that is freed too early.
collectgarbage("setpause", 0)
local passed, failed = 0, 0
for name, test in pairs(tests) do
    local ok, trace = xpcall(test, function(raised)
        return debug.traceback(tostring(raised))
    end)
    if ok then
        passed = passed + 1
    else
        failed = failed + 1
        print(name .. ": " .. trace)
    end
end
print(("Lua: %d passed, %d failed"):format(passed, failed))
os.exit(failed == 0 and passed > 0, true)
