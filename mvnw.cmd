@echo off
rem Runs Maven: the installed one if it is 3.8.7 or later, or else the one in .mvn\wrapper\maven-wrapper.properties,
rem downloaded once. MVNW_DISTRIBUTION_URL names a mirror of that zip, and MAVEN_OPTS can name a proxy.
setlocal

set "MVNW_VERSION=0"
for /f "tokens=1-5 delims=.- " %%a in ('mvn --batch-mode --version 2^>nul') do (
    if "%%a %%b"=="Apache Maven" set /a "MVNW_VERSION=%%c * 10000 + %%d * 100 + %%e"
)
if %MVNW_VERSION% geq 30807 goto installed

set "MVNW_WRAPPER=%~dp0.mvn\wrapper"
for /f "usebackq tokens=1,* delims==" %%a in ("%MVNW_WRAPPER%\maven-wrapper.properties") do (
    if "%%a"=="distributionSha256Sum" set "MVNW_SUM=%%b"
)
if not defined MAVEN_USER_HOME set "MAVEN_USER_HOME=%USERPROFILE%\.m2"
set "MVNW_HOME=%MAVEN_USER_HOME%\wrapper\dists\%MVNW_SUM%"
set "MVNW_MAVEN=%MVNW_HOME%\bin\mvn.cmd"
if exist "%MVNW_MAVEN%" goto downloaded

set "MVNW_JAVA=java"
if defined JAVA_HOME set "MVNW_JAVA=%JAVA_HOME%\bin\java"
"%MVNW_JAVA%" %MAVEN_OPTS% "%MVNW_WRAPPER%\InstallMaven.java" "%MVNW_WRAPPER%\maven-wrapper.properties" "%MVNW_HOME%"
if not "%ERRORLEVEL%"=="0" exit /b 1

:downloaded
call "%MVNW_MAVEN%" %*
exit /b %ERRORLEVEL%

:installed
call mvn %*
exit /b %ERRORLEVEL%
