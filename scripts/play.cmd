@echo off
rem Sets up whatever is missing, and opens Oddboard. Arguments go to the oddboard command.
setlocal
call "%~dp0_setup.cmd"
if %errorlevel% neq 0 exit /b 2
"%root%\.venv\Scripts\oddboard.exe" %*
exit /b %errorlevel%
