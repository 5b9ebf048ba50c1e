"""The Python binding, as its users call it."""

import copy
import gc
import io
import pickle
import signal
import sys
import threading
import unittest
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_array_equal

import wfc
from wfc import Model, Outcome, Solver, Space, World

# 0 touches 1, and 1 touches 2.
SAMPLE = np.pad(np.pad(np.full((3, 3), 2), 1, constant_values=1), 2)
ISLANDS = Model.overlapping(SAMPLE, pattern_size=2)
ANYTHING = Model.adjacent([[0, 0, 1, 1]] * 2 + [[1, 1, 0, 0]] * 2)


class Trouble(Exception):
    pass


def trouble(*_):
    raise Trouble


def windows(grid, side=2):
    found = sliding_window_view(grid.astype(int), (side, side)).reshape(-1, side * side)
    return set(map(tuple, found))


def free_solver(seed=1, **options):
    return Solver(ANYTHING, Space.grid(12, 8), seed, **options)


def roads():
    rules = wfc.Rules()
    rules.add_tile("grass", values=10)
    rules.add_tile("road", 2, shape=wfc.TileShape.I, values=[20, 21])
    for direction in range(4):
        rules.set_socket("grass", direction, "grass")
        rules.set_socket("road", direction, "road" if direction < 2 else "grass")
    return rules


class Models(unittest.TestCase):
    def test_overlapping_output_has_only_the_samples_windows(self):
        result = Solver(ISLANDS, Space.grid(30, 20), 5).solve()
        self.assertEqual((result.shape, result.dtype), ((20, 30), np.uint32))
        self.assertLessEqual(windows(result), windows(SAMPLE))
        states = {tuple(ISLANDS.state_values(i).flat) for i in range(ISLANDS.state_count)}
        self.assertEqual(states, windows(SAMPLE))
        assert_array_equal(ISLANDS.state_values(ISLANDS.find_state([1, 1, 2, 2])), [[1, 1], [2, 2]])
        self.assertIsNone(ISLANDS.find_state([0, 2, 0, 2]))

    def test_adjacent_model_reads_any_memory_layout(self):
        sliced = np.array([[5, 6, 7, 9]] * 2, np.uint32)[:, :3]
        for sample in sliced, np.array([[5, 5], [6, 6], [7, 7]], ">u4").T:
            model = Model.adjacent(sample, wrap=wfc.Wrap.X)
            self.assertEqual([model.state_neighbors(i, 0) for i in range(3)], [[1], [2], [0]])
            self.assertEqual((model.allows(0, 0, 1), model.allows(0, 1, 1)), (True, False))

    def test_learning_takes_weights_and_a_transform(self):
        model = Model.adjacent([[1, 1]] * 2, [[2, 2]] * 2, sample_weights=[3, 1])
        self.assertAlmostEqual(model.state_weight(0) / model.state_weight(1), 3, 3)
        model = Model.adjacent([[1, 1]] * 2, symmetry=wfc.Symmetry.MIRROR_X, transform=max)
        self.assertIsNotNone(model.find_state(4))
        with self.assertRaises(Trouble):
            Model.adjacent(SAMPLE, symmetry=wfc.Symmetry.ALL, transform=trouble)

    def test_tiles_obey_sockets(self):
        rules = roads()
        self.assertEqual(rules.find_variant("road", 3), (1, 21))
        self.assertEqual((rules.socket_name(21, 2), rules.transform(20, 1)), ("road", 21))
        model = Model.tiled(rules)
        self.assertEqual(model.state_tile(model.find_tile("road", 1)), ("road", 1))
        self.assertEqual(model.transform_directions(0b0011, 1), 0b1100)
        solver = Solver(model, Space.grid(9, 9))
        solver.pin(9 * 4, 20)
        self.assertTrue((solver.solve()[4] == 20).all())
        rules.add_to_subset("lawn", "grass")
        self.assertEqual(Model.tiled(rules, "lawn").state_count, 1)
        with self.assertRaises(wfc.BadArgumentError):
            rules.add_tile("bend", shape=wfc.TileShape.L, values=[30, 31])

    def test_tiles_obey_edges(self):
        rules = wfc.Rules()
        for name, colour in ("äb", 1), ("c", 2):
            rules.add_tile(name)
            rules.set_edges(name, np.full((3, 3), colour))
        model = Model.tiled(rules)
        self.assertEqual((model.state_tile(0), model.state_neighbors(0, 2)), (("äb", 0), [0]))

    def test_saving_keeps_outputs_and_reads_no_further(self):
        file = io.BytesIO(ISLANDS.to_bytes() + b"rest")
        for model in Model.load(file), pickle.loads(pickle.dumps(ISLANDS)):
            assert_array_equal(*(Solver(m, Space.grid(20, 20)).solve() for m in (model, ISLANDS)))
        self.assertEqual(file.read(), b"rest")
        self.assertRaises(wfc.BadDataError, Model.from_bytes, ISLANDS.to_bytes()[:-1])
        file.close()
        self.assertRaisesRegex(ValueError, "closed file", ISLANDS.save, file)
        self.assertRaisesRegex(ValueError, "closed file", Model.load, file)

    def test_a_model_and_a_map_can_be_inspected(self):
        model = Model.adjacent([[7, 5, 5]] * 2, wrap=wfc.Wrap.NONE)
        self.assertEqual(list(model.values()), [5, 7])
        self.assertEqual(model.find_endless(), [0])
        self.assertEqual(model.find_endless(1 << wfc.Direction.X_FORWARD), [0, 1])
        breach = wfc.Breach(wfc.BreachKind.PAIR, 1, 2, wfc.Direction.X_FORWARD)
        self.assertEqual(model.check_map(Space.grid(3, 1), [[5, 5, 7]]), [breach])
        self.assertEqual(len(model.check_map(Space.grid(99, 1), [[1] * 99])), 99)

    def test_colors_pack_and_unpack(self):
        values = wfc.pack_colors(np.array([[[1, 2, 3], [4, 5, 6]]], np.uint8))
        assert_array_equal(values, [[0xFF030201, 0xFF060504]])
        assert_array_equal(wfc.unpack_colors(values), [[[1, 2, 3, 255], [4, 5, 6, 255]]])


