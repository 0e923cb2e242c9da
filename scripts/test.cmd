@echo off
rem Sets up whatever is missing, and runs the tests that need no Xvfb. Arguments go to pytest.
setlocal
call "%~dp0_setup.cmd" dev
if %errorlevel% neq 0 exit /b 2
cd /d "%root%"
rem The tests' own files are UTF-8.
set "PYTHONUTF8=1"
"%python%" -m pytest -q -o "testpaths=tests/rules tests/models" %*
exit /b %errorlevel%
