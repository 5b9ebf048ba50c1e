#!/usr/bin/env python3
"""Compares the ABI of both libraries with the baseline beside this file: check.py [--regenerate]

A release may add functions and constants, and append fields to a struct that begins with
struct_size. Any other change fails.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
OPAQUE = {"is-struct": "yes", "is-declaration-only": "yes"}


def output_of(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True)


def describe(library: Path, headers: Path) -> str:
    """The ABI in libabigail's XML: the exported functions and the public types that they reach.

    Its own options for this leave in the insides of handles, and the names of source files.
    """
    options = ["--exported-interfaces-only", "--type-id-style", "hash"]
    options += ["--no-corpus-path", "--no-show-locs", "--no-elf-needed", "--no-parameter-names"]
    abi = ElementTree.fromstring(output_of("abidw", *options, library))
    text = "".join(header.read_text() for header in headers.rglob("*.h"))
    public = set(re.findall(r"\bstruct (\w+) {", text))
    for struct in abi.findall(".//class-decl"):
        name, key = struct.attrib["name"], struct.attrib["id"]
        if name not in public:
            struct.clear()
            struct.attrib = {"name": name, "id": key, **OPAQUE}

    types = {element.attrib["id"]: element for element in abi.iterfind("abi-instr//*[@id]")}
    functions = abi.findall("abi-instr/function-decl[@elf-symbol-id]")
    if {function.get("name") for function in functions} != {
        symbol.get("name") for symbol in abi.iterfind("elf-function-symbols/*")
    }:
        sys.exit(f"{library} lacks debugging information for some functions")
    reached, waiting = set(), list(functions)
    while waiting:
        keys = {part.attrib["type-id"] for part in waiting.pop().iter() if "type-id" in part.attrib}
        waiting += [types[key] for key in keys - reached]
        reached |= keys

    for unit in abi.findall("abi-instr"):
        abi.remove(unit)
    unit = ElementTree.SubElement(abi, "abi-instr", {"address-size": "64", "path": "all"})
    unit.extend(types[key] for key in sorted(reached))
    unit.extend(sorted(functions, key=lambda function: function.attrib["name"]))
    ElementTree.indent(abi)
    return ElementTree.tostring(abi, encoding="unicode") + "\n"


def sized_structs(abi: ElementTree.Element) -> list[ElementTree.Element]:
    return abi.findall(".//class-decl/data-member[1]/var-decl[@name='struct_size']/../..")


def without_appended_fields(current: str, baseline: str) -> str:
    """Cuts each sized struct back to its old size, which is all that an old caller sees of it.

    A suppression in libabigail would also hide any other change to a struct that has grown.
    """
    old_sizes = {
        struct.attrib["name"]: struct.attrib["size-in-bits"]
        for struct in sized_structs(ElementTree.fromstring(baseline))
    }
    abi = ElementTree.fromstring(current)
    for struct in sized_structs(abi):
        size = int(struct.attrib["size-in-bits"])
        size = min(size, int(old_sizes.get(struct.attrib["name"], size)))
        struct.set("size-in-bits", str(size))
        for field in struct.findall("data-member"):
            if int(field.attrib["layout-offset-in-bits"]) >= size:
                struct.remove(field)
    return ElementTree.tostring(abi, encoding="unicode")


def breaks(current: str, baseline: str) -> str:
    """What libabigail holds against the current ABI: nothing, if old callers still work."""
    with TemporaryDirectory() as folder:
        old, new = Path(folder, "old"), Path(folder, "new")
        old.write_text(baseline)
        new.write_text(without_appended_fields(current, baseline))
        command = ["abidiff", "--no-default-suppression", "--no-added-syms", str(old), str(new)]
        done = subprocess.run(command, capture_output=True, text=True)
    return done.stdout + done.stderr + f"Status {done.returncode}\n" if done.returncode else ""


def constants(header: Path) -> str:
    """Each constant and its value. They travel as plain integers, so libabigail never sees them."""
    source = output_of("gcc", "-xc", "-E", "-dD", "-P", header)
    macros = re.findall(r"^#define (WFC_\w+) [^_\n]", source, re.MULTILINE)
    enums = " ".join(re.findall(r"\benum\b[\w\s]*{([^}]*)}", source))
    names = sorted({*macros, *re.findall(r"\bWFC_\w+", enums)})
    lines = "".join(f'printf("{name} %lld\\n", (long long)({name}));' for name in names)
    with TemporaryDirectory() as folder:
        program = Path(folder, "constants.c")
        program.write_text(f"#include <stdio.h>\nint main(void) {{ {lines} }}")
        output_of("gcc", "-include", header, program, "-o", program.with_suffix(""))
        return output_of(program.with_suffix(""))


def lost_constants(current: str, baseline: str) -> str:
    lost = sorted(set(baseline.splitlines()) - set(current.splitlines()))
    return "".join(f"This no longer holds: {line}\n" for line in lost)


def main() -> None:
    if sys.argv[1:] not in ([], ["--regenerate"]):
        sys.exit(__doc__)
    subprocess.run([ROOT / "tests/packages.sh", "build", "abigail-tools"], check=True)
    build, headers = ROOT / "build-abi", ROOT / "include/wfc"
    # Unoptimised, since GCC merges functions that have the same code and then describes only one.
    if not (build / "build.ninja").exists():
        options = ["--buildtype=debug", "-Dauto_features=disabled", "-Dformats=enabled"]
        subprocess.run(["env", "CC=gcc", "meson", "setup", *options, build, ROOT], check=True)
    subprocess.run(["meson", "compile", "-C", build], check=True)

    parts = {
        "libwfc.abi": (describe(build / "lib/libwfc.so", headers), breaks),
        "libwfc-formats.abi": (describe(build / "lib/formats/libwfc-formats.so", headers), breaks),
        "constants.txt": (constants(headers / "formats.h"), lost_constants),
    }
    faults = ""
    for name, (current, compare) in parts.items():
        if sys.argv[1:]:
            (HERE / name).write_text(current)
        faults += compare(current, (HERE / name).read_text())
    if faults:
        sys.exit(faults + "The ABI is broken: see docs/promises.md.")
    print("The ABI is compatible with the baseline.")


if __name__ == "__main__":
    main()
