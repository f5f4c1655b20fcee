@echo off
rem Double-click to set up and play.
setlocal
set "PYTHON="
rem The libraries come ready-made for a 64-bit Intel or AMD Python, so that kind is looked for first.
set "TEST=sys.version_info >= (3, 11) and sysconfig.get_platform() == 'win-amd64'"
call :search
set "TEST=sys.version_info >= (3, 11)"
call :search
if not defined PYTHON goto missing

%PYTHON% "%~dp0launch.py" %*
set "STATUS=%errorlevel%"
rem After a double click, keep the reason on the screen.
if errorlevel 1 if "%~1"=="" pause
exit /b %STATUS%

:missing
echo Dice Night needs Python 3.11 or later. Get it from python.org.
pause
exit /b 1

:search
call :try py.exe -3
call :try python.exe
call :try python3.exe
for /d %%F in ("%LOCALAPPDATA%\Programs\Python\Python3*" "%ProgramFiles%\Python3*") do call :try "%%~F\python.exe"
exit /b 0

:try
if defined PYTHON exit /b 0
rem A Python that will do answers 7, which no missing or broken program does.
%* -c "import sys, sysconfig; sys.exit(7 if %TEST% else 1)" >nul 2>nul
if errorlevel 7 if not errorlevel 8 set PYTHON=%*
exit /b 0
