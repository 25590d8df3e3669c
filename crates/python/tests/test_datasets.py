import json
import multiprocessing
import os
import subprocess
import sys
import types

import daedal
import numpy as np
import pytest


def test_a_dataset_is_a_sequence_of_records_whose_ends_can_be_marked():
    data = daedal.dataset(10, size=4, ends="farthest", seed=1, mark_ends=True)
    assert len(data) == len(list(data)) == 10
    assert data[2:5]["puzzle"].shape == (3, 9, 9)
    for record, row in zip(data, data.rows, strict=True):
        assert record["start"].tolist() == [row["start_x"], row["start_y"]]
        assert record["puzzle"][row["start_y"], row["start_x"]] == 2
        assert record["puzzle"][row["goal_y"], row["goal_x"]] == 3
        assert record["solution"][row["goal_y"], row["goal_x"]] == 9
    with pytest.raises(ValueError, match="square"):
        daedal.dataset(2, shape="hex", seed=1, mark_ends=True)


def test_without_a_seed_a_dataset_repeats_and_says_so():
    with pytest.warns(UserWarning, match=r"daedal\.stream"):
        first = daedal.dataset(3)
    assert (first.puzzles == daedal.dataset(3, seed=1).puzzles).all()


def seeds(stream, batches=3):
    return [row["seed"] for _ in range(batches) for row in next(stream).rows]


def test_a_stream_never_repeats_a_seed_and_only_a_seeded_one_repeats_itself():
    drawn = seeds(daedal.stream(8, seed=4))
    assert len(set(drawn)) == 24
    assert drawn == seeds(daedal.stream(8, seed=4))
    assert seeds(daedal.stream(8)) != seeds(daedal.stream(8))
    shared = [seeds(daedal.stream(8, seed=4, worker=(index, 3))) for index in range(3)]
    assert len({seed for each in shared for seed in each}) == 72


def test_each_worker_of_a_data_loader_gets_batches_of_its_own(monkeypatch):
    drawn = []
    for index in range(2):
        info = types.SimpleNamespace(id=index, num_workers=2)
        loader = types.SimpleNamespace(get_worker_info=lambda info=info: info)
        monkeypatch.setitem(sys.modules, "torch.utils.data", loader)
        drawn += seeds(daedal.stream(8, seed=4))
    assert len(set(drawn)) == 48


@pytest.mark.skipif(sys.platform == "win32", reason="there is no fork")
def test_copies_of_a_stream_in_other_processes_differ():
    stream = daedal.stream(8, seed=4)
    next(stream)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        first, second = pool.map_async(seeds, [stream] * 2, chunksize=1).get(60)
    assert first != second


def test_hugging_face_loads_the_folder(tmp_path):
    daedal.dataset(6, tmp_path / "plain")
    daedal.dataset(6, tmp_path / "split", splits={"train": 4, "held-out": 2})
    script = """
from datasets import load_dataset
assert load_dataset("plain")["train"][0]["puzzle"].startswith("#S#")
assert load_dataset("split").num_rows == {"train": 4, "held_out": 2}
"""
    offline = {**os.environ, "HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "cache")}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=offline, check=True)


def test_maze_dataset_reads_our_tokens_back_to_the_same_mazes(tmp_path):
    theirs = pytest.importorskip("maze_dataset")
    from maze_dataset.tokenization import MazeTokenizer, TokenizationMode

    daedal.study("maze-dataset", runs=40, size=6, braid=0.3, output=tmp_path)
    tokenizer = MazeTokenizer(
        tokenization_mode=TokenizationMode.AOTP_UT_rasterized, max_grid_size=6
    )
    lines = (tmp_path / "train-tokens.txt").read_text().splitlines()
    for line, pixels in zip(lines, np.load(tmp_path / "train-pixels.npy"), strict=True):
        maze = theirs.SolvedMaze.from_tokens(line.split(), tokenizer)
        assert (maze.as_pixels() == pixels).all()
    vocabulary = (tmp_path / "maze-dataset-vocabulary.json").read_text()
    assert json.loads(vocabulary) == tokenizer.token_arr
