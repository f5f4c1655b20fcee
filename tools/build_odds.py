"""Rebuild the Go Nuts tables in game/go_nuts/tables: python tools/build_odds.py"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.games.go_nuts.odds.tables import rebuild


def main() -> None:
    for path, residual in rebuild():
        about = "" if residual is None else f", residual {residual:.1e}"
        print(f"{path.name}: {path.stat().st_size // 1000} kB{about}")


if __name__ == "__main__":
    main()
