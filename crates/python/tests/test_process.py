"""The package in a process that forks, as data loaders do, or that has little memory."""

import multiprocessing
import subprocess
import sys

import daedal
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and address limits")


def parallel_work(seed):
    """Calls that use threads: long ones, and short ones."""
    board = daedal.coil(30, 20, seed=seed)
    rows = daedal.study("search", runs=4, seed=seed)
    records = daedal.dataset(4, size=4, seed=seed)
    steps = [row["steps"] for row in rows]
    return board, board.stats(), board.solve().status, steps, records.puzzles.tobytes()


def work_and_fork_again(seed, results):
    parallel_work(seed)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        results.put(pool.apply_async(parallel_work, [seed]).get(60))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_forked_children_and_their_children_can_work_after_the_parent_has():
    expected = [parallel_work(seed) for seed in range(4)]
    forking = multiprocessing.get_context("fork")
    with forking.Pool(2) as pool:
        assert pool.map_async(parallel_work, range(4)).get(60) == expected

    results = forking.Queue()
    child = forking.Process(target=work_and_fork_again, args=(1, results))
    child.start()
    try:
        assert results.get(timeout=60) == expected[1]
    finally:
        child.join(5)
        child.kill()


def test_a_puzzle_too_large_for_memory_is_a_memory_error():
    script = """
import resource, daedal
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
for make in (daedal.maze, daedal.coil):
    try:
        make(30000, 30000)
    except MemoryError:
        print("refused")
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout.split() == ["refused", "refused"], run.stderr
