"""The ``daedal`` command."""

import sys

from ._daedal import run


def main() -> int:
    return run(["daedal", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
