"""Reads every file below a folder with no code of libwfc or libpng, for readers_test.c.

Each file gives a line `KIND PATH` and then words:

    grid     width, height, depth, and each cell as a legend spells it
    palette  a count, and an index and a colour for each
    rules    a count; each tile's global id and weight; then for each pair, 1 if the second may be
             to the right of the first, plus 2 if it may be below
"""

import base64
import itertools
import math
import pathlib
import struct
import sys
import xml.etree.ElementTree as xml
import zlib

import png


def report(kind, path, *words):
    print(kind, path)
    print(*words)


def read_png(path):
    width, height, rows, info = png.Reader(bytes=path.read_bytes()).read()
    planes, bits = info["planes"], info["bitdepth"]

    def color(samples):
        if "palette" in info and planes == 1:
            return (*info["palette"][samples[0]], 255)[:4]
        levels = [s >> 8 if bits == 16 else s * 255 // (2**bits - 1) for s in samples]
        alpha = levels.pop() if info["alpha"] else 255
        return (*(levels * 3)[:3], 0 if samples == info.get("transparent") else alpha)

    def spell(rgba):
        return "#" + bytes(rgba[:3] if rgba[3] == 255 else rgba if rgba[3] else [0] * 4).hex()

    pixels = (tuple(row[x:x + planes]) for row in rows for x in range(0, len(row), planes))
    report("grid", path, width, height, 1, *(spell(color(pixel)) for pixel in pixels))


def read_vox(path):
    data, at, chunks = path.read_bytes(), 20, {}
    while at < len(data):
        name, size, children = struct.unpack_from("<4sII", data, at)
        chunks.setdefault(name, []).append(data[at + 12:at + 12 + size])
        at += 12 + size + children
    # One model that is not turned fills the grid, wherever a scene has moved it.
    assert len(chunks[b"SIZE"]) == 1 and not any(b"_r" in c for c in chunks.get(b"nTRN", []))
    size = struct.unpack("<III", chunks[b"SIZE"][0])
    voxels = {(z, y, x): i for x, y, z, i in struct.iter_unpack("4B", chunks[b"XYZI"][0][4:])}
    places = itertools.product(*map(range, reversed(size)))
    report("grid", path, *size, *(voxels.get(place, 0) for place in places))
    if b"RGBA" in chunks:
        colors = enumerate(struct.unpack(">255I", chunks[b"RGBA"][0][:1020]), 1)
        report("palette", path, 255, *itertools.chain(*colors))


def layer_ids(data):
    if data.get("encoding") == "csv":
        return [int(word) for word in data.text.split(",")]
    raw = base64.b64decode(data.text)
    raw = zlib.decompress(raw, 47) if data.get("compression") else raw
    return struct.unpack(f"<{len(raw) // 4}I", raw)


def read_map(path):
    root = xml.parse(path).getroot()
    stacks = zip(*(layer_ids(layer.find("data")) for layer in root.iter("layer")))
    cells = ["+".join(map(str, stack)) for stack in stacks]
    for i, cell in enumerate(cells):
        while cell.endswith("+0"):
            cell = cells[i] = cell[:-2]
    report("grid", path, root.get("width"), root.get("height"), 1, *cells)
    for tile_set in root.iter("tileset"):
        if tile_set.find("wangsets") is not None:
            read_corner_set(path, tile_set)


def read_corner_set(path, tile_set=None):
    tile_set = xml.parse(path).getroot() if tile_set is None else tile_set
    assert tile_set.find("transformations") is None
    corners = {}  # Top left, top right, bottom left, bottom right.
    for tile in tile_set.iterfind("tile[@terrain]"):
        terrains = tile.get("terrain").split(",")
        corners[int(tile.get("id"))] = [int(word or -1) + 1 for word in terrains]
    for tile in tile_set.iterfind("wangsets/wangset[1][@type='corner']/wangtile"):
        places = [int(word) for word in tile.get("wangid").split(",")]
        corners[int(tile.get("tileid"))] = [places[i] for i in (7, 1, 5, 3)]
    colors = [*tile_set.iter("terrain"), *tile_set.iterfind("wangsets/wangset[1]/wangcolor")]
    chances = [1] + [float(color.get("probability", 1)) for color in colors]
    own = {int(t.get("id")): float(t.get("probability", 1)) for t in tile_set.iterfind("tile")}
    first = int(tile_set.get("firstgid", 1))
    tiles = [(first + i, own.get(i, 1) * math.prod(chances[c] for c in four), four)
             for i, four in corners.items()]
    if any(0 in four for four in corners.values()):
        tiles.append((0, 1, [0] * 4))
    total = sum(weight for _, weight, _ in tiles)
    report("rules", path, len(tiles), *(f"{i} {weight / total}" for i, weight, _ in tiles),
           *((a[1::2] == b[::2]) + 2 * (a[2:] == b[:2]) for *_, a in tiles for *_, b in tiles))


READERS = {".png": read_png, ".vox": read_vox, ".tmx": read_map, ".tsx": read_corner_set}

for file in sorted(pathlib.Path(sys.argv[1]).rglob("*.*")):
    if file.suffix != ".LICENSE":
        READERS[file.suffix](file)
