@echo off
setlocal
set "PYTHON="
for %%V in (${pythons}) do if not defined PYTHON py -%%V -c "" >nul 2>&1 && set "PYTHON=py -%%V"
if not defined PYTHON python -c "" >nul 2>&1 && set "PYTHON=python"
if not defined PYTHON goto missing
%PYTHON% "%~dp0start.py" ${action} %*
pause
exit /b

:missing
echo Python is not installed. See README.en.txt or README.ru.txt in this folder.
pause
exit /b 1
