"""P/Invoke declarations. They keep the C names, so that the C reference documents them."""

from headers import Api, Function, Type, pascal_case

SCALARS = {
    "void": "void",
    "char": "byte",
    "uint8_t": "byte",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "size_t": "UIntPtr",
    "float": "float",
    "double": "double",
}


def csharp(api: Api) -> list[str]:
    lines = ["using System;", "using System.Runtime.InteropServices;", "", "namespace Wfc {"]
    for name, members in api.enums.items():
        lines.append(f"    public enum {pascal_case(name)} {{")
        lines += [f"        {pascal_case(member)} = {n}," for member, n in members.items()]
        lines += ["    }", ""]
    lines.append("    static unsafe partial class Native {")
    lines += [f"        {line}".rstrip() for line in _native(api)]
    return [*lines, "    }", "}"]


def _native(api: Api) -> list[str]:
    lines = [f"public const uint {name} = {value};" for name, value in api.constants.items()]
    for name in api.handles:
        lines += [
            "",
            f"public sealed class {name} : Handle {{",
            f"    protected override void Destroy() => {name}_destroy(handle);",
            "}",
        ]
    for name, fields in api.structs.items():
        lines += ["", "[StructLayout(LayoutKind.Sequential)]", f"public struct {name} {{"]
        for field in fields:
            declaration = f"{_raw(api, field.type)} @{field.name}"
            if field.type.length is not None:
                declaration = f"fixed {declaration}[{field.type.length}]"
            lines.append(f"    public {declaration};")
        lines.append("}")
    for name, callback in api.callbacks.items():
        lines += ["", "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]"]
        lines.append(f"public delegate {_signature(api, name, callback, is_raw=True)};")
    for name, function in api.functions.items():
        lines += ["", "[DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]"]
        # A SafeHandle is closed by the time that it is destroyed, so it cannot be passed then.
        signature = _signature(api, name, function, is_raw=name.endswith("_destroy"))
        lines.append(f"public static extern {signature};")
    return lines


def _signature(api: Api, name: str, function: Function, is_raw: bool) -> str:
    spell = _raw if is_raw else _marshalled
    parameters = ", ".join(f"{spell(api, each.type)} @{each.name}" for each in function.parameters)
    return f"{_raw(api, function.result)} {name}({parameters})"


def _raw(api: Api, type: Type) -> str:
    """The type as it lies in memory."""
    if type.name in api.handles:
        return "IntPtr" + "*" * (type.pointers - 1)
    if type.name in api.callbacks:
        return "IntPtr"
    if type.name in api.aliases:
        name = pascal_case(type.name)  # The enum that lists its values.
    else:
        name = type.name if type.name in api.structs else SCALARS[type.name]
    return name + "*" * type.pointers


def _marshalled(api: Api, type: Type) -> str:
    """The type of an argument that the runtime keeps alive and in place during a call."""
    if type.name in api.callbacks or (type.name in api.handles and type.pointers == 1):
        return type.name
    if type.name in api.handles and not type.is_const:
        return f"out {type.name}"
    if type.name in SCALARS and type.name != "void" and type.pointers == 1 and type.is_const:
        return f"{SCALARS[type.name]}[]"
    return _raw(api, type)
