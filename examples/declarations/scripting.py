"""Declarations for cffi and LuaJIT, which both read C."""

from headers import Api, pascal_case


def python(api: Api) -> list[str]:
    lines = ['"""The C API: its enums, constants and declarations."""', ""]
    lines += ["from enum import IntEnum", ""]
    lines += [f"{name.removeprefix('WFC_')} = {value}" for name, value in api.constants.items()]
    for name, members in api.enums.items():
        lines += ["", "", f"class {pascal_case(name)}(IntEnum):"]
        lines += [f"    {member} = {value}" for member, value in members.items()]
    return [*lines, "", "", 'C_TEXT = """', *_c_lines(api), '"""']


def lua(api: Api) -> list[str]:
    lines = ['require("ffi").cdef [[', *_c_lines(api), "]]", "", "return {"]
    lines += [f"    {name.removeprefix('WFC_')} = {n}," for name, n in api.constants.items()]
    for name, members in api.enums.items():
        lines.append(f"    {name.removeprefix('wfc_')} = {{")
        lines += [f"        {member.lower()} = {value}," for member, value in members.items()]
        lines.append("    },")
    return [*lines, "}"]


def _c_lines(api: Api) -> list[str]:
    """The C text, with long lines broken between parameters."""
    lines = []
    for line in filter(str.strip, api.c_text.splitlines()):
        while len(line) > 100:
            cut = line.rindex(", ", 0, 100) + 1
            lines.append(line[:cut])
            line = "   " + line[cut:]
        lines.append(line)
    return lines
