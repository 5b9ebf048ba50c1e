-- The library, and what every wrapper shares: checks, calls, callbacks, options and ownership.
local bit = require "bit"
local ffi = require "ffi"
local enums = require "wfc.declarations"

local FILE_NAMES = { OSX = "libwfc.0.dylib", Windows = "libwfc-0.dll" }
local C = ffi.load(os.getenv("WFC_LIBRARY") or FILE_NAMES[ffi.os] or "libwfc.so.0")

-- Every call that can fail is given this as its error.
local FAILURE = ffi.new("wfc_error")
local UINT64, INT64 = ffi.typeof("uint64_t"), ffi.typeof("int64_t")

local native = { C = C, FAILURE = FAILURE }

-- Errors

local Error = {}

function Error:__tostring()
    return "wfc: " .. self.message
end

local function fail(status, message)
    error(setmetatable({ status = status, message = message }, Error))
end

function native.check(condition, format, ...)
    if not condition then
        fail("bad_argument", format:format(...))
    end
end

local check = native.check

-- Arguments. The FFI would round or wrap a number without a word, and read nil as NULL.

local function is_whole(number, least, most)
    return type(number) == "number" and number % 1 == 0 and number >= least and number <= most
end

function native.uint32(number, name)
    check(is_whole(number, 0, 2 ^ 32 - 1), "%s must be from 0 to 2^32 - 1, not %s", name, number)
    return number
end

-- A Lua number holds 53 bits, so a larger one comes as a ULL or a string of digits.
function native.uint64(number, name)
    if is_whole(number, 0, 2 ^ 53) or ffi.istype(UINT64, number) then
        return number
    end
    local digits = type(number) == "string" and number:match("^0*(%d+)$") or ""
    local parsed = 0ULL
    for digit in digits:gmatch("%d") do
        parsed = parsed * 10 + tonumber(digit)
    end
    check(tostring(parsed) == digits .. "ULL",
        "%s must be a whole number to 2^53, or a ULL or digits to 2^64 - 1, not %s", name, number)
    return parsed
end

function native.int64(number, name)
    check(is_whole(number, -2 ^ 53, 2 ^ 53) or ffi.istype(INT64, number),
        "%s must be a whole number within 2^53 of 0, or an LL, not %s", name, number)
    return number
end

function native.number(number, name)
    check(type(number) == "number", "%s must be a number, not %s", name, number)
    return number
end

function native.boolean(value, name)
    check(type(value) == "boolean", "%s must be true or false, not %s", name, value)
    return value
end

function native.text(text, name)
    check(type(text) == "string" and not text:find("\0", 1, true),
        "%s must be a string without NUL", name)
    return text
end

function native.callable(value, name)
    check(type(value) == "function", "%s must be a function, not %s", name, value)
    return value
end

