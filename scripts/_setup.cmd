@echo off
rem Called by the other scripts, with the extras to install: makes .venv, and fills it.
for %%i in ("%~dp0..") do set "root=%%~fi"
set "python=%root%\.venv\Scripts\python.exe"
set "suits=%root%\scripts\_suits.py"
set "stamp=%root%\.venv\installed-%1"

if not exist "%root%\.venv\Scripts\pip.exe" goto find
"%python%" "%suits%" 2>nul
if %errorlevel% equ 0 goto install

:find
set "found="
for %%p in ("python" "py -3.14" "py -3.13" "py -3.12" "py -3.11") do call :try %%p
if defined found goto make
rem Where there is no Python, Windows may still have a `python` that only leads to its shop.
python -c "" >nul 2>nul
if %errorlevel% neq 0 echo oddboard: Python 3.11 to 3.14 is needed: get it from python.org>&2
if %errorlevel% equ 0 python "%suits%"
exit /b 2

:try
if defined found exit /b
%~1 "%suits%" >nul 2>nul
if %errorlevel% equ 0 set "found=%~1"
exit /b

:make
%found% -m venv --clear "%root%\.venv"
if %errorlevel% neq 0 exit /b 2

:install
rem This does nothing unless pyproject.toml has changed since it last did.
"%python%" -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:]))" "%root%\pyproject.toml" "%stamp%" 2>nul
if %errorlevel% equ 0 exit /b 0
echo Installing Oddboard into .venv>&2
set "wanted=%root%"
if not "%1"=="" set "wanted=%root%[%1]"
"%python%" -m pip install --quiet --disable-pip-version-check --editable "%wanted%"
if %errorlevel% neq 0 exit /b 2
copy /y "%root%\pyproject.toml" "%stamp%" >nul
exit /b 0
