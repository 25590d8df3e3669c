"""Times two builds of the program on the same jobs, by turns.

Usage: python3 benches/compare.py OLD NEW [WORD...]. Words pick the jobs that hold them.
With DAEDAL_DATA set, Moving AI's scenarios are among the jobs.
"""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 15
INPUTS = [
    "maze -w 1500 -H 1500 -s 1 -o maze.txt",
    "maze -w 200 -H 200 -s 1 -o maze.png",
    "field -w 2000 -H 2000 -s 1 --density 20 --solvable -o field.txt",
    "coil -w 600 -H 600 -s 1 -o board.coil",
]
JOBS = [
    "maze -w 2000 -H 2000 -s 1 -o out.txt",
    "maze -w 1500 -H 1500 -s 1 --solve --stats -o out.txt",
    "maze -w 700 -H 700 -s 1 -A kruskal -o out.txt",
    "maze -w 200 -H 200 -s 1 -o out.png",
    "solve maze.txt -f csv",
    "solve maze.png -f csv",
    "stats field.txt",
    "coil -w 1000 -H 1000 -s 1 -o out.coil",
    "solve board.coil",
    "study harris",
    "study dataset --runs 40000",
    "book -n 60 -s 1 -o out.pdf",
]


def scenario_jobs() -> list[str]:
    if "DAEDAL_DATA" not in os.environ:
        return []
    maps = shlex.quote(str(Path(os.environ["DAEDAL_DATA"], "mazes/movingai").resolve()))
    return [
        f"solve --threads 1 --with astar --scenario {maps}/lak304d.map.scen",
        f"solve --threads 1 --scenario {maps}/maze512-32-9.map.scen",
    ]


def seconds(program: Path, job: str, folder: str) -> float:
    began = time.perf_counter()
    command = [str(program), "-q", *shlex.split(job)]
    subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def main() -> None:
    old, new = (Path(name).resolve() for name in sys.argv[1:3])
    words = sys.argv[3:]
    with tempfile.TemporaryDirectory() as folder:
        for job in INPUTS:
            seconds(old, job, folder)
        for job in JOBS + scenario_jobs():
            if words and not any(word in job for word in words):
                continue
            rounds = [(seconds(old, job, folder), seconds(new, job, folder)) for _ in range(ROUNDS)]
            before, after = map(min, zip(*rounds, strict=True))
            print(f"{before:.3f} s, {after:.3f} s, {after / before:.2f} times: {job}", flush=True)


if __name__ == "__main__":
    main()
