<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sidestep</groupId>
    <artifactId>sidestep-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>sidestep-docs</artifactId>
  <description>The manual, and the tests that run its commands and code.</description>

  <dependencies>
    <dependency>
      <groupId>sidestep</groupId>
      <artifactId>sidestep-cli</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
