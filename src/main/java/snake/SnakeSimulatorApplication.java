package snake;

import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import snake.cli.Commands;

/** Starts the service, or runs a command such as {@code check} without starting it. */
@SpringBootApplication(proxyBeanMethods = false)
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
