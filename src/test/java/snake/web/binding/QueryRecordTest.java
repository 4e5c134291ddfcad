package snake.web.binding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.game.Fault;

class QueryRecordTest {
    record Query(
            @Positive Integer count,
            @Size(max = 2) String name,
            @Min(1) @Max(9) Long digit) {}

    private static final Validator VALIDATOR =
            Validation.buildDefaultValidatorFactory().getValidator();
    private static final QueryRecord<Query> QUERY = new QueryRecord<>(Query.class, VALIDATOR, true);

    record Backwards(@OnlyWith("trace=true") Long from, Boolean trace) {}

    record Fraction(double share) {}

    @Test
    void aParameterMayStandBeforeTheOneThatItNeeds() {
        var backwards = new QueryRecord<>(Backwards.class, VALIDATOR, true);
        QueryParser query = new QueryParser("from=1&trace=TRUE");

        backwards.putChoicesInForce(query);

        assertThat(backwards.bind(query)).isEqualTo(new Backwards(1L, true));
    }

    @Test
    void aTypeThatNoQueryGivesIsRefusedRatherThanLeftUnbound() {
        assertThatThrownBy(() -> new QueryRecord<>(Fraction.class, VALIDATOR, true))
                .hasMessageContaining("double share");
    }

    @Test
    void anyStandardConstraintIsHeld() {
        QueryParser query = new QueryParser("digit=x&name=abc&count=0");

        assertThat(QUERY.bind(query)).isEqualTo(new Query(null, null, null));
        assertThat(query.faults())
                .extracting(fault -> fault.parameter() + " " + fault.code())
                .containsExactly("count OUT_OF_RANGE", "name UNKNOWN_VALUE", "digit NOT_AN_INTEGER");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "10", "99999999999999999999"})
    void aNumberOutOfRangeIsToldBothEnds(String digit) {
        QueryParser query = new QueryParser("digit=" + digit);

        QUERY.bind(query);

        assertThat(query.faults())
                .singleElement()
                .extracting(Fault::arguments)
                .isEqualTo(List.of("digit", digit, 1L, 9L));
    }
}
