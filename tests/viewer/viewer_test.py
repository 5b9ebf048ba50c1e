#!/usr/bin/python3
"""Uses the viewer as a person does: viewer_test.py VIEWER [UNITTEST_ARGUMENT...]"""

import re
import resource
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from desktop import PATIENCE, Desktop, wait_for
from PIL import Image

SAMPLES = Path(__file__).resolve().parents[2] / "examples/samples"
WATER, GRASS, SAND = (0x2F, 0x7F, 0xB8), (0x5A, 0xA8, 0x50), (0xF0, 0xDC, 0xA0)
NO_ENTROPY, ALARM = (20, 22, 44), (255, 70, 70)
LEFT, TOP, CELL, COLUMNS, ROWS = 336, 16, 16, 58, 40


def colors(image):
    return set(image.getdata())


def windows(image, width, height):
    return {
        image.crop((x, y, x + width, y + height)).tobytes()
        for x in range(image.width - width + 1)
        for y in range(image.height - height + 1)
    }


def island_windows(width, height):
    """With the sample wrapped, turned and mirrored."""
    island = Image.open(SAMPLES / "island.png").convert("RGB")
    tiled = Image.new("RGB", (18, 18))
    for corner in [(0, 0), (9, 0), (0, 9), (9, 9)]:
        tiled.paste(island, corner)
    images = [tiled, *map(tiled.transpose, Image.Transpose)]
    return set().union(*(windows(image, width, height) for image in images))


class ViewerTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop()
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.process = subprocess.Popen([VIEWER], cwd=self.folder, env=self.desktop.environment)
        self.addCleanup(self.process.kill)
        self.window = self.desktop.find_window(self.process)

    def tearDown(self):
        self.press("Escape")
        self.assertEqual(self.process.wait(PATIENCE), 0)

    def press(self, keys):
        self.desktop.do("key", *keys.split())

    def point_at(self, x, y, *then):
        self.desktop.do("mousemove", LEFT + x * CELL + 4, TOP + y * CELL + 4, *then)

    def expect(self, pattern):
        return wait_for(lambda: self.desktop.title(self.window), re.compile(pattern).search)

    def view(self):
        return self.desktop.screenshot().crop((LEFT, TOP, LEFT + COLUMNS * CELL, TOP + ROWS * CELL))

    def cells(self):
        return self.view().resize((COLUMNS, ROWS), Image.Resampling.NEAREST)

    def finish(self):
        self.press("plus " * 11)
        self.expect("solved$")

    def save(self, name):
        self.press("s")
        self.expect(f"saved {name}$")
        with Image.open(self.folder / name) as image:
            return image.convert("RGB")

    def assert_on_screen(self, image):
        wait_for(self.cells, lambda cells: cells.tobytes() == image.tobytes())

    def test_grows_the_island_and_saves_what_it_shows(self):
        self.expect("^island.png, overlapping, seed 1,")
        self.finish()
        first = self.save("wfc-1.png")
        self.assertEqual(colors(first), {WATER, GRASS, SAND})
        self.assertLessEqual(windows(first, 3, 3), island_windows(3, 3))
        self.assert_on_screen(first)
        self.assertEqual(self.save("wfc-1-2.png"), first)
        self.press("Return")
        self.expect("seed 2,.*solved$")
        self.assertNotEqual(self.save("wfc-2.png"), first)

    def test_saving_replaces_nothing_and_leaves_nothing_if_it_fails(self):
        (self.folder / "wfc-1.png").write_text("old")
        (self.folder / "wfc-1-2.png").symlink_to("elsewhere.png")
        self.finish()
        self.save("wfc-1-3.png")
        self.assertEqual((self.folder / "wfc-1.png").read_text(), "old")
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (100, 100))
        self.press("s")
        self.expect("cannot write wfc-1-4.png: File too large")
        self.assertEqual(len(list(self.folder.iterdir())), 3)

    def test_pauses_steps_and_blends(self):
        self.press("p Return")
        self.expect("seed 2,.* 0 decisions, paused$")
        wait_for(lambda: colors(self.cells()), lambda seen: len(seen) == 1)
        self.assertFalse(colors(self.cells()) & {WATER, GRASS, SAND})
        self.press("space space space")
        self.expect(" 3 decisions, paused$")
        wait_for(lambda: colors(self.cells()), lambda seen: seen & {WATER, GRASS, SAND})
        self.press("s")
        self.expect(" 3 decisions, paused: only a solved map")
        self.assertEqual(list(self.folder.iterdir()), [])
        self.press("p")
        self.expect(r"\d\d decisions, (growing|solved)$")

    def test_speed_is_shown_and_does_not_change_the_map(self):
        def speed():
            return self.desktop.screenshot().crop((0, 318, LEFT, 338)).tobytes()

        self.press("p")
        self.expect("paused$")
        before = speed()
        self.press("minus")
        wait_for(speed, lambda now: now != before)
        self.press("plus")
        wait_for(speed, lambda now: now == before)
        self.press("space space p")
        self.finish()
        stepped = self.save("wfc-1.png")
        self.press("m m")
        self.expect("overlapping.*solved$")
        self.assertEqual(self.save("wfc-1-2.png"), stepped)

    def test_switches_models(self):
        self.press("m")
        self.expect("adjacent, seed 1, 3 states")
        self.finish()
        adjacent = self.save("wfc-1.png")
        self.assertLessEqual(windows(adjacent, 2, 1), island_windows(2, 1))
        self.assertFalse(windows(adjacent, 3, 3) <= island_windows(3, 3))
        self.press("n")
        self.expect(f"overlapping, seed 1, {len(island_windows(4, 4))} states")
        self.press("y")
        self.expect(r"overlapping, seed 1, \d\d states")

    def test_entropy_falls_to_nothing(self):
        self.press("p Return e space")
        self.expect(" 1 decisions, paused$")
        wait_for(lambda: colors(self.cells()), lambda seen: NO_ENTROPY in seen and len(seen) > 3)
        self.press("p")
        self.finish()
        wait_for(lambda: colors(self.cells()), lambda seen: seen == {NO_ENTROPY})

    def test_painted_pins_hold(self):
        self.press("b")
        self.point_at(20, 30, "mousedown", 1)
        self.point_at(50, 30, "mouseup", 1)
        self.press("Return")
        self.finish()
        self.assertEqual(colors(self.save("wfc-2.png").crop((20, 30, 51, 31))), {GRASS})
        self.press("z")
        self.expect("solved$")
        wider = self.save("wfc-2-2.png")
        self.assertEqual(wider.size, (2 * COLUMNS, 2 * ROWS))
        self.assertEqual(colors(wider.crop((20, 30, 51, 31))), {GRASS})
        self.press("z c Return")
        self.expect("seed 3,.*solved$")
        self.assert_on_screen(self.save("wfc-3.png"))

    def test_pins_that_clash_are_marked_until_one_goes(self):
        self.point_at(10, 10, "click", 1)
        self.desktop.do("mousemove", 70, 220, "click", 1)  # The second brush.
        self.point_at(11, 10, "click", 1)
        self.expect("no output: .")
        wait_for(lambda: colors(self.view()), lambda seen: ALARM in seen)
        self.point_at(10, 10, "click", 3)
        self.finish()
        self.assertEqual(self.save("wfc-1.png").getpixel((11, 10)), GRASS)
        self.assertNotIn(ALARM, colors(self.view()))

    def test_opens_what_is_dropped(self):
        sample = self.folder / "two lanes.png"
        Image.frombytes("RGB", (2, 2), bytes([9, 9, 9] * 2 + [200, 0, 0] * 2)).save(sample)
        self.desktop.drop(self.window, sample)
        self.expect("^two lanes.png, adjacent.*size of 3 does not fit")
        self.finish()
        self.assertEqual(colors(self.save("wfc-1.png")), {(9, 9, 9), (200, 0, 0)})
        for name, model in [("roads.xml", "tiled"), ("coast.tmx", "adjacent")]:
            self.desktop.drop(self.window, SAMPLES / name)
            self.expect(f"^{name}, {model}.*solved$")
        saved = self.save("wfc-1-2.png").resize(self.view().size, Image.Resampling.NEAREST)
        wait_for(self.view, lambda view: view.tobytes() == saved.tobytes())

    def test_keeps_its_map_when_a_drop_is_refused(self):
        (self.folder / "broken.png").write_text("not a picture")
        self.desktop.drop(self.window, self.folder / "broken.png")
        self.expect("^island.png, .*broken.png")
        self.desktop.drop(self.window, SAMPLES / "canals.vox")
        self.expect("^island.png, .*in 2D only")

    def test_pans_over_an_endless_world(self):
        self.press("w")
        self.expect("world at 0, 0$")
        home = self.save("wfc-1.png")
        self.assert_on_screen(home)
        self.point_at(10, 10, "mousedown", 1)
        self.point_at(50, 30, "mouseup", 1)
        self.expect("world at -40, -20$")
        moved = self.save("wfc-1-2.png")
        self.assert_on_screen(moved)
        self.assertEqual(moved.crop((40, 20, COLUMNS, ROWS)), home.crop((0, 0, 18, 20)))
        self.assertLessEqual(windows(moved, 3, 3), island_windows(3, 3))
        self.desktop.do("keydown", "Right")
        self.expect(r"world at \d+, -20")
        self.desktop.do("keyup", "Right")
        self.press("w")
        self.expect("decisions")

    def test_a_world_with_a_ground_is_a_strip(self):
        self.desktop.drop(self.window, SAMPLES / "town.png")
        self.expect("^town.png")
        self.press("g w Down Left")
        self.expect(r"world at -\d+, 0$")
        with Image.open(SAMPLES / "town.png") as town:
            ground = town.convert("RGB").crop((0, town.height - 1, town.width, town.height))
        strip = self.save("wfc-1.png")
        bottom = strip.crop((0, strip.height - 1, strip.width, strip.height))
        self.assertLessEqual(colors(bottom), colors(ground))


class UsageTest(unittest.TestCase):
    def test_names_what_is_wrong(self):
        cases = [("lost.png", 1, "lost.png"), ("\033c.png", 1, "?c.png"), ("--what", 2, "usage")]
        for argument, status, words in cases:
            ended = subprocess.run([VIEWER, argument], capture_output=True, text=True)
            self.assertEqual(ended.returncode, status)
            self.assertIn(words, ended.stderr)


if __name__ == "__main__":
    VIEWER = Path(sys.argv.pop(1)).resolve()
    unittest.main()
