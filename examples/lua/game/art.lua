-- How the world looks. A scene is the picture of one chunk.
local graphics = love.graphics

local art = { CELL = 14 }

local TILE, FOOT = 128, 96 -- A sprite's square in the atlas, and the row on which it stands.
local SPRITE_SCALE = art.CELL / 32

local function shape(red, green, blue, kind, ...)
    graphics.setColor(red / 255, green / 255, blue / 255)
    graphics[kind]("fill", ...)
end

local function shadow(x, y, width, height)
    graphics.setColor(0, 0.1, 0.15, 0.25)
    graphics.ellipse("fill", x, y, width, height)
end

local function mountain(half, height)
    shadow(8, 2, half + 4, 10)
    shape(168, 162, 152, "polygon", -half, 0, 0, -height, 5, 9)
    shape(116, 114, 120, "polygon", 0, -height, half, 0, 5, 9)
end

local SPRITES = {
    tree = function()
        shadow(5, 1, 17, 7)
        shape(104, 72, 46, "rectangle", -3, -12, 6, 13)
        shape(42, 116, 66, "circle", 0, -23, 17)
        shape(78, 158, 78, "circle", -4, -27, 11)
    end,
    pine = function()
        shadow(5, 1, 16, 6)
        shape(88, 60, 42, "rectangle", -3, -9, 6, 10)
        shape(26, 84, 62, "polygon", -17, -7, 0, -56, 17, -7)
        shape(44, 114, 78, "polygon", -17, -7, 0, -56, -1, -7)
    end,
    rock = function()
        mountain(32, 46)
    end,
    peak = function()
        mountain(42, 82)
        shape(252, 252, 248, "polygon", -21, -41, 0, -82, 2, -46, -8, -50)
        shape(206, 216, 232, "polygon", 0, -82, 21, -41, 10, -49, 2, -46)
    end,
    house = function()
        shadow(6, 8, 28, 8)
        shape(250, 240, 216, "rectangle", -19, -14, 38, 24)
        shape(120, 78, 52, "rectangle", 3, -5, 9, 15)
        shape(84, 140, 184, "rectangle", -13, -6, 9, 8)
        shape(206, 78, 56, "polygon", -25, -12, -15, -34, 15, -34, 25, -12)
    end,
    flag = function()
        shape(70, 52, 44, "rectangle", -2, -68, 4, 35)
        shape(255, 214, 64, "polygon", 2, -68, 30, -58, 2, -48)
    end,
}

-- For each colour of the sample: how many levels of ground.glsl it reaches, and what stands on it.
local TERRAIN = {
    [0xFF9F6824] = { level = 0 },
    [0xFFCB9F3F] = { level = 1 },
    [0xFFA0DCF0] = { level = 2 },
    [0xFF5AB874] = { level = 3 },
    [0xFF3C50C9] = { level = 3, sprite = "house" },
    [0xFF4A8335] = { level = 4, sprite = "tree" },
    [0xFF3F6023] = { level = 4, sprite = "pine" },
    [0xFF808A8F] = { level = 4, sprite = "rock" },
    [0xFFEEF4F4] = { level = 4, sprite = "peak" },
}

local atlas, ground_shader
local quads = {}

function art.load()
    graphics.setBackgroundColor(0.11, 0.38, 0.60)
    graphics.setNewFont(14)
    ground_shader = graphics.newShader("ground.glsl")
    atlas = graphics.newCanvas(8 * TILE, TILE, { mipmaps = "auto" })
    atlas:setMipmapFilter("linear")
    atlas:renderTo(function()
        local left = 0
        for name, draw in pairs(SPRITES) do
            quads[name] = graphics.newQuad(left, 0, TILE, TILE, atlas:getDimensions())
            graphics.translate(left + TILE / 2, FOOT)
            draw()
            graphics.origin()
            left = left + TILE
        end
    end)
end

-- From -0.5 to 0.5, and the same each time that a cell is painted.
local function scatter(x, y)
    return love.math.noise(x % 4096 * 7.3, y % 4096 * 5.7) - 0.5
end

