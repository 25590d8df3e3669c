"""The program that runs a Python solver on one puzzle, so that a study can time it and end it.

Its arguments are the file of the pickled function, and the caller's ``sys.path`` as JSON.
"""

import json
import os
import pickle
import sys


def main() -> None:
    sys.path[:] = json.loads(sys.argv[2])
    # Whatever the solver prints goes to standard error, and so cannot spoil its answer.
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)

    # `Puzzle.to_numpy` imports NumPy when first called, which would count as the solver's time.
    import numpy  # noqa: F401

    from daedal._puzzle import _text, parse

    with open(sys.argv[1], "rb") as file:
        solve = pickle.load(file)
    print("ready", file=answers, flush=True)
    answer = solve(parse(sys.stdin.buffer.read()))
    print("no solution" if answer is None else _text(answer), file=answers, flush=True)
    # The solver's time should not include the interpreter's shutting down.
    os._exit(0)


if __name__ == "__main__":
    main()
