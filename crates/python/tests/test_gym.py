import daedal
import daedal.gym
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

NAMES = ["daedal/Maze-v0", "daedal/Field-v0", "daedal/Coil-v0"]
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def find(squares, value):
    ((y, x),) = np.argwhere(squares == value).tolist()
    return x, y


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NAMES)
def test_gymnasium_accepts_it(name):
    check_env(gymnasium.make(name, size=6).unwrapped)


def test_the_shortest_route_earns_the_reward_at_its_last_step():
    env = gymnasium.make("daedal/Maze-v0", size=5, ends="farthest")
    squares, _ = env.reset(seed=1)
    maze = daedal.from_numpy(squares == 1, from_=find(squares, 2), to=find(squares, 3))
    actions = [STEPS.index(tuple(step)) for step in np.diff(maze.solve().route, axis=0)]
    results = [env.step(action)[1:4] for action in actions]
    assert results == [(0, False, False)] * (len(actions) - 1) + [(1, True, False)]


def test_a_game_of_coil_is_won_exactly_when_check_agrees():
    env = gymnasium.make("daedal/Coil-v0", size=4)
    env.action_space.seed(1)
    rewards = set()
    for seed in range(60):
        squares, info = env.reset(seed=seed)
        board = daedal.from_numpy(squares == 1, "coil")
        line = "x={}&y={}&path=".format(*find(squares, 2))
        is_over = False
        while not is_over:
            action = env.action_space.sample(info["action_mask"])
            _, reward, is_over, _, info = env.step(action)
            line += "URDL"[action]
        assert reward == board.check(line).valid
        rewards.add(reward)
    assert rewards == {0, 1}


@pytest.mark.parametrize("name", NAMES)
def test_the_vector_plays_as_single_environments_do_and_resets_itself(name):
    vector = gymnasium.make_vec(name, num_envs=3, size=5, max_steps=6)
    singles = [gymnasium.make(name, size=5, max_steps=6) for _ in range(3)]
    squares, info = vector.reset(seed=[1, 2, 3])
    assert np.array_equal(squares, [env.reset(seed=n + 1)[0] for n, env in enumerate(singles)])
    vector.action_space.seed(1)
    ended = np.zeros(3, bool)
    episodes = np.zeros(3, int)
    for _ in range(20):
        actions = vector.action_space.sample()
        before = squares
        could_move = info["action_mask"][range(3), actions] == 1
        squares, rewards, terminated, truncated, info = vector.step(actions)
        assert squares in vector.observation_space
        assert ((squares != before).any(axis=(1, 2)) == could_move)[~ended].all()
        for n in np.flatnonzero(episodes == 0):
            alone = singles[n].step(actions[n])
            assert (alone[0] == squares[n]).all()
            assert alone[1:4] == (rewards[n], terminated[n], truncated[n])
        ended = terminated | truncated
        episodes += ended
    assert (episodes >= 2).all()


def test_what_it_cannot_do_is_refused():
    with pytest.raises(ValueError, match="squares"):
        gymnasium.make("daedal/Maze-v0", shape="hex")
    vector = gymnasium.make_vec("daedal/Maze-v0", num_envs=2)
    vector.reset(seed=1)
    for actions in ([0, 4], [0, 256], [0, -1], [0], [0.5, 1]):
        with pytest.raises(ValueError, match="0 to 3"):
            vector.step(np.array(actions))
