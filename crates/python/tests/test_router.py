import heapq
import pickle

import daedal
import numpy as np
import pytest


def plain_distances(costs, start):
    least = np.full(costs.shape, np.inf)
    queue = [(0.0, start)]
    while queue:
        cost, (x, y) = heapq.heappop(queue)
        if cost < least[y, x]:
            least[y, x] = cost
            for to in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
                if 0 <= to[0] < costs.shape[1] and 0 <= to[1] < costs.shape[0]:
                    heapq.heappush(queue, (cost + costs[to[1], to[0]], to))
    return least


def test_routes_batches_and_distances_equal_a_plain_dijkstra():
    random = np.random.default_rng(1)
    costs = random.uniform(0.1, 5, (12, 20))
    costs[random.random(costs.shape) < 0.3] = np.inf
    squares = np.argwhere(np.isfinite(costs))[:, ::-1]
    start = tuple(squares[len(squares) // 2])
    least = plain_distances(costs, start)
    router = daedal.Router(np.asfortranarray(costs))
    np.testing.assert_allclose(router.distances(start), least)
    expected = least[squares[:, 1], squares[:, 0]]
    assert np.isinf(expected).any()
    np.testing.assert_allclose(router.costs(start, squares), expected)
    found = [router.route(start, goal).get("cost", np.inf) for goal in squares]
    np.testing.assert_allclose(found, expected)
    assert router.costs(squares[:3, None], squares[:5]).shape == (3, 5)
    assert router.costs([], []).shape == (0,)


@pytest.mark.parametrize("prepare", [False, True])
def test_a_square_can_change_between_queries(prepare):
    field = daedal.parse("S..\n...\n..G")
    router = daedal.Router(field, diagonal=True, prepare=prepare)
    assert router.turning_points((0, 0), (2, 2)) == [(0, 0), (2, 2)]
    router.set_cost((1, 1), np.inf)
    answer = router.route((0, 0), (2, 2))
    assert isinstance(answer, daedal.Answer)
    assert (answer.cost, len(answer.route)) == (4, 5)
    assert field.solve(diagonal=True).steps == 2
    assert pickle.loads(pickle.dumps(router)).route((0, 0), [(2, 2), (2, 1)]).cost == 3


def test_what_is_no_map_or_no_point_is_refused():
    with pytest.raises(ValueError, match=r"2,0 .*not a number"):
        daedal.Router([[1, 1, np.nan]])
    with pytest.raises(ValueError, match="wall or floor"):
        daedal.Router(np.ones((2, 2), bool))
    with pytest.raises(ValueError, match="cost the same"):
        daedal.Router([[1, 2]], prepare=True)
    router = daedal.Router([[1, 0, 1]])
    assert router.route((0, 0), (2, 0)).status == "unsolvable"
    for goal, words in [((1, 0), "inside a wall"), ((3, 0), "off the"), ((-1, 0), "off the")]:
        with pytest.raises(ValueError, match=words):
            router.route((0, 0), goal)
        with pytest.raises(ValueError, match=words):
            router.costs([(0, 0)], [goal])
