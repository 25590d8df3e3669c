import io
import json
from pathlib import Path

import daedal.compat as py_maze
import pytest

CRATES = Path(__file__).parents[2]
SAVES = CRATES / "cli/tests/golden"


@pytest.fixture
def grid():
    return py_maze.MazeGenerator(width=6, height=6, seed=2024).generate()


def test_the_documented_maze_has_the_documented_measures(grid):
    stats = py_maze.maze_stats(grid)
    measures = ["dead_ends", "junctions", "longest_corridor", "difficulty"]
    assert [stats[key] for key in measures] == [3, 3, 9, 36]


def test_each_reader_agrees_with_the_whole(grid):
    stats, path = py_maze.maze_stats(grid), py_maze.solve_maze(grid)
    assert (path[0], path[-1]) == (py_maze.find_entrance(grid), py_maze.find_exit(grid))
    assert len(list(py_maze.dead_ends(grid))) == len(list(py_maze.junctions(grid))) == 3
    assert py_maze.longest_corridor(grid) == 9
    assert py_maze.solution_share(path, stats["open"]) == stats["solution_share"]
    assert py_maze.difficulty_score(stats["open"], 3, path) == 36
    assert py_maze.solution_share(None, 73) is py_maze.difficulty_score(73, 3, None) is None


def test_a_route_that_is_handed_over_is_believed(grid):
    assert py_maze.maze_stats(grid, None)["solution"] is None
    assert py_maze.maze_stats(grid, py_maze.UNSEARCHED)["solution"] == 34
    assert py_maze.maze_stats(grid, [(1, 0), (1, 1)], dead_ends_before=5)["solution"] == 1
    assert py_maze.maze_stats(grid, dead_ends_before=5)["dead_ends_opened"] == 2


def test_no_way_through_is_none(grid):
    assert py_maze.solve_maze(grid, (0, 0), (1, 1)) is None
    grid[1][1] = True
    assert py_maze.solve_maze(grid) is None


def test_only_the_three_algorithms_are_known():
    assert list(py_maze.ALGORITHMS) == ["backtracker", "prim", "division"]
    with pytest.raises(ValueError, match="wilson"):
        py_maze.MazeGenerator(3, 3, algorithm="wilson")


def test_the_route_is_drawn_with_dots():
    grid = [[c == "*" for c in row] for row in ["* ***", "*   *", "* * *"]]
    overlay = py_maze.solution_overlay(py_maze.solve_maze(grid))
    assert py_maze.maze_lines(grid, overlay) == ["*.***", "*...*", "* *.*"]


def test_saves_are_read_and_written_byte_for_byte(grid, tmp_path):
    read, collectibles, seed = py_maze.read_save(SAVES / "save-easy.txt")
    assert (read, len(collectibles), seed) == (grid, 4, 2024)
    py_maze.write_save(tmp_path / "copy.txt", read, collectibles, seed=seed)
    assert (tmp_path / "copy.txt").read_bytes() == (SAVES / "save-easy.txt").read_bytes()
    quest = SAVES / "save-quest.json"
    assert py_maze.read_save(quest)[::2] == (json.loads(quest.read_text())["grid"], "winter")
    with pytest.raises(py_maze.SaveFileError, match="line 2"):
        py_maze.read_save(io.StringIO("* *\n*?*\n"))
