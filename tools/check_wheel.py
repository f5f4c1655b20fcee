"""Check a wheel and play its installed command. Run: python -m tools.check_wheel WHEEL COMMAND"""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_FOLDERS = {"game": "", "sprites": "sprites/", "sounds": "sounds/", "levels": "levels/"}


def main(wheel: str, command: str) -> None:
    names = set(zipfile.ZipFile(wheel).namelist())
    if strays := [name for name in names if not name.startswith(("dice_night/", "dice_night-"))]:
        sys.exit(f"The wheel puts files outside dice_night: {strays}")
    wanted = {
        f"dice_night/{inside}{path.relative_to(ROOT / folder).as_posix()}"
        for folder, inside in _FOLDERS.items()
        for path in (ROOT / folder).rglob("*.*")
        if path.suffix not in (".pyc", ".po")
    }
    if missing := wanted - names:
        sys.exit(f"The wheel lacks {sorted(missing)}")
    with tempfile.TemporaryDirectory() as elsewhere:
        environment = os.environ | {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "DICE_NIGHT_HOME": elsewhere,
        }
        for game in ("go-nuts", "kerfuffle"):
            play = [
                command,
                "play",
                "--game",
                game,
                "--seats",
                "expert,easy",
                "--seed",
                "1",
                "--speed",
                "100",
            ]
            output = subprocess.check_output(
                [*play, "--exit-at-end"], cwd=elsewhere, env=environment, timeout=90
            )
            print(f"The installed {game} played {json.loads(output.splitlines()[-1])['turns']} turns.")


if __name__ == "__main__":
    main(*sys.argv[1:])