-- `#` would take a table of keys, such as { x = true }, for an empty list.
function native.sequence(list, name)
    check(type(list) == "table" and (#list > 0 or next(list) == nil), "%s must be a list", name)
    return list
end

-- Makes a check that takes a member's name, a number, or a list of flags to combine.
function native.enum(kind)
    local function convert(given, name)
        if type(given) == "table" then
            local flags = 0
            for _, flag in ipairs(native.sequence(given, name)) do
                flags = bit.bor(flags, convert(flag, name))
            end
            return flags
        end
        check(type(given) ~= "string" or enums[kind][given], "%s cannot be '%s'", name, given)
        return enums[kind][given] or native.uint32(given, name)
    end
    return convert
end

local direction = native.enum("direction")

function native.direction(given)
    return direction(given, "direction")
end

local NAMES = {}
for kind, members in pairs(enums) do
    NAMES[kind] = {}
    for name, value in pairs(type(members) == "table" and members or {}) do
        NAMES[kind][value] = name
    end
end

function native.name_of(kind, value)
    return NAMES[kind][value]
end

-- Makes a C array, and gives its length too, of a list or of one element.
function native.array(c_type, convert, list, name)
    list = type(list) == "table" and list or { list == nil and "nil" or list }
    native.sequence(list, name)
    local array = ffi.new(c_type .. "[?]", #list)
    for i = 1, #list do
        array[i - 1] = convert(list[i], name)
    end
    return array, #list
end

function native.values(list, name)
    if type(list) == "number" then -- This is worth keeping free of loops, for the compiler.
        return ffi.new("uint32_t[1]", native.uint32(list, name or "a value")), 1
    end
    return native.array("uint32_t", native.uint32, list, name or "values")
end

function native.length(values)
    return values and ffi.sizeof(values) / ffi.sizeof("uint32_t") or 0
end

-- Makes a check for a list of which C will read a known amount.
function native.exactly(length, c_type, convert)
    return function(list, name)
        local array, count = native.array(c_type, convert, list, name)
        check(count == length, "%s must have %d entries, not %d", name, length, count)
        return array
    end
end

-- Passes each of the given options through its check, and refuses a name that has none.
function native.options(given, checks)
    local options = {}
    if given == nil then
        return options
    end
    check(type(given) == "table", "options must be a table, not %s", given)
    for name, value in pairs(given) do
        check(checks[name], "there is no option '%s'", name)
        options[name] = checks[name](value, name)
    end
    return options
end

-- The collector does not follow pointers, so this keeps alive what a struct points to.
local anchors = setmetatable({}, { __mode = "k" })

function native.sized(kind, fields)
    local struct = ffi.new("wfc_" .. kind, fields)
    struct.struct_size = ffi.sizeof(struct)
    anchors[struct] = fields
    return struct
end

function native.allocator(memory_limit, name)
    return native.sized("allocator", { limit = native.uint64(memory_limit, name) })
end

-- Results

function native.string(text)
    return text ~= nil and ffi.string(text) or nil
end

-- Copies a C array to a list.
function native.list(array, count, convert)
    local list = {}
    for i = 1, count do
        list[i] = convert and convert(array[i - 1]) or array[i - 1]
    end
    return list
end

-- Copies some fields of a struct to a table.
function native.numbers(struct, names)
    local numbers = {}
    for name in names:gmatch("%S+") do
        numbers[name] = tonumber(struct[name])
    end
    return numbers
end

-- Gets a whole list from a function that fills a buffer and says how long the list is.
function native.listed(c_type, fill, convert)
    local buffer, capacity
    local count = 64
    repeat
        buffer, capacity = ffi.new(c_type .. "[?]", count), count
        count = fill(buffer, capacity)
    until count <= capacity
    local list = native.list(buffer, count, convert)
    anchors[buffer] = nil -- A last use, since an element that is a struct does not keep it alive.
    return list
end

-- Calls

-- Raises unless a call that was given FAILURE has succeeded. That call must not call back.
function native.must(status)
    if status ~= 0 then
        fail(native.name_of("status", status), ffi.string(FAILURE.message))
    end
end

-- The innermost call into C: the functions that it may call back, and what one of them raised.
local active

-- Makes a call that may call back, and raises if it fails. A callback's user pointer is the place
-- in `callbacks` of the Lua function that it stands for.
function native.call_with(callbacks, c_function, ...)
    local outer, this = active, { callbacks = callbacks }
    active = this
    local ok, status = pcall(c_function, ...)
    active = outer
    if not ok or this.has_raised then
        error(not ok and status or this.raised, 0)
    end
    native.must(status)
end

-- C must not call back into Lua from compiled code.
jit.off(native.call_with)

local IN_USE = "this object is in use by the call that ran this callback"

-- The same for an object that refuses all other calls meanwhile. Without callbacks the call is one
-- that LuaJIT can compile.
function native.call_busy(object, callbacks, c_function, ...)
    if callbacks == nil then
        return native.must(c_function(...))
    end
    object.is_busy = true
    local ok, raised = pcall(native.call_with, callbacks, c_function, ...)
    object.is_busy = false
    if not ok then
        error(raised, 0)
    end
end

function native.user(place)
    return ffi.cast("void *", place)
end

-- Makes the one wfc_KIND_fn that is ever needed: LuaJIT has few, and never collects them. An error
-- cannot unwind through C, so it waits until C returns, and `instead` answers from then on.
function native.trampoline(kind, instead)
    return ffi.cast("wfc_" .. kind .. "_fn", function(user, ...)
        local this = active
        if not this.has_raised then
            local ok, result = pcall(this.callbacks[tonumber(ffi.cast("uintptr_t", user))], ...)
            if ok then
                return result
            end
            this.has_raised, this.raised = true, result
        end
        return instead(...)
    end)
end

local transform_trampoline = native.trampoline("transform", function(value)
    return value
end)

-- Gives the callbacks, C function and user pointer for a transform, which may be nil.
function native.transform(transform)
    if transform ~= nil then
        native.callable(transform, "transform")
        local function checked(...)
            return native.uint32(transform(...), "a transformed value")
        end
        return { checked }, transform_trampoline, native.user(1)
    end
end

-- Ownership

-- Has `make` fill in a new wfc_KIND, which is destroyed once nothing refers to it.
function native.create(kind, make)
    local made = ffi.new("wfc_" .. kind .. " *[1]")
    local ok, raised = pcall(make, made)
    -- A call can succeed although its callback raised.
    local owned = ffi.gc(made[0], C["wfc_" .. kind .. "_destroy"])
    if not ok then
        error(raised, 0)
    end
    return owned
end

-- Objects share a pool of each size. With one each, threads would pile up between collections.
local pools = {}

function native.workers(threads, name)
    pools[threads] = pools[native.uint32(threads, name)] or native.create("thread_pool",
        function(made)
            native.must(C.wfc_thread_pool_create(threads, nil, made, FAILURE))
        end)
    return C.wfc_thread_pool_workers(pools[threads])
end

-- Makes a class whose objects own a wfc_KIND. `class.pointer(object)` checks an object, and gives
-- that pointer.
function native.class(kind)
    local class = {}
    class.__index = class

    -- The pointer for what a callback may ask of the object that is calling it.
    function class.open(object)
        check(getmetatable(object) == class, "%s is not a %s", object, kind)
        check(object.owned, "this %s is closed", kind)
        return object.owned
    end

    function class.pointer(object)
        local pointer = class.open(object)
        check(not (object.world or object).is_busy, IN_USE)
        return pointer
    end

    function class.own(object, make)
        object.owned = native.create(kind, make)
        return setmetatable(object, class)
    end

    -- Gives back a copy that was made of the object's memory. Being used last, the object could not
    -- be collected meanwhile.
    function class:keep(copy)
        anchors[self] = nil
        return copy
    end

    -- Copies what a function lists of the object.
    function class:copied_list(c_function)
        local count = ffi.new("uint32_t[1]")
        local first = c_function(self:pointer(), count)
        return self:keep(native.list(first, count[0]))
    end

    -- Frees the object without waiting for the collector, which does not know how large it is.
    function class:close()
        if self.owned then
            C["wfc_" .. kind .. "_destroy"](ffi.gc(self:pointer(), nil))
            self.owned = nil
        end
    end

    return class
end

return native
