"""Start Dice Night from a checkout."""

import multiprocessing

from game import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    try:
        raise SystemExit(main())
    except ModuleNotFoundError:
        import launch  # this Python lacks the libraries, so set them up and start again

        raise SystemExit(launch.main()) from None
