"""Build a bundle for this system that needs no Python. Run: python3 launch.py --bundle"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
DATA = ("sprites", "sounds", "levels", "game/locale", "game/games/go_nuts/odds/tables")


def main() -> None:
    name = "dice-night" if sys.platform == "linux" else "Dice Night"
    options = [f"--name={name}", "--windowed", "--noconfirm", "--log-level=WARN", f"--specpath={BUILD}"]
    options += [
        f"--distpath={DIST}",
        f"--workpath={BUILD}",
        "--collect-submodules=game",
        "--exclude-module=tkinter",
    ]
    options += [f"--add-data={ROOT / folder}{os.pathsep}{folder}" for folder in DATA]
    if sys.platform != "linux":
        options.append(f"--icon={ROOT / 'sprites' / 'icon.png'}")
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, "main.py"], cwd=ROOT, check=True)
    archive = DIST / f"dice-night-{platform.system().lower()}-{platform.machine().lower()}"
    folder = f"{name}.app" if sys.platform == "darwin" else name
    if sys.platform != "darwin":
        shutil.copy(ROOT / "LICENSE", DIST / folder)
    if sys.platform == "linux":
        shutil.copytree(ROOT / "packaging", DIST / folder, dirs_exist_ok=True)
        shutil.copy(ROOT / "sprites" / "icon.png", DIST / folder / "dice-night.png")
    # Only tar keeps the links and modes that the other two systems need.
    print(shutil.make_archive(str(archive), "zip" if sys.platform == "win32" else "gztar", DIST, folder))


if __name__ == "__main__":
    main()
