import random

import daedal
import numpy as np
import pytest

FIELD = daedal.parse("S..\n.#.\n..G\n")


def verdicts(puzzles, answers):
    return [(row["valid"], row["optimal"]) for row in daedal.score(puzzles, answers)]


def test_every_form_of_a_best_answer():
    mask = np.array([[0, 1, 1], [0, 0, 1], [0, 0, 0]])
    points = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]
    answers = [
        "RRDD",
        "e e s s",
        "Right, right, DOWN, down.",
        "<|right|><|right|><|down|><|down|>",
        ["right", "right", "down", "down"],
        "0,0 1,0 2,0 2,1 2,2",
        "close 0 0 c0 c4 plan 0 0 plan 1 0 plan 2 0 plan 2 1 plan 2 2 eos",
        "Soo #o  G",
        points,
        [list(point) for point in points],
        np.array(points),
        mask,
        mask.ravel() * 0.9,
        FIELD.solve(),
        FIELD.solve().route,
    ]
    assert verdicts(FIELD, answers) == [(True, True)] * len(answers)


def test_a_longer_route_is_valid_and_says_what_would_do():
    (row,) = daedal.score([FIELD], ["RLRRDD"])
    reason = "it takes 6 steps, where 4 would do"
    assert row == {"valid": True, "optimal": False, "moves": 6, "reason": reason}
    # This mask touches itself, so a shorter route runs through it.
    assert verdicts("S..\n...\nG..\n", [np.ones((3, 3))]) == [(True, False)]


def test_a_malformed_answer_is_a_wrong_answer():
    answers = [
        *["", " ", "RD", "U", "RRDDD", "plan 0", "plan 0 0 plan x y", "\ud800", "no solution"],
        *["<PATH_START> (9", '{"route": 3', "9" * 99 + ",1", None, 7, 1.5, object(), b"\xff"],
        *[[], [()], [(0, 0), (-1, 0)], [(0, 0), (2**70, 0)], [[0, 0], [1]], {"a": 1}, {1, 2}],
        *[np.ones((3, 3)), np.zeros((3, 3)), np.ones((2, 2, 2)), np.ones((9, 1)), np.ones((3, 0))],
        np.array([[0, 1, 1], [1, 0, 1], [0, 0, 0]]),
    ]
    for answer, row in zip(answers, daedal.score(FIELD, answers), strict=True):
        assert not row["valid"] and not row["optimal"] and row["reason"], answer
    with pytest.raises(ValueError, match="1 puzzles, but 2 answers"):
        daedal.score([FIELD], ["R", "D"])


def test_scores_agree_with_check():
    draw = random.Random(1)
    puzzles, answers = [], []
    for seed in range(120):
        settings = draw.choice([{}, {"braid": 1}, {"ends": "farthest"}, {"shape": "hex"}])
        field = daedal.field(6, 6, seed=seed, solvable=True, mud=40)
        puzzle = draw.choice([daedal.maze(4, 4, seed=seed, **settings), field])
        route = list(puzzle.solve(draw.choice(["bfs", "dfs"])).route)
        puzzles.append(puzzle)
        answers.append(draw.choice([route, route[:2] + route, route[:-1], route[:1] + route[2:]]))
    checked = [puzzle.check(answer) for puzzle, answer in zip(puzzles, answers, strict=True)]
    expected = [(each.valid, each.get("optimal", False)) for each in checked]
    assert verdicts(puzzles, answers) == expected
    assert len(set(expected)) == 3


@pytest.mark.parametrize(
    "settings", [{"size": [4, 6], "braid": 1.0}, {"kind": "field", "solvable": True, "water": 30}]
)
def test_a_dataset_s_own_solutions_are_optimal(settings):
    data = daedal.dataset(40, seed=1, mark_ends=True, **settings)
    assert verdicts(data, data.solutions > 0) == [(True, True)] * 40
    assert all(valid for valid, _ in verdicts(data.puzzles, data.solutions > 0))
    assert sum(valid for valid, _ in verdicts(data, np.roll(data.solutions, 1, axis=0))) < 5


def test_claims_of_no_solution_tokens_and_coil():
    assert verdicts(["S#G", "S.G"], ["infeasible"] * 2) == [(True, True), (False, False)]
    tokens = "<PATH_START> (0,0) (0,1) <PATH_END>"
    assert verdicts(daedal.maze(2, 1, seed=1), [tokens]) == [(True, True)]
    board = daedal.coil(6, 6, seed=1)
    assert verdicts(board, [board.solution, "RD"]) == [(True, None), (False, None)]
