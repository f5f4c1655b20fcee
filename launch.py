"""Set up a private environment beside this file, then play, test or build. It needs only Python.

python3 launch.py [ARGUMENTS]          play, or run any of the game's commands
python3 launch.py --test [ARGUMENTS]   run the tests
python3 launch.py --bundle             build an installer or bundle in dist/
python3 launch.py --set-up             only fetch the libraries
"""

import sys

try:
    import os
    import re
    import shutil
    import subprocess
    import sysconfig
    from contextlib import suppress
    from pathlib import Path
except KeyboardInterrupt:
    sys.exit(130)

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OFFLINE = re.compile(r"Retrying|Connection\w*Error|ProxyError|SSLError|timed out|Could not fetch URL")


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


def unsuitable_python(platform: str, pip_said: str) -> str:
    """Why this Python will never get the libraries, or nothing if the trouble lies elsewhere."""
    if kind := {"win32": "32-bit", "win-arm64": "ARM"}.get(platform):
        return (
            f"Dice Night's libraries are not made for this {kind} Python.\n"
            'Get the "Windows installer (64-bit)" from python.org. It runs on ARM laptops too.'
        )
    if "No matching distribution" in pip_said and not OFFLINE.search(pip_said):
        return (
            f"Dice Night's libraries are not made for Python {sys.version.split()[0]} on {platform}.\n"
            "Get Python 3.12 from python.org, and run launch.py with it once."
        )
    return ""


def install(name: str) -> None:
    """Install a requirements file, unless that is done, so that only the first start needs a network."""
    wanted, stamp = (ROOT / name).read_text(), VENV / f"installed-{name}"
    if stamp.exists() and stamp.read_text() == wanted and works(PYTHON, "-c", ""):
        return
    with suppress(OSError):
        print(f"Setting up Dice Night ({name}). This happens once, and takes a minute.", file=sys.stderr)
    # An environment that never got its libraries may come from a Python that cannot have them.
    if not (any(VENV.glob("installed-*")) and works(PYTHON, "-m", "pip", "--version")):
        make_environment()
    pip = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--only-binary=:all:",
    ]
    done = subprocess.run([*pip, "-r", str(ROOT / name)], capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = "Check the internet connection and start it again."
        if not OFFLINE.search(done.stderr):
            cause = done.stderr.strip().rpartition("\n")[2]
        unsuitable = unsuitable_python(sysconfig.get_platform(), done.stderr)
        sys.exit(unsuitable or f"Dice Night could not fetch its libraries. {cause}")
    stamp.write_text(wanted)


def hand_over(*arguments: str) -> int:
    """Run the environment's Python, and let it answer Ctrl-C in its own time."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    child = subprocess.Popen(command)
    while True:
        with suppress(KeyboardInterrupt):
            return child.wait()


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Dice Night needs Python 3.11 or later. Get it from python.org.")
    if Path(sys.prefix).resolve() == VENV and Path(sys.argv[0]).name == "main.py":
        sys.exit(f"A library is missing. Delete {VENV} and run launch.py again.")
    arguments = sys.argv[1:]
    tools = {"--test": ["pytest", "-q", "-n", "auto"], "--bundle": ["tools.bundle"]}
    try:
        install("requirements.txt")
        if arguments == ["--set-up"]:
            return 0
        if arguments and arguments[0] in tools:
            install("requirements-dev.txt")
            os.chdir(ROOT)
            return hand_over("-m", *tools[arguments[0]], *arguments[1:])
        return hand_over(str(ROOT / "main.py"), *arguments)
    except OSError as error:
        sys.exit(f"Dice Night could not be set up: {error}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