class Spaces(unittest.TestCase):
    def test_mask_and_wrap(self):
        solver = Solver(Model.adjacent([[7, 7]] * 2), Space.grid(3, 2, mask=[[1, 0, 256]] * 2))
        assert_array_equal(solver.solve(), [[7, 0, 7]] * 2)
        result = Solver(ISLANDS, Space.grid(16, 16, wrap=wfc.Wrap.X | wfc.Wrap.Y)).solve()
        self.assertLessEqual(windows(np.tile(result, (2, 2))), windows(SAMPLE))

    def test_cubes_and_hexagons(self):
        layers = Model.adjacent(np.arange(3).repeat(4).reshape(3, 2, 2))
        result = Solver(layers, Space.grid(5, 4, 3)).solve()
        assert_array_equal(result, np.arange(3).repeat(20).reshape(3, 4, 5))
        lattice = wfc.Lattice.HEX_ODD_ROWS
        model = Model.adjacent(SAMPLE, lattice=lattice)
        self.assertEqual((model.lattice, model.axis_count), (lattice, 3))
        self.assertEqual(Solver(model, Space.grid(6, 6, lattice=lattice)).run(), Outcome.SOLVED)

    def test_only_an_even_ring_takes_two_colours(self):
        rules = wfc.Rules(wfc.Lattice.GRAPH)
        rules.add_tile("red")
        rules.add_tile("blue")
        rules.add_pair("red", 0, "blue", flags=wfc.PairFlags.BOTH_WAYS)
        for count, outcome in (6, Outcome.SOLVED), (5, Outcome.UNSATISFIABLE):
            ring = Space.graph(count, [(i, (i + 1) % count, 0) for i in range(count)])
            self.assertEqual(Solver(Model.tiled(rules), ring).run(), outcome)


