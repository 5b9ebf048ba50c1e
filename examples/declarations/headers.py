"""Reads the core library's public headers into plain data."""

import os.path
import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pycparser import CParser, c_ast, c_generator

# All that the headers take from the C library. The parser only needs to know that they are types.
STANDARD_TYPES = ["size_t", *(f"{u}int{bits}_t" for u in ("", "u") for bits in (8, 16, 32, 64))]


@dataclass(frozen=True)
class Type:
    """`const char *` is Type("char", 1, True), and `char[8]` is Type("char", length=8)."""

    name: str
    pointers: int = 0
    is_const: bool = False  # Whether what the outermost pointer leads to is read-only.
    length: int | None = None


@dataclass(frozen=True)
class Variable:
    """A parameter or a field."""

    name: str
    type: Type


@dataclass(frozen=True)
class Function:
    result: Type
    parameters: list[Variable]


@dataclass
class Api:
    """Everything by its C name, in the order of the headers."""

    constants: dict[str, int] = field(default_factory=dict)
    # Members lack the words that they all begin with: WFC_WRAP_X is enums["wfc_wrap"]["X"].
    enums: dict[str, dict[str, int]] = field(default_factory=dict)
    aliases: dict[str, Type] = field(default_factory=dict)
    handles: list[str] = field(default_factory=list)
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    # One that is declared inside a struct is named STRUCT_FIELD_fn.
    callbacks: dict[str, Function] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)
    c_text: str = ""  # The declarations alone, for an FFI that reads C.


def pascal_case(name: str) -> str:
    """Makes SolverOptions of wfc_solver_options."""
    return "".join(word.title() for word in name.lower().removeprefix("wfc_").split("_"))


def read(header: Path) -> Api:
    """Reads a header and those that it includes. A construct that is not known raises an error."""
    api = Api()
    text = _preprocess(header)
    for name, value in re.findall(r"^#define (WFC_\w+) +(\S.*)$", text, re.MULTILINE):
        api.constants[name] = _integer(value)
    tree = CParser().parse(re.sub(r"^#.*$", "", text, flags=re.MULTILINE))
    tree.ext = [node for node in tree.ext if node.name not in STANDARD_TYPES]
    api.c_text = c_generator.CGenerator().visit(tree)
    for node in tree.ext:
        _add(api, node)
    return api


def _preprocess(header: Path) -> str:
    with tempfile.TemporaryDirectory() as stubs:
        Path(stubs, "stddef.h").touch()
        typedefs = "".join(f"typedef int {name};\n" for name in STANDARD_TYPES)
        Path(stubs, "stdint.h").write_text("#pragma once\n" + typedefs)
        command = ["cc", "-E", "-P", "-dD", "-undef", "-U__GNUC__", "-nostdinc", "-I", stubs]
        return subprocess.check_output([*command, header], text=True)


def _integer(literal: str) -> int:
    return int(literal.rstrip("UL"), 0)


def _add(api: Api, node: Any) -> None:
    match node.type:
        case c_ast.Enum():
            api.enums[node.type.name.removesuffix("_code")] = _members(node.type.values.enumerators)
        case c_ast.FuncDecl():
            api.functions[node.name] = _function(node.type)
        case c_ast.PtrDecl(type=c_ast.FuncDecl()):
            api.callbacks[node.name] = _function(node.type.type)
        case c_ast.TypeDecl(type=c_ast.Struct(decls=None)):
            api.handles.append(node.name)
        case c_ast.TypeDecl(type=c_ast.Struct()):
            api.structs[node.name] = [_field(api, node.name, each) for each in node.type.type.decls]
        case _:
            api.aliases[node.name] = _type(node.type)


def _members(enumerators: list[Any]) -> dict[str, int]:
    shared = os.path.commonprefix([each.name for each in enumerators]).rfind("_") + 1
    return {each.name[shared:]: _integer(each.value.value) for each in enumerators}


def _field(api: Api, struct: str, node: Any) -> Variable:
    match node.type:
        case c_ast.PtrDecl(type=c_ast.FuncDecl()):
            callback = f"{struct}_{node.name}_fn"
            api.callbacks[callback] = _function(node.type.type)
            return Variable(node.name, Type(callback))
    return Variable(node.name, _type(node.type))


def _function(node: Any) -> Function:
    # The only parameter without a name is the `void` of a function that has none.
    parameters = [Variable(each.name, _type(each.type)) for each in node.args.params if each.name]
    return Function(_type(node.type), parameters)


def _type(node: Any) -> Type:
    match node:
        case c_ast.TypeDecl(type=c_ast.IdentifierType(names=[_])):
            return Type(node.type.names[0])
        case c_ast.PtrDecl():
            inner = _type(node.type)
            return Type(inner.name, inner.pointers + 1, "const" in node.type.quals)
        case c_ast.ArrayDecl():
            return Type(_type(node.type).name, length=_integer(node.dim.value))
    raise ValueError(f"this is not friendly to an FFI: {c_generator.CGenerator().visit(node)}")
