import _thread
import json
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import daedal
import numpy as np
import pytest

COMMAND = str(Path(sys.executable).with_name("daedal"))
PUZZLES = [
    daedal.maze(6, 4, seed=1, braid=0.5, collectibles=2),
    daedal.maze(seed=2**70, shape="circle"),
    daedal.maze(8, 8, seed="winter", shape="hex", mask=["###", "#.#", "###"]),
    daedal.field(7, 5, seed=3, solvable=True),
    daedal.coil(9, 7, seed=4, picker="last", lim=5),
    daedal.coil(20, 16, seed=4, style="game-late"),
    daedal.coil(7, 7, seed=4, difficulty="hard", unique=True),
]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=repr)
def test_a_puzzle_is_the_one_that_its_command_makes(puzzle):
    command = repr(puzzle).strip("<>").replace("daedal", COMMAND, 1) + " -f json"
    printed = subprocess.run(command, shell=True, capture_output=True, check=True).stdout
    assert daedal.parse(printed) == puzzle


@pytest.mark.parametrize("puzzle", PUZZLES, ids=repr)
def test_a_puzzle_is_a_value(puzzle, tmp_path):
    puzzle.save(tmp_path / "saved.json.gz")
    recipe = puzzle.recipe
    remade = getattr(daedal, recipe.pop("kind"))(**recipe)
    unpickled = pickle.loads(pickle.dumps(puzzle))
    assert {puzzle, remade, unpickled, daedal.load(tmp_path / "saved.json.gz")} == {puzzle}
    assert (unpickled.stats(), unpickled.seed) == (puzzle.stats(), puzzle.seed)
    assert PUZZLES.count(puzzle) == 1


@pytest.mark.parametrize("puzzle", PUZZLES, ids=repr)
def test_a_puzzle_is_solved_checked_and_drawn(puzzle, tmp_path):
    answer = puzzle.solve()
    assert answer.status == "solved"
    assert puzzle.check(answer)
    assert puzzle.check(answer.get("route") or answer.solution)
    assert "<svg" in puzzle._repr_svg_()
    assert len(answer._repr_svg_()) > len(puzzle._repr_svg_())
    assert pickle.loads(pickle.dumps(answer)) == answer
    puzzle.save(tmp_path / "solved.png", answer)
    assert (tmp_path / "solved.png").read_bytes().startswith(b"\x89PNG")


def test_results_have_the_keys_of_the_program():
    maze = daedal.maze(difficulty="easy", seed=2024)
    args = [COMMAND, "maze", "-d", "easy", "-s", "2024", "--stats", "--solve", "-f", "json"]
    printed = json.loads(subprocess.run(args, capture_output=True, check=True).stdout)
    assert maze.stats() == printed["stats"]
    assert maze.solve("astar").route == [tuple(point) for point in printed["solution"]]
    assert maze.to_numpy().tolist() == printed["grid"]


def test_a_route_serves_as_a_list_and_as_an_array(tmp_path):
    maze = daedal.maze(shape="hex", seed=5)
    answer = maze.solve()
    route, points = answer.route, list(answer.route)
    assert (route[0], route[-1], len(route)) == (maze.start, maze.goals[0], answer.steps + 1)
    assert (route[2:9:3], route[::-1], repr(route)) == (points[2:9:3], points[::-1], repr(points))
    assert route == points != points[1:] != route
    assert np.array(route).tolist() == json.loads(json.dumps(answer, default=list))["route"]
    with pytest.raises(IndexError):
        route[len(points)]
    maze.save(tmp_path / "solved.json", answer)
    assert daedal.load(tmp_path / "solved.json").solution == route


def test_a_pickle_of_the_first_release_opens():
    stored = Path(__file__).with_name("answer.pickle").read_bytes()
    maze, answer = pickle.loads(stored)
    assert maze == daedal.maze(3, 2, seed=1, braid=1)
    assert answer.route == maze.solve().route


