-- Grids of values. Coordinates and the indices of cells count from 0, as in C.
local ffi = require "ffi"
local native = require "wfc.native"
local MAX_CELLS = require("wfc.declarations").MAX_CELLS

local C, FAILURE, check, uint32 = native.C, native.FAILURE, native.check, native.uint32

-- `values` is a C array of `width * height * depth`, for loops that need no checks.
local Grid = {}
Grid.__index = Grid

-- The index of a cell of anything that has a width, a height and a depth.
function Grid:cell(x, y, z)
    y, z = y or 0, z or 0
    if not (x >= 0 and x < self.width and y >= 0 and y < self.height and z >= 0 and z < self.depth
        and x % 1 + y % 1 + z % 1 == 0) then
        check(false, "(%s, %s, %s) is no cell of %dx%dx%d", x, y, z, self.width, self.height,
            self.depth)
    end
    return x + self.width * (y + self.height * z)
end

function Grid:get(x, y, z)
    return self.values[self:cell(x, y, z)]
end

function Grid:set(value, x, y, z)
    self.values[self:cell(x, y, z)] = uint32(value, "a value")
end

-- A line for each row, and a byte for each value.
function Grid:text()
    local rows = {}
    for row = 0, self.height * self.depth - 1 do
        local bytes = native.list(self.values + row * self.width, self.width, string.char)
        rows[row + 1] = table.concat(bytes)
    end
    return table.concat(rows, "\n")
end

function Grid.blank(width, height, depth, c_type)
    local count = uint32(width, "width") * uint32(height, "height") * uint32(depth, "depth")
    check(count <= MAX_CELLS, "a grid has at most %d cells", MAX_CELLS)
    local values = ffi.new((c_type or "uint32_t") .. "[?]", count)
    return setmetatable({ width = width, height = height, depth = depth, values = values }, Grid)
end

-- `values` is a list with one for each cell, or nil for zeros.
function Grid.new(width, height, depth, values)
    local grid = Grid.blank(width, height or 1, depth or 1)
    if values then
        grid.values = native.exactly(width * grid.height * grid.depth, "uint32_t", uint32)(
            values, "values")
    end
    return grid
end

-- Each word of the text is a row, and each byte a value.
function Grid.from_text(text)
    check(type(text) == "string", "the text must be a string, not %s", text)
    local values, width, height = {}, nil, 0
    for row in text:gmatch("%S+") do
        width, height = width or #row, height + 1
        check(#row == width, "row %d has %d bytes, but the first has %d", height, #row, width)
        for i = 1, #row do
            values[#values + 1] = row:byte(i)
        end
    end
    return Grid.new(width or 0, height, 1, values)
end

-- Frees a wfc_grid at once, since the collector does not know how large it is.
function Grid.release(made)
    C.wfc_grid_destroy(ffi.gc(made, nil))
end

-- Copies and frees the wfc_grid that a call has put in `made[0]`.
function Grid.take(made)
    made = ffi.gc(made[0], C.wfc_grid_destroy)
    local grid = Grid.blank(C.wfc_grid_width(made), C.wfc_grid_height(made), C.wfc_grid_depth(made))
    ffi.copy(grid.values, C.wfc_grid_values(made), ffi.sizeof(grid.values))
    Grid.release(made)
    return grid
end

function Grid.to_native(grid)
    check(getmetatable(grid) == Grid, "%s is not a grid", grid)
    local width, height, depth = grid.width, grid.height, grid.depth
    check(type(grid.values) == "cdata" and native.length(grid.values) == width * height * depth,
        "the grid's values do not match its size")
    return native.create("grid", function(made)
        native.must(C.wfc_grid_create(width, height, depth, grid.values, nil, made, FAILURE))
    end)
end

return Grid
