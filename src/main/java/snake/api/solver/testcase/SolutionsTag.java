package snake.api.solver.testcase;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.tags.Tag;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Describes the solver's calls. If the controller did so, springdoc would list them before the service's calls. */
@Component
class SolutionsTag implements OpenApiCustomizer {
    @Override
    public void customise(OpenAPI api) {
        api.addTagsItem(new Tag().name("Solutions").description("""
                Test a program that solves the problem, and learn why it is wrong. The test suite and seeded output may \
                change between releases, and new mistake ids may appear."""));
    }
}
