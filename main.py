"""Start Dice Night from a checkout."""

from game import main

if __name__ == "__main__":
    raise SystemExit(main())
