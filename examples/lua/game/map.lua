-- The chunks of the world that lie near the view. Each is grown a little in every frame.
local ffi = require "ffi"
local wfc = require "wfc"
local art = require "art"

local SIDE = 32 -- Cells along a chunk.
local MARGIN = 2 -- The ground is drawn from the cells around a chunk too.
local AHEAD = 16 -- How far beyond the view chunks are grown. They are dropped at twice that.
local SLICE = 10000 -- The work between two looks at the clock.

local Map = {}
Map.__index = Map

-- The model's values are the colours of the picture, as 0xAABBGGRR.
function Map.learn(path)
    local file = assert(io.open(path, "rb"))
    local picture = love.image.newImageData(love.filesystem.newFileData(file:read("*a"), path))
    file:close()
    local sample = wfc.Grid.new(picture:getDimensions())
    ffi.copy(sample.values, picture:getString(), picture:getSize())
    return wfc.Model.overlapping(sample, { symmetry = "all" })
end

function Map.new(model, seed)
    -- Matching keeps rare things, such as mountains, as common as they are in the sample.
    local world = wfc.World.new(model, { seed = seed, matching = "on" })
    return setmetatable({ world = world, chunks = {}, visited = {} }, Map)
end

local function key(x, y)
    return x .. "," .. y
end

-- Lists the chunks within some cells of a box, row by row.
local function chunks_near(self, cells, left, top, right, bottom)
    local found = {}
    for y = math.floor((top - cells) / SIDE) * SIDE, bottom + cells, SIDE do
        for x = math.floor((left - cells) / SIDE) * SIDE, right + cells, SIDE do
            found[#found + 1] = self.chunks[key(x, y)] or { x = x, y = y }
        end
    end
    return found
end

local function grow(self, chunk, deadline)
    local side = SIDE + 2 * MARGIN
    chunk.request = chunk.request
        or self.world:request(chunk.x - MARGIN, chunk.y - MARGIN, side, side)
    repeat
        if chunk.request:advance(SLICE) == "solved" then
            chunk.scene = art.paint(chunk.request:result(), chunk.x, chunk.y, MARGIN)
            chunk.request:close()
        end
    until chunk.scene or love.timer.getTime() > deadline
end

local function drop(chunk)
    if chunk.request then
        chunk.request:close()
    end
    if chunk.scene then
        art.release(chunk.scene)
    end
end

-- Works for some seconds on what a view needs. Returns whether all of it is there.
function Map:update(seconds, ...)
    local deadline = love.timer.getTime() + seconds
    local kept = {}
    for _, chunk in ipairs(chunks_near(self, 2 * AHEAD, ...)) do
        kept[key(chunk.x, chunk.y)] = chunk
    end
    for name, chunk in pairs(self.chunks) do
        if not kept[name] then
            drop(chunk)
        end
    end
    self.chunks = kept

    -- What is in sight comes first.
    for _, cells in ipairs { 0, AHEAD } do
        for _, chunk in ipairs(chunks_near(self, cells, ...)) do
            if not chunk.scene then
                grow(self, chunk, deadline)
                if love.timer.getTime() > deadline then
                    return false
                end
            end
        end
    end
    return true
end

-- Marks the houses within reach as visited, and counts those that were not.
function Map:deliver(x, y, reach)
    local count = 0
    for _, chunk in ipairs(chunks_near(self, reach, x, y, x, y)) do
        for _, house in ipairs(chunk.scene and chunk.scene.houses or {}) do
            local name = key(house.x, house.y)
            if (house.x - x) ^ 2 + (house.y - y) ^ 2 < reach ^ 2 and not self.visited[name] then
                self.visited[name], count = true, count + 1
            end
        end
    end
    return count
end

function Map:draw(...)
    local scenes = {}
    for _, chunk in ipairs(chunks_near(self, MARGIN, ...)) do
        scenes[#scenes + 1] = chunk.scene
    end
    art.draw_scenes(scenes, function(house)
        return self.visited[key(house.x, house.y)]
    end)
end

function Map:close()
    for _, chunk in pairs(self.chunks) do
        drop(chunk)
    end
    self.world:close()
end

return Map