class Runs(unittest.TestCase):
    def test_steps_budgets_clones_and_threads_give_one_output(self):
        solver = Solver(ISLANDS, Space.grid(100, 100), 2**64 - 1)
        expected = solver.solve()
        for move in Solver.step, lambda each: each.advance(5000):
            solver.reset(2**64 - 1)
            self.assertEqual(move(solver), Outcome.IN_PROGRESS)
            assert_array_equal(copy.copy(solver).solve(), expected)
            while move(solver) == Outcome.IN_PROGRESS:
                self.assertLess(solver.progress, 1)
            assert_array_equal(solver.result(), expected)
        clone = Solver(ISLANDS, Space.grid(100, 100), 2**64 - 1, threads=3).clone()
        gc.collect()
        assert_array_equal(clone.solve(), expected)

    def test_a_run_can_be_watched(self):
        solver = free_solver(track_changes=True)
        solver.step()
        decided = np.flatnonzero(solver.entropy() == 0)
        self.assertEqual((len(decided), solver.stats().decisions), (1, 1))
        self.assertIn(decided[0], solver.changes())
        self.assertEqual(solver.possibilities(decided[0] ^ 1), {0: 0.5, 1: 0.5})
        self.assertRaises(wfc.NotSolvedError, solver.result)
        assert_array_equal(solver.solve(), solver.preview())
        assert_array_equal(solver.preview(12, 12), solver.result()[1])
        assert_array_equal(solver.entropy(90), [0] * 6)

    def test_a_run_can_be_cancelled_or_interrupted(self):
        solver = Solver(ISLANDS, Space.grid(2048, 2048))
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, trouble))
        with self.assertRaises(Trouble):
            signal.setitimer(signal.ITIMER_REAL, 0.01)
            solver.run()
        self.assertLess(solver.progress, 1)
        threading.Timer(0, solver.cancel).start()
        self.assertEqual(solver.run(), Outcome.CANCELLED)
        self.assertIn("cancelled", solver.explain())


