package snake;

import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;
import snake.cli.Commands;

/** Starts the service, or runs a command such as {@code check} without starting it. */
@SpringBootApplication(
        scanBasePackages = {"snake.api.simulation", "snake.api.batch", "snake.api.picture", "snake.web"},
        proxyBeanMethods = false)
@Import(SolverToolsConfiguration.class)
@ConfigurationPropertiesScan
public class SnakeSimulatorApplication {
    public static void main(String[] args) {
        List<String> arguments = List.of(args);
        if (Commands.areServerSettings(arguments)) {
            SpringApplication.run(SnakeSimulatorApplication.class, args);
        } else {
            System.exit(Commands.run(arguments));
        }
    }
}
