@echo off
rem Double-click to set up and play.
set "PYTHON=py -3"
%PYTHON% -c "" 2>nul || set "PYTHON=python"
%PYTHON% -c "" 2>nul || (
    echo Dice Night needs Python 3.11 or later. Get it from python.org.
    pause
    exit /b 1
)
%PYTHON% "%~dp0launch.py" %* || pause
