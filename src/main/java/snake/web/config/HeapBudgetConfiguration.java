package snake.web.config;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class HeapBudgetConfiguration {

    @Bean
    HeapBudget heapBudget(SnakeProperties settings) {
        return HeapBudget.of(settings, Runtime.getRuntime().maxMemory());
    }
}
