-- Spaces: which cells an output has, and which of them touch.
local Grid = require "wfc.grid"
local native = require "wfc.native"

local C, FAILURE, must, uint32 = native.C, native.FAILURE, native.must, native.uint32

local Space = native.class("space")

Space.cell = Grid.cell

local function exists(entry)
    return entry and entry ~= 0 and 1 or 0
end

-- Options: depth, lattice, wrap, and mask, which is false or 0 for each cell that does not exist.
function Space.grid(width, height, given)
    local depth = uint32(type(given) == "table" and given.depth or 1, "depth")
    local count = uint32(width, "width") * uint32(height, "height") * depth
    local options = native.sized("space_options", native.options(given, {
        depth = uint32,
        lattice = native.enum("lattice"),
        wrap = native.enum("wrap"),
        mask = native.exactly(count, "uint8_t", exists),
    }))
    return Space.own({ width = width, height = height, depth = depth }, function(made)
        must(C.wfc_space_create_grid(width, height, depth, options, made, FAILURE))
    end)
end

local function edge(given)
    native.sequence(given, "an edge")
    return { uint32(given[1], "from"), uint32(given[2], "to"), uint32(given[3] or 0, "axis") }
end

-- Each edge is {from, to, axis}: `to` lies forward of `from` along the axis, which defaults to 0.
function Space.graph(cell_count, edges)
    uint32(cell_count, "cell_count")
    local array, count = native.array("wfc_edge", edge, edges, "edges")
    return Space.own({ width = cell_count, height = 1, depth = 1 }, function(made)
        must(C.wfc_space_create_graph(cell_count, array, count, nil, made, FAILURE))
    end)
end

return Space
