@echo off
rem Makes a double click on a .game file open it in this folder's Oddboard, for this user only.
setlocal
set "classes=HKCU\Software\Classes"
set "program=%~dp0Oddboard.exe"
reg add "%classes%\Oddboard.Game" /ve /d "Oddboard game" /f >nul
reg add "%classes%\Oddboard.Game\DefaultIcon" /ve /d "%program%,0" /f >nul
reg add "%classes%\Oddboard.Game\shell\open\command" /ve /d "\"%program%\" \"%%1\"" /f >nul
reg add "%classes%\.game" /ve /d "Oddboard.Game" /f >nul
if %errorlevel% equ 0 echo A .game file now opens in Oddboard. If you move this folder, run this again.
pause
