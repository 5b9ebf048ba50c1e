#!/usr/bin/env python3
"""Plants changes in a tiny library, to show that check.py passes and fails the right ones."""

import sys
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

sys.dont_write_bytecode = True
import check  # noqa: E402

HEADER = """
#include <stdint.h>
#define WFC_MAX_SIZE 16U
enum wfc_kind { WFC_FIRST, WFC_SECOND };
typedef struct wfc_thing wfc_thing;
typedef struct wfc_point { uint32_t x, y; } wfc_point;
typedef struct wfc_hooks { uint32_t struct_size; void (*call)(int16_t); } wfc_hooks;
typedef struct wfc_options {
    uint32_t struct_size, width, height;
    const wfc_hooks *hooks;
    uint32_t last; /* Padding follows. */
} wfc_options;
"""
SOURCE = """
#include "include/tiny.h"
struct wfc_thing { int secret; };
int wfc_make(const wfc_options *options, wfc_thing *thing) { return options && thing->secret; }
int wfc_move(wfc_point *point, uint32_t step) { return point && step; }
// soname libtiny.so.0
"""

APPEND = ("} wfc_options", "uint64_t more; } wfc_options")
HARMLESS = {
    "nothing": [],
    "a new function": [("int wfc_move", "void wfc_new(void) {} int wfc_move")],
    "an appended field": [APPEND],
    "a field appended to an inner struct": [("} wfc_hooks", "void *user; } wfc_hooks")],
    "a new constant": [("WFC_SECOND", "WFC_SECOND, WFC_THIRD")],
    "a change inside a handle": [("int secret", "double other; long secret")],
}
BREAKING = {
    "a lost function": [("int wfc_move", "static int wfc_move")],
    "a wider parameter": [("uint32_t step", "uint64_t step")],
    "another parameter": [("uint32_t step", "uint32_t step, int more")],
    "another result": [("int wfc_move", "double wfc_move")],
    "swapped fields": [("width, height", "height, width")],
    "swapped fields and an appended one": [("width, height", "height, width"), APPEND],
    "an inserted field": [("const wfc_hooks *", "uint64_t early; const wfc_hooks *")],
    "a field in a gap": [("height;", "height, gap;")],
    "a lost field": [("uint32_t last;", "")],
    "a field of another type": [("uint32_t last", "float last")],
    "a field in the padding, which old callers leave unset": [("last;", "last, more;")],
    "a field appended to a struct without a size": [("x, y", "x, y, z")],
    "another callback in a struct that has grown": [("int16_t", "double"), APPEND],
    "renumbered constants": [("WFC_FIRST", "WFC_ZEROTH, WFC_FIRST")],
    "another limit": [("16U", "8U")],
    "another soname": [(".so.0", ".so.1")],
}


def build(changes: list[tuple[str, str]]) -> tuple[str, str]:
    header, source = HEADER, SOURCE
    for old, new in changes:
        assert old in header + source
        header, source = header.replace(old, new), source.replace(old, new)
    with TemporaryDirectory() as name:
        folder = Path(name)
        headers, library = folder / "include", folder / "libtiny.so"
        headers.mkdir()
        (headers / "tiny.h").write_text(header)
        (folder / "tiny.c").write_text(source)
        soname = f"-Wl,-soname,{source.split()[-1]}"
        check.output_of("gcc", "-g", "-shared", "-fPIC", soname, folder / "tiny.c", "-o", library)
        return check.describe(library, headers), check.constants(headers / "tiny.h")


class PlantedChanges(unittest.TestCase):
    def test_each(self) -> None:
        old_abi, old_constants = build([])
        for name, changes in {**HARMLESS, **BREAKING}.items():
            with self.subTest(name):
                abi, constants = build(changes)
                faults = check.breaks(abi, old_abi) + check.lost_constants(constants, old_constants)
                self.assertEqual(bool(faults), name in BREAKING, faults)


if __name__ == "__main__":
    unittest.main()
