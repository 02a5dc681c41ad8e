@echo off
setlocal
rem Another Python on this computer must not be mixed into ours.
set PYTHONHOME=
set PYTHONPATH=
set PYTHONNOUSERSITE=1
if not exist "%~dp0program\python.exe" goto packed
if "%~1"=="" goto desk
rem A game's folder that was dropped on this file.
if "%~1"=="%~f1" goto desk
"%~dp0program\python.exe" -P -m larpbadge %*
exit /b %errorlevel%

:desk
title larpbadge
chcp 65001 >nul
echo Starting larpbadge ${version}. The first time may take a minute.
echo Запускаю larpbadge. В первый раз это может занять минуту.
"%~dp0program\python.exe" -P -m larpbadge desk %*
if errorlevel 1 pause
exit /b

:packed
chcp 65001 >nul
echo Unpack the zip first: right-click it and choose "Extract All".
echo Сначала распакуйте архив: щёлкните по нему правой кнопкой и выберите "Извлечь все".
pause
exit /b 1
