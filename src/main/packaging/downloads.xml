<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes the two files that the page links to. Maven runs this once the classes are compiled. -->
<project default="notices">
  <property name="classes" location="${project.build.outputDirectory}"/>
  <property name="work" location="${project.build.directory}/checker"/>

  <path id="checker.libraries">
    <pathelement location="${com.fasterxml.jackson.core:jackson-annotations:jar}"/>
    <pathelement location="${com.github.albfernandez:juniversalchardet:jar}"/>
    <pathelement location="${commons-io:commons-io:jar}"/>
    <pathelement location="${info.picocli:picocli:jar}"/>
    <pathelement location="${org.jsoup:jsoup:jar}"/>
    <pathelement location="${tools.jackson.core:jackson-core:jar}"/>
    <pathelement location="${tools.jackson.core:jackson-databind:jar}"/>
  </path>

  <!-- The commands and their libraries, without Spring or the page. -->
  <target name="checker">
    <delete dir="${work}"/>
    <unzip dest="${work}">
      <path refid="checker.libraries"/>
      <patternset>
        <exclude name="module-info.class"/>
        <exclude name="META-INF/*"/>
        <exclude name="META-INF/versions/**"/>
      </patternset>
    </unzip>
    <concat destfile="${work}/META-INF/notices.txt" encoding="UTF-8" fixlastline="true">
      <file file="${basedir}/src/main/packaging/checker-notices.txt"/>
      <restrict>
        <archives>
          <zips>
            <path refid="checker.libraries"/>
          </zips>
        </archives>
        <name regex="META-INF/(jsoup/)?[^/]*(LICENSE|NOTICE|license)[^/]*"/>
      </restrict>
    </concat>
    <javac srcdir="${basedir}/src/main/java" includes="snake/cli/CheckerMain.java" sourcepath="" destdir="${work}"
           classpath="${classes}" release="8" encoding="UTF-8" includeantruntime="false">
      <compilerarg line="-nowarn -Xlint:none -proc:none"/>
    </javac>
    <jar destfile="${classes}/static/snake-checker.jar" duplicate="preserve" filesonly="true">
      <manifest>
        <attribute name="Main-Class" value="snake.cli.CheckerMain"/>
        <attribute name="Implementation-Version" value="${project.version}"/>
      </manifest>
      <fileset dir="${work}"/>
      <fileset dir="${classes}" includes="snake/core/** snake/solver/** snake/cli/** messages/** toolchain/** icpc/**"/>
    </jar>
  </target>

  <!-- The licences of all that a browser is sent. pack.js has written those of the runtimes, if there are any. -->
  <target name="notices" depends="checker">
    <concat destfile="${classes}/static/notices.txt" encoding="UTF-8" fixlastline="true">
      <file file="${basedir}/src/main/packaging/page-notices.txt"/>
      <zipfileset src="${org.webjars.npm:ace-builds:jar}" includes="**/LICENSE"/>
      <zipfileset src="${org.webjars:swagger-ui:jar}" includes="**/swagger-ui-bundle.js.LICENSE.txt"/>
      <file file="${work}/META-INF/notices.txt"/>
      <fileset dir="${classes}" includes="runtimes/notices.txt"/>
    </concat>
  </target>
</project>
