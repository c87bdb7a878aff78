@echo off
rem Starts Sidestep. Honours JAVA_HOME and JAVA_OPTS.
setlocal
set "SIDESTEP_JAVA=java"
if defined JAVA_HOME set "SIDESTEP_JAVA=%JAVA_HOME%\bin\java"
"%SIDESTEP_JAVA%" -Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr %JAVA_OPTS% ^
  -cp "%~dp0..\lib\sidestep-cli.jar" sidestep.cli.Main %*
exit /b %ERRORLEVEL%