class Constraints(unittest.TestCase):
    def test_pins_borders_and_erasing(self):
        solver, drawn = free_solver(), np.full((8, 12), 9)
        drawn[3, 2:6] = 1
        solver.pin_grid(drawn, 9)
        solver.pin_border({0}, wfc.Side.Y_FIRST)
        solver.pin(Space.grid(12, 8).cell(5, 0), 1)
        solver.pin(6, 1)
        solver.unpin(6)
        before = solver.solve()
        self.assertEqual((list(np.flatnonzero(before[0])), before[3, 2:6].sum()), ([5], 4))
        solver.erase(1, 4, 10, 3, seed=77)
        changed = solver.solve() != before
        self.assertTrue(0 < changed.sum() == changed[4:7, 1:11].sum())

    def test_weights(self):
        solver = free_solver()
        solver.weigh(1, cell_factors=np.tile(np.arange(12) >= 6, (8, 1)))
        self.assertEqual(list(solver.solve().reshape(8, 2, 6).any((0, 2))), [False, True])
        solver.weigh(1, 0)
        self.assertFalse(solver.solve().any())

    def test_amount_distance_run_and_mirror(self):
        solver = free_solver()
        solver.limit_amount(1, least=5, most=5)
        solver.keep_apart(1, 3)
        self.assertEqual(solver.solve().sum(), 5)
        self.assertEqual(max(map(sum, windows(solver.result(), 3))), 1)
        solver = free_solver()
        solver.limit_run(1, 2)
        solver.mirror(0, lambda value, _: 1 - value)
        result = solver.solve()
        assert_array_equal(result, 1 - result[:, ::-1])
        self.assertFalse((result[:-2] & result[1:-1] & result[2:]).any())

    def test_a_path_with_only_sideways_exits_is_a_row(self):
        solver = free_solver()
        solver.connect([1], cells=[24, 35], exits=[0b0011], no_loops=True)
        self.assertTrue(solver.solve()[2].all())

    def test_blame_lists_every_cause(self):
        solver = Solver(ANYTHING, Space.grid(4, 4))
        solver.pin(3, 1)
        solver.pin(5, 0)
        solver.limit_amount(1, most=0)
        self.assertEqual(solver.run(), Outcome.UNSATISFIABLE)
        expected = [wfc.Cause(wfc.CauseKind.PIN, 3), wfc.Cause(wfc.CauseKind.CONSTRAINT, 0)]
        self.assertCountEqual(solver.blame(), expected)

    def test_a_rule_outlives_its_first_solver(self):
        def no_ones_on_the_left(inspection):
            for cell in inspection.cells[inspection.cells % 12 < 6]:
                if list(inspection.possibilities(cell)) == [1]:
                    return cell
                inspection.forbid(cell, 1)

        solver = free_solver()
        solver.add_constraint(no_ones_on_the_left)
        solver = solver.clone()
        del no_ones_on_the_left
        gc.collect()
        self.assertEqual(list(solver.solve().reshape(8, 2, 6).any((0, 2))), [False, True])

    def test_a_rule_that_fails_cancels_the_run(self):
        for rule, raised in (
            (trouble, Trouble),
            (lambda _: "yes", TypeError),
            (lambda _: True, TypeError),
            (lambda _: solver.step(), RuntimeError),
        ):
            solver = Solver(ANYTHING, Space.grid(2, 1))
            solver.add_constraint(rule)
            self.assertRaises(raised, solver.run)
            self.assertEqual(solver.run(), Outcome.CANCELLED)

    def test_an_interrupt_as_a_callback_begins_is_not_lost(self):
        def interrupt_the_first_callback(frame, event, _):
            if event == "call" and frame.f_code.co_name in ("guarded", "fill"):
                raise KeyboardInterrupt

        solver = free_solver()
        solver.add_constraint(lambda _: None)
        world = World(ANYTHING, weighed_values=1, weigh=lambda *_: [1])
        for attempt in solver.run, lambda: world.read(0, 0, 9, 9), ANYTHING.to_bytes:
            sys.setprofile(interrupt_the_first_callback)
            self.assertRaises(KeyboardInterrupt, attempt)
        self.assertEqual(solver.run(), Outcome.CANCELLED)
        self.assertEqual(world.read(0, 0, 9, 9).shape, (9, 9))


class Worlds(unittest.TestCase):
    def test_windows_agree_in_any_order_and_thread(self):
        far = -(2**60)
        whole = World(ISLANDS, 3).read(far, -10, 80, 20)
        self.assertLessEqual(windows(whole), windows(SAMPLE))
        world = World(ISLANDS, 3, threads=2)
        with ThreadPoolExecutor(4) as pool:
            parts = pool.map(lambda x: world.read(far + x, -10, 20, 20), range(0, 80, 20))
        assert_array_equal(np.hstack(list(parts)), whole)
        self.assertGreater(world.stats().blocks, 0)

    def test_a_request_outlives_its_world(self):
        with World(ISLANDS, 3) as world:
            request = world.request(5, 6, 30, 20)
        self.assertRaises(wfc.NotSolvedError, request.result)
        while request.advance(2000) == Outcome.IN_PROGRESS:
            self.assertLess(request.progress, 1)
        assert_array_equal(request.result(), World(ISLANDS, 3).read(5, 6, 30, 20))

    def test_fixing_changes_the_cells_and_the_fingerprint(self):
        world = World(ISLANDS)
        fingerprint = world.fingerprint
        world.check(fingerprint)
        world.fix(-4, -4, SAMPLE)
        assert_array_equal(world.read(-4, -4, 9, 9), SAMPLE)
        self.assertRaises(wfc.BadDataError, world.check, fingerprint)

    def test_weights_by_position(self):
        world = World(ANYTHING, weighed_values=[0, 1], weigh=lambda x, y, z: (x < 0, x >= 0))
        gc.collect()
        assert_array_equal(world.read(-2, 0, 4, 3), [[0, 0, 1, 1]] * 3)

    def test_a_weigher_that_fails_leaves_the_world_unharmed(self):
        def fair(x, y, z):
            return [x % 3]

        expected = World(ANYTHING, weighed_values=1, weigh=fair).read(0, 0, 100, 100)
        for threads in 1, 2:
            world = World(ANYTHING, weighed_values=1, weigh=lambda *at: weigh(*at), threads=threads)
            for weigh, raised in (
                (trouble, Trouble),
                (lambda *_: (1, 2), ValueError),
                (lambda *_: world.stats(), RuntimeError),
            ):
                self.assertRaises(raised, world.read, 0, 0, 100, 100)
            request = world.request(0, 0, 100, 100)
            self.assertRaises(RuntimeError, request.advance, 2**64 - 1)
            weigh = fair
            self.assertEqual(request.advance(2**64 - 1), Outcome.SOLVED)
            assert_array_equal(request.result(), expected)


