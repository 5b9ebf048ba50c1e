#!/usr/bin/python3
"""Draws the manual's figures with the Python binding: figures.py FOLDER

make.sh runs it, after putting the gallery's pictures in that folder.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import wfc
from numpy.typing import NDArray
from PIL import Image
from sheet import GREY, INK, RED, WIDTH, Sheet, from_text
from wfc.arrays import Array

FOLDER = Path(sys.argv[1])
SAMPLES = Path(__file__).resolve().parents[2] / "examples/samples"
COLORS = {"~": "2f7fb8", ".": "f0dca0", "#": "5aa850", "?": "e4e7ec",
          "r": "1f1d30", "W": "625f82", "f": "e3d0a8"}
RIGHT = 0


def read(name: str) -> Array:
    return wfc.pack_colors(np.array(Image.open(SAMPLES / name).convert("RGB")))


def grow(model: wfc.Model, width: int, height: int) -> Array:
    return wfc.Solver(model, wfc.Space.grid(width, height), seed=1).solve()


def state_of(model: wfc.Model, window: Array) -> int:
    state = model.find_state(window)
    assert state is not None
    return state


ISLAND = read("island.png")
AS_DRAWN = wfc.Model.overlapping(ISLAND)
TURNED = wfc.Model.overlapping(ISLAND, symmetry=wfc.Symmetry.ALL)


def banner() -> Sheet:
    sheet = Sheet(200)
    sheet.cells(16, 46, ISLAND, 12)
    sheet.arrow(150, 100)
    sheet.cells(176, 0, grow(TURNED, 176, 50), 4)
    return sheet


def gallery() -> Sheet:
    sheet = Sheet(364)
    titles = {"island-detailed": "From a picture", "dungeon": "From a level",
              "town": "From a side view", "roads": "From tiles with sockets",
              "coast": "From a Tiled map", "canals": "From voxels"}
    for i, (name, title) in enumerate(titles.items()):
        left, top = i % 3 * 296, i // 3 * 184
        picture = Image.open(FOLDER / f"{name}.png")
        if name == "canals":
            picture = picture.crop(picture.convert("RGBA").getchannel("A").getbbox())
            width = 144 * picture.width // picture.height
            sheet.picture(picture, (left + (288 - width) // 2, top, width, 144))
        else:
            height = min(288, picture.height)
            sheet.picture(picture.crop((0, 0, 2 * height, height)), (left, top, 288, 144))
        sheet.text(left + 144, top + 150, title)
    return sheet


def patterns() -> Sheet:
    sheet = Sheet(330)
    sheet.text(142, 10, "The sample, and three of its windows")
    sheet.cells(16, 50, ISLAND, 28)
    states = sorted(range(AS_DRAWN.state_count), key=AS_DRAWN.state_weight, reverse=True)
    sheet.text(596, 10, f"Its {len(states)} patterns, and how often each occurs")
    sheet.arrow(297, 176)
    places = {state: (328 + i % 11 * 50, 46 + i // 11 * 56) for i, state in enumerate(states)}
    total = sum(map(AS_DRAWN.state_weight, states))
    for state, (left, top) in places.items():
        sheet.cells(left, top, AS_DRAWN.state_values(state), 12)
        count = round(AS_DRAWN.state_weight(state) * ISLAND.size / total)
        sheet.text(left + 18, top + 38, str(count), 11, GREY)
    for x, y, color in (1, 1, RED), (3, 4, INK), (6, 0, "#c026d3"):
        sheet.frame((16 + 28 * x, 50 + 28 * y, 84, 84), color)
        sheet.frame((*places[state_of(AS_DRAWN, ISLAND[y:y + 3, x:x + 3])], 36, 36), color)
    return sheet


def overlap() -> Sheet:
    sheet = Sheet(290)
    first = ISLAND[1:4, 1:4]
    state = state_of(TURNED, first)
    neighbors = [TURNED.state_values(other) for other in TURNED.state_neighbors(state, RIGHT)]
    fitting, clashing = ISLAND[1:4, 2:5], ISLAND[4:7, 0:3]
    for left, second in (16, fitting), (504, clashing):
        sheet.cells(left, 44, first, 28)
        sheet.frame((left + 28, 44, 56, 84))
        sheet.text(left + 104, 72, "+", 22, GREY)
        sheet.cells(left + 124, 44, second, 28)
        sheet.frame((left + 124, 44, 56, 84))
        sheet.arrow(left + 228, 86)
        sheet.cells(left + 248, 44, np.hstack([first, second[:, 2:]]), 28)
        clashes = np.argwhere(first[:, 1:] != second[:, :2])
        for y, x in clashes:
            sheet.text(left + 290 + 28 * x, 45 + 28 * y, "✖", 22, RED)
        sheet.frame((left + 276, 44, 56, 84), RED if len(clashes) else INK)
        sheet.text(left + 180, 10, "These differ there: they do not fit" if len(clashes)
                   else "These agree where they overlap: they fit")
    sheet.text(WIDTH / 2, 160, f"Of {TURNED.state_count} patterns, {len(neighbors)} may lie one "
               "cell to the right of the first")
    for i, neighbor in enumerate(neighbors):
        left = (WIDTH - 110 * len(neighbors) + 26) // 2 + 110 * i
        sheet.cells(left, 192, neighbor, 28)
        sheet.frame((left, 192, 56, 84))
    return sheet


def heat(shares: NDArray[np.floating[Any]]) -> Array:
    """Colours for numbers from 0 to 1."""
    stops = np.array([(32, 24, 64), (128, 48, 144), (232, 104, 96), (255, 232, 184)])
    channels = [np.interp(shares, np.linspace(0, 1, len(stops)), stop) for stop in stops.T]
    return wfc.pack_colors(np.stack(channels, -1).astype(np.uint8))


def entropy() -> Sheet:
    sheet = Sheet(476)
    solver = wfc.Solver(TURNED, wfc.Space.grid(20, 20), seed=1, propagate_fully=True)
    stages = []
    while solver.step() == wfc.Outcome.IN_PROGRESS:
        stages.append((solver.preview(), solver.entropy()))
    stages.append((solver.result(), solver.entropy()))
    most = stages[0][1].max()
    titles = {1: "After one choice", 10: "After 10", 50: "After 50", len(stages): "Solved"}
    for i, (choices, title) in enumerate(titles.items()):
        left = 84 + 200 * i
        colors, bits = stages[choices - 1]
        sheet.text(left + 90, 10, title)
        sheet.cells(left, 38, colors, 9)
        sheet.cells(left, 234, heat(bits / most), 9)
    sheet.text(42, 110, "Mean\ncolour")
    sheet.text(42, 316, "Entropy")
    sheet.cells(354, 438, heat(np.tile(np.linspace(0, 1, 120), (6, 1))), 2)
    sheet.text(290, 435, "0 bits: decided", 13, GREY)
    sheet.text(690, 435, f"{most:.1f} bits: almost anything", 13, GREY)
    return sheet


def contradiction() -> Sheet:
    sheet = Sheet(250)
    stuck = from_text("#.~~~~.~~ #.~~~.#.~ .~~~.###. #.~~.###. #.~~?###. "
                      ".~~~..#.~ .~~~~~.~~ .~~~~~~~~ #.~~~~~~~", COLORS)
    undecided = stuck[4, 4]
    solver = wfc.Solver(TURNED, wfc.Space.grid(9, 9), seed=1)
    solver.pin_grid(stuck, undecided)
    assert solver.run() == wfc.Outcome.UNSATISFIABLE
    erased = stuck.copy()
    erased[2:7, 2:7] = undecided
    solver = wfc.Solver(TURNED, wfc.Space.grid(9, 9), seed=1)
    solver.pin_grid(erased, undecided)

    sheet.cells(16, 54, stuck, 20)
    sheet.frame((76, 114, 60, 60), RED)
    sheet.text(106, 134, "?", 16, RED)
    for i, value in enumerate(from_text("~.#", COLORS).flat):
        window = stuck[3:6, 3:6].copy()
        window[1, 1] = value
        assert TURNED.find_state(window) is None
        sheet.cells(276, 55 + 65 * i, window, 16)
        sheet.text(346, 66 + 65 * i, "✖", 22, RED)
    for left, cells in (448, erased), (684, solver.solve()):
        sheet.cells(left, 54, cells, 20)
        sheet.frame((left + 40, 94, 100, 100))
    titles = {106: "Two shores have met,\nand one cell is left",
              314: "No value makes its\nwindow a pattern",
              538: "The cells around it\nare erased",
              774: "They are solved again,\nand the rest stays"}
    for x, title in titles.items():
        sheet.text(x, 8, title)
    for x in 236, 408, 656:
        sheet.arrow(x, 144)
    return sheet


def sizes() -> Sheet:
    sheet = Sheet(452)
    rows = (ISLAND, wfc.Symmetry.ALL), (read("dungeon.png"), wfc.Symmetry.NONE)
    for column, size in enumerate((1, 2, 3, 4)):
        left = 20 + 216 * column
        sheet.text(left + 96, 10, f"Overlapping, N = {size}" if size > 1 else "Adjacent")
        for row, (sample, symmetry) in enumerate(rows):
            model = (wfc.Model.overlapping(sample, pattern_size=size, symmetry=symmetry)
                     if size > 1 else wfc.Model.adjacent(sample, symmetry=symmetry))
            sheet.cells(left, 36 + 208 * row, grow(model, 48, 48), 4)
    return sheet


def rooms() -> Sheet:
    sheet = Sheet(412)
    room = "WWWWWW WffffW WffffW WffffW WffffW WWWWWW"
    drawings = [
        ("A room", room, 2),
        ("Floor narrower than N", "WWWW WffW WffW WWWW", 2),
        ("Floor that looks like rock", room.replace("f", "r"), 2),
        ("One inner corner",
         "WWWWWWrrrr " + "WffffWrrrr " * 3 + "WffffWWWWW " + "WffffffffW " * 4 + "W" * 10, 2),
        ("Less rock", room, 1),
        ("More rock", room, 4),
    ]
    rock = from_text("r", COLORS).item()
    for i, (title, drawing, margin) in enumerate(drawings):
        left, top = i % 3 * 296, 8 + i // 3 * 204
        sample = np.pad(from_text(drawing, COLORS), margin, constant_values=rock)
        side = 5 * len(sample)
        sheet.text(left + 156, top, title)
        sheet.cells(left + 80 - side, top + 106 - side // 2, sample, 5)
        sheet.arrow(left + 96, top + 106)
        model = wfc.Model.overlapping(sample, symmetry=wfc.Symmetry.ALL)
        sheet.cells(left + 112, top + 26, grow(model, 40, 40), 4)
    return sheet


for figure in banner, gallery, patterns, overlap, entropy, contradiction, sizes, rooms:
    figure().save(FOLDER / f"{figure.__name__}.png")
