-- Rules: a tile set while it is put together.
local ffi = require "ffi"
local Grid = require "wfc.grid"
local native = require "wfc.native"
local ALL_VARIANTS = require("wfc.declarations").ALL_VARIANTS

local C, FAILURE, must = native.C, native.FAILURE, native.must
local text, uint32 = native.text, native.uint32

local Rules = native.class("rules")

local TILE_OPTIONS = {
    weight = native.number,
    shape = native.enum("tile_shape"),
    transforms = native.enum("symmetry"),
    levels = native.enum("tile_level"),
    values = native.values,
}
local PAIR_OPTIONS = {
    variant = uint32,
    neighbor_variant = uint32,
    flags = native.enum("pair_flags"),
}
local socket_fit = native.enum("socket_fit")

-- Options: lattice, axis_count.
function Rules.new(given)
    local checks = { lattice = native.enum("lattice"), axis_count = uint32 }
    local options = native.sized("rules_options", native.options(given, checks))
    return Rules.own({}, function(made)
        must(C.wfc_rules_create(options, made, FAILURE))
    end)
end

-- The option `values` begins with variant 0's.
function Rules:add_tile(name, given)
    local fields = native.options(given, TILE_OPTIONS)
    fields.value_count = native.length(fields.values)
    must(C.wfc_rules_add_tile(self:pointer(), text(name, "name"), fields.weight or 1,
        given and native.sized("tile_options", fields), FAILURE))
end

-- Gives the variant that a transform makes of a tile, and its value.
function Rules:find_variant(tile, transform)
    local found = ffi.new("uint32_t[2]")
    must(C.wfc_rules_find_variant(self:pointer(), text(tile, "tile"),
        uint32(transform or 0, "transform"), found, found + 1, FAILURE))
    return found[0], found[1]
end

-- Gives the value of a variant after a transform, as a solver's mirror() needs.
function Rules:transform(value, transform)
    return C.wfc_rules_transform(Rules.pointer(self), uint32(value, "value"),
        uint32(transform, "transform"))
end

-- Lets `neighbor` lie in a direction from `tile`.
function Rules:add_pair(tile, direction, neighbor, given)
    local options = native.options(given, PAIR_OPTIONS)
    must(C.wfc_rules_add_pair(self:pointer(), text(tile, "tile"), options.variant or ALL_VARIANTS,
        native.direction(direction), text(neighbor, "neighbor"),
        options.neighbor_variant or ALL_VARIANTS, options.flags or 0, FAILURE))
end

function Rules:set_socket(tile, direction, socket, fit)
    must(C.wfc_rules_set_socket(self:pointer(), text(tile, "tile"), native.direction(direction),
        text(socket, "socket"), socket_fit(fit or "symmetric", "fit"), FAILURE))
end

-- Makes a socket of each edge of the tile's picture.
function Rules:set_edges(tile, picture, variant)
    local grid = Grid.to_native(picture)
    must(C.wfc_rules_set_edges(self:pointer(), text(tile, "tile"),
        uint32(variant or ALL_VARIANTS, "variant"), grid, FAILURE))
    Grid.release(grid)
end

function Rules:socket_name(value, direction)
    local name = native.string(C.wfc_rules_socket_name(self:pointer(), uint32(value, "value"),
        native.direction(direction)))
    return self:keep(name)
end

function Rules:add_to_subset(subset, tile)
    must(C.wfc_rules_add_to_subset(self:pointer(), text(subset, "subset"), text(tile, "tile"),
        FAILURE))
end

return Rules
