-- Airmail: fly a balloon over endless islands, and drop a letter at each house.
--
--   love examples/lua/game [SEED]
local folder = love.filesystem.getSource()
package.path = folder .. "/../?.lua;" .. package.path

local Map = require "map"
local art = require "art"

local graphics = love.graphics

local SPEED, AGILITY, REACH = 18, 3, 1.6 -- In cells and seconds.
local KEYS = "Arrows: fly     Enter: new world     F12: screenshot     Esc: quit"

local model, map, seed, balloon, letters

local function start(new_seed)
    if map then
        map:close()
    end
    seed, letters = new_seed, 0
    map = Map.new(model, seed)
    balloon = { x = 0, y = 0, dx = 0, dy = 0 }
end

function love.load(arguments)
    art.load()
    model = Map.learn(folder .. "/../../samples/island-detailed.png")
    start(arguments[1] or "1")
end

local function steering(back, forward)
    return (love.keyboard.isDown(forward) and 1 or 0) - (love.keyboard.isDown(back) and 1 or 0)
end

-- The left, top, right and bottom of the window, in cells.
local function view()
    local across, down = graphics.getWidth() / 2 / art.CELL, graphics.getHeight() / 2 / art.CELL
    return balloon.x - across, balloon.y - down, balloon.x + across, balloon.y + down
end

function love.update(seconds)
    local grip = 1 - math.exp(-AGILITY * seconds)
    balloon.dx = balloon.dx + (steering("left", "right") * SPEED - balloon.dx) * grip
    balloon.dy = balloon.dy + (steering("up", "down") * SPEED - balloon.dy) * grip
    balloon.x, balloon.y = balloon.x + balloon.dx * seconds, balloon.y + balloon.dy * seconds

    -- A quarter of each frame goes to the world, so flying never stalls.
    local is_complete = map:update(seconds / 4, view())
    letters = letters + map:deliver(balloon.x, balloon.y, REACH)

    local title = ("Airmail: world %s at %d, %d%s"):format(seed, balloon.x, balloon.y,
        is_complete and "" or " (growing)")
    if title ~= love.window.getTitle() then
        love.window.setTitle(title)
    end
end

function love.draw()
    local left, top = view()
    graphics.push()
    graphics.translate(-math.floor(left * art.CELL), -math.floor(top * art.CELL))
    map:draw(view())
    graphics.pop()
    art.draw_balloon(graphics.getWidth() / 2, graphics.getHeight() / 2, balloon.dx / SPEED)
    art.draw_label("Letters delivered: " .. letters, 12)
    art.draw_label(KEYS, graphics.getHeight() - 40)
end

function love.keypressed(key)
    if key == "return" then
        start(love.math.random(999999))
    elseif key == "f12" then
        graphics.captureScreenshot("screenshot.png")
        print("Saving " .. love.filesystem.getSaveDirectory() .. "/screenshot.png")
    elseif key == "escape" then
        love.event.quit()
    end
end
