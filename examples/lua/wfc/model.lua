-- Models: the states that a cell can take, how common each is, and which may touch.
local ffi = require "ffi"
local Grid = require "wfc.grid"
local Rules = require "wfc.rules"
local Space = require "wfc.space"
local native = require "wfc.native"
local NO_STATE = require("wfc.declarations").NO_STATE

local C, FAILURE, uint32 = native.C, native.FAILURE, native.uint32

-- Its fields are state_count, axis_count, pattern_size and lattice.
local Model = native.class("model")

local function own(make)
    local model = Model.own({}, make)
    model.state_count = C.wfc_model_state_count(model.owned)
    model.axis_count = C.wfc_model_axis_count(model.owned)
    model.pattern_size = C.wfc_model_pattern_size(model.owned)
    model.lattice = native.name_of("lattice", C.wfc_model_lattice(model.owned))
    return model
end

local function learn(samples, given, is_overlapping)
    local grids = {}
    samples = getmetatable(samples) == Grid and { samples } or native.sequence(samples, "samples")
    for i, sample in ipairs(samples) do
        grids[i] = Grid.to_native(sample)
    end
    local fields = native.options(given, {
        pattern_size = is_overlapping and uint32,
        symmetry = native.enum("symmetry"),
        wrap = native.enum("wrap"),
        lattice = native.enum("lattice"),
        sample_weights = native.exactly(#grids, "double", native.number),
        transform = native.callable,
    })
    local callbacks
    callbacks, fields.transform, fields.user = native.transform(fields.transform)
    local options = native.sized("learn_options", fields)
    local array = ffi.new("wfc_grid *[?]", #grids, grids)
    return own(function(made)
        if is_overlapping then
            native.call_with(callbacks, C.wfc_model_create_overlapping, array, #grids,
                fields.pattern_size or 3, options, made, FAILURE)
        else
            native.call_with(callbacks, C.wfc_model_create_adjacent, array, #grids, options, made,
                FAILURE)
        end
        for _, grid in ipairs(grids) do
            Grid.release(grid)
        end
    end)
end

-- Learns which values touch in a grid, or in a list of them.
-- Options: symmetry, wrap, lattice, sample_weights, transform.
function Model.adjacent(samples, options)
    return learn(samples, options, false)
end

-- Learns their patterns. It has one more option: pattern_size.
function Model.overlapping(samples, options)
    return learn(samples, options, true)
end

function Model.tiled(rules, subset)
    return own(function(made)
        native.must(C.wfc_model_create_tiled(Rules.pointer(rules),
            subset and native.text(subset, "subset"), nil, made, FAILURE))
    end)
end

local function failed()
    return -1
end

local reader, writer = native.trampoline("read", failed), native.trampoline("write", failed)

-- Reads the string that save() gave. Options: memory_limit.
function Model.load(bytes, given)
    native.check(type(bytes) == "string", "a saved model is a string, not %s", bytes)
    local allocator = native.options(given, { memory_limit = native.allocator }).memory_limit
    local done = 0
    local function read(buffer, size)
        local piece = bytes:sub(done + 1, done + tonumber(size))
        ffi.copy(buffer, piece, #piece)
        done = done + #piece
        return #piece
    end
    return own(function(made)
        native.call_with({ read }, C.wfc_model_load, reader, native.user(1), allocator, made,
            FAILURE)
    end)
end

-- Gives a string that every language, platform and later release can load.
function Model:save()
    local pieces = {}
    local function write(buffer, size)
        pieces[#pieces + 1] = ffi.string(buffer, size)
        return 0
    end
    native.call_with({ write }, C.wfc_model_save, self:pointer(), writer, native.user(1), FAILURE)
    return table.concat(pieces)
end

-- Lists each value that an output can hold, in rising order.
function Model:values()
    return self:copied_list(C.wfc_model_values)
end

local function blank_state(model)
    local side = model.pattern_size
    return Grid.blank(side, side, model.lattice == "cubic" and side or 1)
end

-- Gives a state's pattern as a grid, which has one cell unless the model is overlapping.
function Model:state_values(state)
    local grid = blank_state(self)
    local values = C.wfc_model_state_values(self:pointer(), uint32(state, "state"))
    native.check(values ~= nil, "the model has no state %d", state)
    ffi.copy(grid.values, values, ffi.sizeof(grid.values))
    return self:keep(grid)
end

function Model:state_weight(state)
    return C.wfc_model_state_weight(self:pointer(), uint32(state, "state"))
end

-- Gives the name and variant of a tiled model's state.
function Model:state_tile(state)
    local variant = ffi.new("uint32_t[1]")
    local name = C.wfc_model_state_tile(self:pointer(), uint32(state, "state"), variant)
    return self:keep(native.string(name)), name ~= nil and variant[0] or nil
end

function Model:state_neighbors(state, direction)
    return native.listed("uint32_t", function(buffer, capacity)
        return C.wfc_model_state_neighbors(self:pointer(), uint32(state, "state"),
            native.direction(direction), buffer, capacity)
    end)
end

function Model:allows(state, direction, neighbor)
    return C.wfc_model_allows(self:pointer(), uint32(state, "state"),
        native.direction(direction), uint32(neighbor, "neighbor")) ~= 0
end

-- Turns or mirrors a set of directions, one bit each, such as a tile's exits.
function Model:transform_directions(directions, transform)
    return C.wfc_model_transform_directions(self:pointer(), uint32(directions, "directions"),
        uint32(transform, "transform"))
end

local function found(state)
    return state ~= NO_STATE and state or nil
end

-- `values` is one value, or a list of a whole pattern's.
function Model:find_state(values)
    local count = native.length(blank_state(self).values)
    local pattern = native.exactly(count, "uint32_t", uint32)(values, "a pattern")
    return found(C.wfc_model_find_state(self:pointer(), pattern))
end

function Model:find_tile(tile, variant)
    return found(C.wfc_model_find_tile(self:pointer(), native.text(tile, "tile"),
        uint32(variant or 0, "variant")))
end

-- Lists the states from which an output can go on without end in directions, one bit each.
function Model:find_endless(directions)
    local count, states = C.wfc_model_state_count(self:pointer()), {}
    local is_endless = ffi.new("uint8_t[?]", count)
    C.wfc_model_find_endless(self:pointer(), native.uint64(directions or -1ULL, "directions"),
        is_endless)
    for state = 0, count - 1 do
        states[#states + 1] = is_endless[state] ~= 0 and state or nil
    end
    return states
end

-- Lists {kind, cell, neighbor, direction} for each place where a map breaks the model's rules.
function Model:check_map(space, map)
    local grid, count = Grid.to_native(map), ffi.new("uint32_t[1]")
    local breaches = native.listed("wfc_breach", function(buffer, capacity)
        native.must(C.wfc_model_check_map(self:pointer(), Space.pointer(space), grid, buffer,
            capacity, count, FAILURE))
        return count[0]
    end, function(struct)
        local breach = native.numbers(struct, "cell neighbor direction")
        breach.kind = native.name_of("breach_kind", struct.kind)
        return breach
    end)
    Grid.release(grid)
    return breaches
end

return Model
