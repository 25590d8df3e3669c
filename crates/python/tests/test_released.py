"""A program written against the first release, using every call that it documented.

It must pass unchanged: if it does not, mend the package. Running a study on a Dask client is in
``test_studies.py``.
"""

import io
import json
import pickle

import daedal
import daedal.compat as py_maze
import numpy as np
import pytest

BOARD = "x=3&y=2&board=X....."


def test_makers_take_their_arguments_and_record_them():
    made = [
        daedal.maze(16, 20, seed=7, algorithm="wilson", braid=0.2, ends="farthest"),
        daedal.maze(difficulty="easy", seed="word", remove_walls=2, collectibles=3),
        daedal.maze(width=12, height=9, seed=1, quest_stages=2),
        daedal.maze(shape="circle", rings=4, seed=1),
        daedal.maze(8, mask=["##.", "###"], seed=1),
        daedal.maze(target_difficulty=47, seed=47),
        daedal.field(12, 9, seed=1, density=35, solvable=True, trial=2),
        daedal.coil(12, 9, seed=1, picker="last", segpicker="First", classic=True, lim=5, loops=2),
        daedal.coil(6, 6, seed=1, method="backward", time_limit=600),
        daedal.coil(8, 8, seed=3, difficulty="easy", unique=True),
    ]
    for puzzle in made:
        assert isinstance(puzzle, daedal.Puzzle)
        recipe = puzzle.recipe
        assert getattr(daedal, recipe.pop("kind"))(**recipe) == puzzle
    assert made[4] == daedal.maze(8, mask=np.array([[1, 1, 0], [1, 1, 1]]), seed=1)
    assert daedal.coil(4, 3, seed=1).to_text() == "x=4&y=3&board=XXXX..XX..XX\n"
    drawn = daedal.maze()
    assert daedal.maze(seed=drawn.seed) == drawn
    assert isinstance(daedal.__version__, str)


def test_a_puzzle_describes_itself():
    maze = daedal.maze(6, 6, seed=2024)
    assert (maze.kind, maze.size, maze.seed) == ("maze", (13, 13), 2024)
    assert (maze.start, maze.goals) == ((1, 0), [(11, 12)])
    assert (maze.notes, maze.solution) == ([], None)
    assert maze.stats()["difficulty"] == 36
    assert {maze} == {pickle.loads(pickle.dumps(maze))}
    assert "<svg" in maze._repr_svg_()
    assert daedal.coil(4, 3, seed=1).solution == "x=1&y=2&path=LUR"


def test_solving_and_checking():
    maze = daedal.maze(6, 6, seed=2024)
    answer = maze.solve("astar", heuristic="manhattan", weight=1, time_limit=600)
    assert isinstance(answer, daedal.Answer) and isinstance(answer, dict)
    assert (answer.status, answer.solver, answer["steps"]) == ("solved", "astar", 34)
    assert answer.expanded > 0 and "<svg" in answer._repr_svg_()
    route = answer.route
    assert isinstance(route, daedal.Route)
    assert (len(route), route[0], route[-1]) == (35, (1, 0), (11, 12))
    assert route == list(route) and np.array(route).shape == (35, 2)
    assert json.loads(json.dumps(answer, default=list))["route"][0] == [1, 0]

    verdict = maze.check(answer)
    assert isinstance(verdict, daedal.Verdict) and verdict.valid and verdict.moves == 34
    assert not maze.check(route[:5]) and maze.check(route[:5]).reason
    assert maze.solve(with_="bfs", from_=route[2], to=route[10]).steps == 8
    assert maze.with_ends(route[2], [route[10], route[20]]).solve().steps == 8
    assert maze.solve(node_limit=3).status == "unresolved"

    field = daedal.parse("S..\n...\n..G")
    assert field.check("RRDD") and field.check(field.solve(diagonal=True), diagonal=True)
    assert daedal.parse(b"S.X\n.XG").solve().status == "unsolvable"
    board = daedal.parse(BOARD)
    assert board.check("x=1&y=0&path=RDL") and board.check(board.solve("dfs", no_prune=True))
    assert board.solve(count=True).solutions == board.solve("dfs", count=True).solutions > 0


