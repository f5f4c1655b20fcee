"""Start Dice Night from a checkout, or inside a bundle."""

import sys


def start() -> int:
    from game import main

    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    try:
        return main()
    except ModuleNotFoundError:
        import launch  # this Python lacks the libraries, so set them up and start again

        return launch.main()


if __name__ == "__main__":
    try:
        sys.exit(start())
    except KeyboardInterrupt:
        sys.exit(130)
