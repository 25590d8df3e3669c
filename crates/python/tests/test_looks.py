import daedal
import pytest
from daedal import _daedal
from daedal._look import Look


def test_the_type_hints_cover_exactly_the_settings_of_a_look():
    hinted = {key.replace("color", "colour") for key in Look.__annotations__}
    assert hinted == set(_daedal.look_keys())


def test_a_woven_outline_is_drawn_in_a_look_and_reads_back(tmp_path):
    maze = daedal.maze(seed=1, outline="heart", weave=1)
    maze.save(tmp_path / "heart.png", start_picture="rabbit", floor_color="pink")
    assert daedal.load(tmp_path / "heart.png") == maze
    assert "#000080" in maze.to_svg(maze.solve(), wall_color="navy")
    with pytest.raises(ValueError, match="corridors"):
        maze.to_svg(coridors="thick")
    with pytest.raises(ValueError, match="picture"):
        maze.save(tmp_path / "heart.json", marks=True)


def test_a_word_maze_spells_its_word(tmp_path):
    trail = daedal.trail(word="fox", seed=1)
    spelt = "".join(trail.rows[y][x] for x, y in trail.route)
    assert spelt == "FOX" * (len(spelt) // 3)
    trail.save(tmp_path / "fox.svg", solve=True, black_ink=True)
    assert trail.instruction in (tmp_path / "fox.svg").read_text()
