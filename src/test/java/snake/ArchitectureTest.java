package snake;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.web.bind.annotation.RestController;

/** Says which package may use which. */
class ArchitectureTest {
    private static JavaClasses main;

    @BeforeAll
    static void importClasses() {
        main = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("snake");
    }

    @AfterAll
    static void freeTheirMemory() {
        main = null;
    }

    @ParameterizedTest(name = "{0} uses only: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            snake.game      | jakarta.validation.constraints com.fasterxml.jackson.annotation io.swagger.v3.oas.annotations
            snake.engine    | snake.game
            snake.picture   | snake.game snake.engine
            snake.format    | snake.game snake.engine tools.jackson com.fasterxml.jackson.annotation org.apache.commons.io
            snake.testcase  | snake.game snake.engine snake.format
            snake.diagnosis | snake.game snake.engine snake.format snake.testcase
            snake.i18n      | snake.game snake.format snake.diagnosis
            snake.report    | snake.game snake.engine snake.format snake.testcase snake.diagnosis snake.i18n com.fasterxml.jackson.annotation io.swagger.v3.oas.annotations
            snake.judge     | snake.game snake.testcase snake.diagnosis snake.i18n snake.report com.fasterxml.jackson.annotation
            """)
    void aPackageUsesOnlyWhatItMay(String name, String allowed) {
        String[] packages = Stream.concat(
                        Stream.of(name, "java", "org.jspecify"), Arrays.stream(allowed.split(" ", -1)))
                .map(each -> each + "..")
                .toArray(String[]::new);

        classes()
                .that()
                .resideInAPackage(name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(main);
    }

    @Test
    void theMachineryKnowsNoEndpoint() {
        noClasses()
                .that()
                .resideInAPackage("snake.web..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("snake.api..")
                .check(main);
    }

    @Test
    void onlyOnePackageKnowsTomcat() {
        noClasses()
                .that()
                .resideOutsideOfPackage("snake.web.tomcat")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.catalina..", "org.apache.coyote..", "org.apache.tomcat..")
                .check(main);
    }

    @Test
    void theSimulationServiceKnowsNothingOfTheWeb() {
        noClasses()
                .that()
                .haveSimpleName("SimulationService")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("snake.web..")
                .check(main);
    }

    @Test
    void theCommandsKnowNeitherSpringNorTheServer() {
        noClasses()
                .that()
                .resideInAPackage("snake.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta..", "snake.web..", "snake.api..")
                .check(main);
    }

    @Test
    void theServiceNeverReachesCodeThatStartsProcesses() {
        noClasses()
                .that()
                .resideInAnyPackage("snake.api..", "snake.web..")
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAPackage("snake.cli..")
                .check(main);
        noClasses()
                .that()
                .resideOutsideOfPackage("snake.cli..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(main);
    }

    @Test
    void controllersTakeAndReturnTypedValues() {
        noClasses()
                .that()
                .areAnnotatedWith(RestController.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta.servlet..", "org.apache..")
                .check(main);
    }

    @Test
    void noPackagesDependOnEachOther() {
        slices().matching("snake.(**)").should().beFreeOfCycles().check(main);
    }
}