local function placed(name, x, y, size)
    local scale = SPRITE_SCALE * size
    return quads[name], x * art.CELL, y * art.CELL, 0, scale, scale, TILE / 2, FOOT
end

local function furnish(scene, sprite, x, y)
    if sprite == "house" then
        table.insert(scene.houses, { x = x + 0.5, y = y + 0.5 })
        scene.sprites:add(placed(sprite, x - scene.x + 0.5, y - scene.y + 0.5, 1))
    else
        scene.sprites:add(placed(sprite, x - scene.x + 0.5 + scatter(x, y) * 0.7,
            y - scene.y + 0.8 + scatter(y, x) * 0.5, 1 + scatter(x + y, y) * 0.4))
    end
end

-- Makes the scene of the chunk at a position, from its cells and a margin around them.
function art.paint(grid, left, top, margin)
    local side = grid.width - 2 * margin
    local scene = { x = left, y = top, margin = margin, houses = {} }
    scene.sprites = graphics.newSpriteBatch(atlas)
    local levels = love.image.newImageData(grid.width, grid.height)
    for y = 0, grid.height - 1 do
        for x = 0, grid.width - 1 do
            local terrain = TERRAIN[grid:get(x, y)]
            local level = terrain.level
            levels:setPixel(x, y, level, level - 1, level - 2, level - 3) -- Each is clamped.
            if terrain.sprite and math.min(x, y) >= margin and math.max(x, y) < margin + side then
                furnish(scene, terrain.sprite, left + x - margin, top + y - margin)
            end
        end
    end
    scene.ground = graphics.newImage(levels)
    scene.inside = graphics.newQuad(margin, margin, side, side, grid.width, grid.height)
    return scene
end

function art.release(scene)
    scene.ground:release()
    scene.sprites:release()
end

function art.draw_scenes(scenes, is_visited)
    graphics.setColor(1, 1, 1)
    graphics.setShader(ground_shader)
    ground_shader:send("time", love.timer.getTime())
    for _, scene in ipairs(scenes) do
        ground_shader:send("side", scene.ground:getWidth())
        ground_shader:send("origin", { scene.x - scene.margin, scene.y - scene.margin })
        graphics.draw(scene.ground, scene.inside, scene.x * art.CELL, scene.y * art.CELL, 0,
            art.CELL)
    end
    graphics.setShader()
    graphics.setBlendMode("alpha", "premultiplied")
    for _, scene in ipairs(scenes) do
        graphics.draw(scene.sprites, scene.x * art.CELL, scene.y * art.CELL)
        for _, house in ipairs(scene.houses) do
            if is_visited(house) then
                graphics.draw(atlas, placed("flag", house.x, house.y, 1))
            end
        end
    end
    graphics.setBlendMode("alpha")
end

-- Draws it above a point of the window, leaning by -1 to 1.
function art.draw_balloon(x, y, lean)
    shadow(x, y, 17, 7)
    graphics.push()
    graphics.translate(x, y - 30 + 3 * math.sin(2 * love.timer.getTime()))
    graphics.rotate(lean * 0.15)
    shape(80, 58, 44, "rectangle", -5, -16, 1, 10)
    shape(80, 58, 44, "rectangle", 4, -16, 1, 10)
    shape(150, 102, 58, "rectangle", -6, -7, 12, 9, 2)
    for i, width in ipairs { 1, 0.72, 0.3 } do
        local red, green, blue = unpack(i == 2 and { 255, 244, 220 } or { 226, 74, 62 })
        shape(red, green, blue, "polygon", -20 * width, -33, 20 * width, -33, 6 * width, -14,
            -6 * width, -14)
        shape(red, green, blue, "ellipse", 0, -47, 24 * width, 25)
        graphics.ellipse("line", 0, -47, 24 * width, 25) -- Lines have smooth edges.
    end
    graphics.pop()
end

function art.draw_label(text, y)
    graphics.setColor(0.04, 0.13, 0.22, 0.75)
    graphics.rectangle("fill", 12, y, graphics.getFont():getWidth(text) + 24, 28, 8)
    graphics.setColor(1, 1, 1)
    graphics.print(text, 24, y + 6)
end

return art
