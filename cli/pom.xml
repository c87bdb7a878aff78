<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sidestep</groupId>
    <artifactId>sidestep-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>sidestep-cli</artifactId>
  <description>The sidestep command: parses, wires and prints.</description>

  <dependencies>
    <dependency>
      <groupId>sidestep</groupId>
      <artifactId>sidestep-core</artifactId>
    </dependency>
    <dependency>
      <groupId>sidestep</groupId>
      <artifactId>sidestep-benchmarks</artifactId>
    </dependency>
    <dependency>
      <groupId>sidestep</groupId>
      <artifactId>sidestep-strategies</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.google.dagger</groupId>
      <artifactId>dagger</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.google.dagger</groupId>
              <artifactId>dagger-compiler</artifactId>
              <version>${dagger.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
