"""Tables that the JavaScript module passes arguments by, with layouts for 32-bit WebAssembly."""

from headers import Api, Type, pascal_case

POINTER_SIZE = 4
SIZES = {"char": 1, "uint8_t": 1, "int64_t": 8, "uint64_t": 8, "double": 8}
SIZES |= {name: 4 for name in ("int32_t", "uint32_t", "size_t", "float")}


def javascript(api: Api) -> list[str]:
    lines = [f"export const {key.removeprefix('WFC_')} = {n};" for key, n in api.constants.items()]
    for name, members in api.enums.items():
        lines += ["", f"export const {pascal_case(name)} = Object.freeze({{"]
        lines += [*(f"  {member}: {value}," for member, value in members.items()), "});"]
    for name in api.structs:
        lines += _typedef(api, name)
    lines += ["", "export const structs = /** @type {const} */ ({"]
    for name in api.structs:
        lines += _layout(api, name)
    lines += ["});", "", "export const functions = /** @type {const} */ ({"]
    for name, function in api.functions.items():
        lines.append(f'  {name}: {{ result: "{_spell(api, function.result)}", parameters: {{')
        lines += [f'    {_camel(it.name)}: "{_spell(api, it.type)}",' for it in function.parameters]
        lines.append("  } },")
    return [*lines, "});"]


def _camel(name: str) -> str:
    return name[0] + pascal_case(name)[1:]


def _spell(api: Api, type: Type) -> str:
    """As in C, but that `wfc_outcome` and the like are the integers that they stand for."""
    name = api.aliases.get(type.name, type).name if type.name != "wfc_status" else type.name
    return "const " * type.is_const + name + "*" * type.pointers


def _size(api: Api, type: Type) -> int:
    if type.pointers > 0 or type.name in api.callbacks:
        return POINTER_SIZE
    return SIZES[api.aliases.get(type.name, type).name]


def _round_up(offset: int, alignment: int) -> int:
    return offset + -offset % alignment


def _layout(api: Api, struct: str) -> list[str]:
    lines, end, alignment = [], 0, 1
    for field in api.structs[struct]:
        size = _size(api, field.type)
        offset = _round_up(end, size)
        lines.append(f'    {_camel(field.name)}: ["{_spell(api, field.type)}", {offset}],')
        end, alignment = offset + size * (field.type.length or 1), max(alignment, size)
    return [f"  {struct}: {{ size: {_round_up(end, alignment)}, fields: {{", *lines, "  } },"]


def _typedef(api: Api, struct: str) -> list[str]:
    """The fields that are numbers or arrays of them, which JavaScript may set or read."""
    lines = []
    for field in api.structs[struct]:
        if field.type.name in SIZES and field.type.length is None and field.name != "struct_size":
            kind = "number | bigint" if "64" in field.type.name else "number | boolean"
            kind = "ArrayLike<number>" if field.type.pointers else kind
            lines.append(f" * @property {{{kind}}} [{_camel(field.name)}]")
    if not struct.endswith("_options"):
        lines = [line.replace(" | bigint", "").replace(" | boolean", "") for line in lines]
    heading = f" * @typedef {{object}} {pascal_case(struct)}"
    return ["", "/**", heading, *lines, " */"] if lines else []
