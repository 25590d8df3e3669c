import inspect

import daedal
import pytest
from daedal import _daedal


@pytest.mark.parametrize("make", [daedal.maze, daedal.field])
def test_the_type_hints_cover_exactly_the_settings_of_the_library(make):
    hinted = set(inspect.signature(make).parameters) - {"rings"}
    assert hinted == set(_daedal.recipe_keys(make.__name__))


def test_a_fraction_for_a_density_is_told_that_it_is_a_percentage():
    with pytest.raises(ValueError, match=r"density.*percentage"):
        daedal.field(density=0.3)


def test_random_ends_serve_mazes_and_fields():
    field = daedal.field(30, 30, seed=1, density=40, solvable=True, ends="random")
    assert field.solve().status == "solved"
    maze = daedal.maze(9, 9, seed=1, ends="random")
    walls = maze.to_numpy()
    assert walls[0].all() and walls[-1].all()


@pytest.mark.parametrize("answer", ["", [], "no idea", [(-1, 0)], [(0, 0), (99, 0)], {}])
def test_an_empty_or_senseless_answer_is_a_wrong_answer(answer):
    for puzzle in (daedal.parse("S.G"), daedal.coil(5, 5, seed=1)):
        verdict = puzzle.check(answer)
        assert verdict.valid is False
        assert verdict.reason


def test_reading_takes_the_settings_that_its_messages_name():
    field = daedal.parse("1,5,1\n1,1,1\n", costs=True, from_=(0, 0), to=(2, 0))
    assert field.solve().cost == 4
    with pytest.raises(ValueError, match="movingai"):
        daedal.parse("S.G", input_format="movingaj")
