@echo off
rem The twin of ./run for Windows.
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0third_party\run.ps1" %*
exit /b %errorlevel%