def test_arrays_are_pictures():
    maze = daedal.maze(np.int64(5), 3, seed=np.int32(7))
    walls = maze.to_numpy()
    assert (walls.shape, walls.dtype) == ((7, 11), bool)
    assert daedal.from_numpy(walls.astype(int)) == maze
    assert daedal.Puzzle.from_numpy(walls.T).solve().steps == maze.solve().steps
    board = daedal.coil(6, 5, seed=1)
    assert daedal.from_numpy(board.to_numpy(), "coil") == board
    field = daedal.from_numpy(np.zeros((3, 3)), "field", from_=(0, 0), to=np.array([2, 2]))
    assert field.solve(diagonal=True).cost == pytest.approx(8**0.5)


def test_no_solution_is_an_answer_and_a_wrong_one_has_a_reason():
    assert daedal.parse("S#G").solve().status == "unsolvable"
    board = daedal.coil(30, 30, seed=1)
    assert board.solve("dfs", node_limit=1).limit == "nodes"
    assert board.check(board.solution).moves > 0
    verdict = board.check(board.solution[:-1])
    assert not verdict
    assert "left" in verdict.reason


def test_analyze_takes_a_board_or_its_file(tmp_path):
    board = daedal.parse("x=3&y=3&board=X.......X")
    board.save(tmp_path / "board.coil")
    args = [COMMAND, "analyze", tmp_path / "board.coil", "-f", "json"]
    printed = json.loads(subprocess.run(args, capture_output=True, check=True).stdout)
    assert daedal.analyze(board) == daedal.analyze(tmp_path / "board.coil") == printed


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: daedal.maze(0, 3), ValueError, "no cells"),
        (lambda: daedal.maze(-1, 3), ValueError, "width"),
        (lambda: daedal.maze(algorithm="wilsen"), ValueError, "did you mean `wilson`"),
        (lambda: daedal.maze(seed=1.5), TypeError, "seed"),
        (lambda: daedal.coil(lops=2), ValueError, "did you mean `loops`"),
        (lambda: daedal.coil(4000, 4000, time_limit=0), TimeoutError, "time limit"),
        (
            lambda: daedal.field(50, 50, density=99, solvable=True, seed=1, trial=-1),
            ValueError,
            "trial",
        ),
        (lambda: daedal.load("absent.txt"), FileNotFoundError, "absent.txt"),
        (lambda: daedal.parse("S..\n..\n..G"), ValueError, "line 2"),
        (lambda: daedal.parse("S.G").solve(from_=(9, 9)), ValueError, "off the board"),
        (lambda: daedal.maze(shape="hex").to_numpy(), ValueError, "squares"),
        (lambda: daedal.from_numpy([1, 0]), ValueError, "shape"),
        (lambda: daedal.maze().analyze(), ValueError, "not a Coil board"),
    ],
)
def test_errors_are_ordinary_exceptions(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_long_call_lets_threads_run_and_obeys_ctrl_c():
    board = daedal.coil(150, 150, seed=1)
    # A process started in the background ignores Ctrl-C until it asks for it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can only run if the solver has released the GIL.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        board.solve("dfs", count=True, no_prune=True, time_limit=30)


def test_ends_may_be_pixels_of_a_picture(tmp_path: Path) -> None:
    path = tmp_path / "maze.png"
    daedal.maze(6, 6, seed=2, shape="hex").save(path)
    whole = daedal.load(path).solve()
    first, second, third = (f"{x},{y}px" for x, y in whole["picture_route"][2:5])

    part = daedal.load(path, from_=first, to=third).solve()
    assert part["picture_route"] == whole["picture_route"][2:5]
    assert daedal.load(path).solve(from_=first, to=[third, second])["steps"] == 1
    with pytest.raises(ValueError, match="not a pixel"):
        daedal.load(path, from_="12px")
    with pytest.raises(ValueError, match="not a picture"):
        daedal.parse("S.G", to="1,0px")