class Safety(unittest.TestCase):
    def test_bad_arguments_raise(self):
        for raised, words, attempt in (
            (wfc.BadArgumentError, "7", lambda: free_solver().pin(0, 7)),
            (wfc.OverLimitError, "cells", lambda: Space.grid(2**20, 2**20)),
            (MemoryError, "limit", lambda: free_solver(memory_limit=100).run()),
            (TypeError, "float", lambda: Model.adjacent([[0.5]])),
            (OverflowError, "-1", lambda: Model.adjacent([[-1]])),
            (OverflowError, "", lambda: free_solver(2**64)),
            (ValueError, "shape", lambda: Space.grid(3, 2, mask=np.ones((3, 2)))),
            (ValueError, "shape", lambda: free_solver().weigh(1, 1, [1, 2])),
            (ValueError, "shape", lambda: free_solver().connect([0, 1], exits=[3])),
            (ValueError, "shape", lambda: Model.adjacent(SAMPLE, sample_weights=[])),
            (ValueError, "rows", lambda: Space.graph(3, [(0, 1), (1, 2), (2, 0)])),
            (ValueError, "NUL", lambda: roads().add_tile("a\0b")),
            (TypeError, "str", lambda: roads().add_tile(b"a")),
            (TypeError, "directly", lambda: Space(64, 48)),
            (TypeError, "Model is needed", lambda: Solver(Space.grid(3, 2), ANYTHING)),
            (TypeError, "Model is needed", lambda: World(SAMPLE)),
            (TypeError, "Rules is needed", lambda: Model.tiled(None)),
            (TypeError, "function", lambda: free_solver().add_constraint(7)),
            (TypeError, "function", lambda: World(ANYTHING, weighed_values=1, weigh=[2])),
            (OverflowError, "", lambda: free_solver().pin(0, -1)),
            (AttributeError, "", lambda: setattr(Space.grid(3, 2), "shape", (9, 9))),
            (IndexError, "among 96", lambda: free_solver().preview(90, 7)),
            (IndexError, "outside", lambda: Space.grid(3, 2).cell(3, 0)),
        ):
            with self.subTest(words), self.assertRaisesRegex(raised, words):
                attempt()

    def test_what_is_closed_refuses_calls_and_its_users_go_on(self):
        with Model.adjacent(SAMPLE) as model, Space.grid(5, 5) as space:
            solver = Solver(model, space)
        model.close()
        self.assertRaisesRegex(ValueError, "closed", Solver, model, space)
        kept = []
        solver.add_constraint(lambda inspection: kept.append(inspection) or solver.close())
        self.assertEqual(solver.run(), Outcome.SOLVED)
        self.assertRaisesRegex(ValueError, "closed", solver.result)
        self.assertRaisesRegex(ValueError, "closed", kept[0].forbid, 0, 0)

    def test_a_solver_that_its_own_rule_refers_to_is_collected(self):
        solver = free_solver()
        solver.add_constraint(lambda _, me=solver: None)
        reference = weakref.ref(solver)
        del solver
        gc.collect()
        self.assertIsNone(reference())


if __name__ == "__main__":
    unittest.main()
