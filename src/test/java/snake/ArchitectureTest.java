package snake;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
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

    @Test
    void theFivePackagesUseOnlyWhatTheyMay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("service endpoints")
                .definedBy(resideInAPackage("snake.api..").and(not(resideInAPackage("snake.api.solver.."))))
                .layer("solver endpoints")
                .definedBy("snake.api.solver..")
                .layer("web")
                .definedBy("snake.web..")
                .layer("core")
                .definedBy("snake.core..")
                .layer("solver")
                .definedBy("snake.solver..")
                .layer("cli")
                .definedBy("snake.cli..")
                .layer("start")
                .definedBy("snake")
                .whereLayer("service endpoints")
                .mayOnlyAccessLayers("web", "core")
                .whereLayer("solver endpoints")
                .mayOnlyAccessLayers("service endpoints", "web", "core", "solver")
                .whereLayer("web")
                .mayOnlyAccessLayers("core")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("solver")
                .mayOnlyAccessLayers("core")
                .whereLayer("cli")
                .mayOnlyAccessLayers("core", "solver")
                .ensureAllClassesAreContainedInArchitecture()
                .check(main);
    }

    @ParameterizedTest(name = "{0} uses only: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            snake.core.game        | jakarta.validation.constraints com.fasterxml.jackson.annotation io.swagger.v3.oas.annotations
            snake.core.engine      | snake.core.game
            snake.core.picture     | snake.core.game snake.core.engine
            snake.core.format      | snake.core.game snake.core.engine tools.jackson com.fasterxml.jackson.annotation org.apache.commons.io
            snake.core.i18n        | snake.core.game
            snake.solver.testcase  | snake.core.game snake.core.engine snake.core.format
            snake.solver.diagnosis | snake.core.game snake.core.engine snake.core.format snake.core.i18n snake.solver.testcase com.fasterxml.jackson.annotation io.swagger.v3.oas.annotations
            snake.solver.icpc      | snake.solver.testcase snake.solver.diagnosis.report org.apache.commons.io
            snake.solver.judge     | snake.core.game snake.core.i18n snake.solver.testcase snake.solver.diagnosis com.fasterxml.jackson.annotation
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
    void theDiagnosisLeavesWordsAndJsonToItsReport() {
        noClasses()
                .that()
                .resideInAPackage("snake.solver.diagnosis..")
                .and()
                .resideOutsideOfPackage("snake.solver.diagnosis.report")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "snake.solver.diagnosis.report", "snake.core.i18n", "com.fasterxml..", "io.swagger..")
                .check(main);
    }

    @Test
    void onlyOnePackageKnowsTomcat() {
        noClasses()
                .that()
                .resideOutsideOfPackage("snake.web.tomcat")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.catalina..", "org.apache.coyote..", "..tomcat..")
                .check(main);
    }

    @Test
    void theSimulationServiceKnowsNothingOfTheWebButItsSettings() {
        noClasses()
                .that()
                .haveSimpleName("SimulationService")
                .should()
                .dependOnClassesThat(resideInAPackage("snake.web..").and(not(resideInAPackage("snake.web.config"))))
                .check(main);
    }

    @Test
    void theCommandsDoNotKnowSpring() {
        noClasses()
                .that()
                .resideInAPackage("snake.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta..")
                .check(main);
    }

    @Test
    void onlyOnePackageStartsProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("snake.cli.check.process")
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
