-- Wave Function Collapse for LuaJIT and LÖVE.
local native = require "wfc.native"

return {
    version = native.string(native.C.wfc_version_string()),
    Grid = require "wfc.grid",
    Rules = require "wfc.rules",
    Model = require "wfc.model",
    Space = require "wfc.space",
    Solver = require "wfc.solver",
    World = require "wfc.world",
}