def test_files_arrays_and_analysis(tmp_path):
    maze = daedal.maze(6, 6, seed=2024)
    for name in ["m.txt", "m.json", "m.svg", "m.png", "m.pdf"]:
        maze.save(tmp_path / name)
    assert daedal.load(tmp_path / "m.txt") == daedal.load(str(tmp_path / "m.json")) == maze
    assert (tmp_path / "m.txt").read_text() == maze.to_text()
    assert (tmp_path / "m.json").read_text() == maze.to_json()
    assert (tmp_path / "m.svg").read_text() == maze.to_svg() != maze.to_svg(maze.solve())
    maze.save(tmp_path / "solved.json", maze.solve())
    assert len(json.loads((tmp_path / "solved.json").read_text())["solution"]) == 35

    (tmp_path / "own.txt").write_text("aaaa\nabba\naaaa\n")
    own = daedal.load(tmp_path / "own.txt", wall_char="a", open_char="b", from_=(1, 1), to=(2, 1))
    assert own.solve().steps == 1
    assert daedal.parse("abaa\nabba\naaba\n", wall_char="a", open_char="b").solve().steps == 3

    walls = maze.to_numpy()
    assert walls.dtype == np.bool_ and walls.shape == (13, 13)
    assert daedal.from_numpy(walls) == daedal.Puzzle.from_numpy(walls, "maze") == maze
    assert daedal.from_numpy(np.zeros((2, 3)), "field", from_=(0, 0), to=(2, 1)).solve().steps == 3

    board = daedal.from_numpy([[1, 0, 0], [0, 0, 0]], kind="coil")
    board.save(tmp_path / "b.coil")
    assert daedal.analyze(board)["edges"] == daedal.analyze(tmp_path / "b.coil")["edges"] == 5
    part = board.analyze(only=["structure"], locate=True, full=True, node_limit=99, time_limit=600)
    assert part["bridges"] == 1


def test_errors_have_their_types(tmp_path):
    with pytest.raises(ValueError):
        daedal.maze(algorithm="nonesuch")
    with pytest.raises(ValueError):
        daedal.parse("x=3&y=3&board=.")
    with pytest.raises(OSError):
        daedal.load(tmp_path / "missing.txt")
    with pytest.raises(TimeoutError):
        daedal.coil(2000, 2000, time_limit=0)
    with pytest.raises(RuntimeError):
        daedal.maze(3, 3, seed=1, target_difficulty=100)


def test_studies_and_datasets(tmp_path):
    rows = daedal.study("search", density=[10, 30], runs=3, seed=1)
    assert isinstance(rows, daedal.Rows) and len(rows) == 18
    assert {"density", "solver", "expanded", "steps"} <= rows[0].keys()
    assert rows.summary == rows.findings["summary"] and isinstance(rows.notes, list)
    half = daedal.study(kind="maze", size=4, runs=4, output=tmp_path / "s", shard="1/2")
    whole = daedal.study(kind="maze", size=5, runs=4, output=tmp_path / "s", restart=True)
    assert (len(half), len(whole)) == (2, 4)

    data = daedal.dataset(10, size=8, seed=1, where={"solution": {"min": 40}})
    assert isinstance(data, daedal.Dataset)
    assert data.puzzles.shape == data.solutions.shape == (10, 17, 17)
    assert min(row["solution"] for row in data.rows) >= 40 and data.summary[0]["runs"] == 10
    assert daedal.dataset(3, kind="coil", size=6).puzzles.shape == (3, 6, 6)
    daedal.dataset(10, tmp_path / "d", splits={"train": 8, "test": 2}, restart=True)
    assert np.load(tmp_path / "d" / "train-puzzles.npy").shape == (8, 21, 21)
    assert (tmp_path / "d" / "test.parquet").exists()


def test_the_calls_of_py_maze():
    grid = py_maze.MazeGenerator(width=6, height=6, seed=2024, algorithm="backtracker").generate()
    assert grid == py_maze.ALGORITHMS["backtracker"](6, 6, 2024)
    assert (py_maze.find_entrance(grid), py_maze.find_exit(grid)) == ((1, 0), (11, 12))
    path = py_maze.solve_maze(grid)
    stats = py_maze.maze_stats(grid, py_maze.UNSEARCHED)
    assert (len(path), stats["difficulty"]) == (35, 36)
    assert len(list(py_maze.dead_ends(grid))) == stats["dead_ends"] == 3
    assert len(list(py_maze.junctions(grid))) == stats["junctions"]
    assert py_maze.longest_corridor(grid) == stats["longest_corridor"]
    assert py_maze.solution_share(path, stats["open"]) == stats["solution_share"]
    assert py_maze.difficulty_score(stats["open"], stats["junctions"], path) == 36
    assert py_maze.maze_lines(grid, py_maze.solution_overlay(path))[0] == "*.***********"

    save = io.StringIO()
    py_maze.write_save(save, grid, [(1, 1)], 2024)
    assert py_maze.read_save(io.StringIO(save.getvalue())) == (grid, {(1, 1)}, 2024)
    with pytest.raises(py_maze.SaveFileError):
        py_maze.read_save(io.StringIO("no maze"))
