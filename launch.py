"""Set up a private environment beside this file, then play, test or build. It needs only Python.

python3 launch.py [ARGUMENTS]          play, or run any of the game's commands
python3 launch.py --test [ARGUMENTS]   run the tests
python3 launch.py --bundle             build a double-click bundle in dist/
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def works(*command: object) -> bool:
    try:
        return subprocess.run(list(map(str, command)), capture_output=True).returncode == 0
    except OSError:
        return False


def make_environment() -> None:
    shutil.rmtree(VENV, ignore_errors=True)
    # Debian's Python can make an environment, but not put pip in it, until python3-venv is installed.
    if works(sys.executable, "-m", "venv", VENV) or (
        works(sys.executable, "-m", "venv", "--without-pip", VENV)
        and works(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip")
    ):
        return
    shutil.rmtree(VENV, ignore_errors=True)
    sys.exit(
        f"Dice Night could not make its environment in {VENV}.\n"
        "The folder must be writable. On Debian or Ubuntu, first run: sudo apt install python3-venv"
    )


def install(name: str) -> None:
    """Install a requirements file, unless that is done, so that only the first start needs a network."""
    wanted, stamp = (ROOT / name).read_text(), VENV / f"installed-{name}"
    if stamp.exists() and stamp.read_text() == wanted and works(PYTHON, "-c", ""):
        return
    print(f"Setting up Dice Night ({name}). This happens once, and takes a minute.", file=sys.stderr)
    if not works(PYTHON, "-m", "pip", "--version"):
        make_environment()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(ROOT / name)], stdout=sys.stderr):
        sys.exit(
            "Dice Night could not fetch its libraries. Check the internet connection and start it again."
        )
    stamp.write_text(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Dice Night needs Python 3.11 or later. Get it from python.org.")
    if Path(sys.prefix).resolve() == VENV and Path(sys.argv[0]).name == "main.py":
        sys.exit(f"A library is missing. Delete {VENV} and run launch.py again.")
    arguments = sys.argv[1:]
    tools = {"--test": ["pytest", "-q", "-n", "auto"], "--bundle": ["tools.bundle"]}
    try:
        install("requirements.txt")
        if arguments and arguments[0] in tools:
            install("requirements-dev.txt")
            return subprocess.call([str(PYTHON), "-m", *tools[arguments[0]], *arguments[1:]], cwd=ROOT)
        return subprocess.call([str(PYTHON), str(ROOT / "main.py"), *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
