package snake.web.binding;

import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import snake.game.Fault;
import snake.web.problem.HttpFaultCode;

/** Makes one type of record from a query, and has the validator judge it. */
final class QueryRecord<T> {

    private final Class<T> type;
    private final Constructor<T> constructor;
    private final List<QueryParameter> parameters;
    private final List<String> names;
    private final Validator validator;
    private final boolean validated;

    QueryRecord(Class<T> type, Validator validator, boolean validated) {
        this.type = type;
        this.validator = validator;
        this.validated = validated;
        constructor = BeanUtils.getResolvableConstructor(type);
        var constraints = validator.getConstraintsForClass(type);
        parameters = Stream.of(type.getRecordComponents())
                .map(component ->
                        new QueryParameter(component, constraints.getConstraintsForProperty(component.getName())))
                .toList();
        names = parameters.stream().map(QueryParameter::name).toList();
    }

    Class<T> type() {
        return type;
    }

    List<String> names() {
        return names;
    }

    void putChoicesInForce(QueryParser query) {
        for (QueryParameter parameter : parameters) {
            if (parameter.isChoice()) {
                parameter.putInForce(query);
            }
        }
    }

    /** Adds the record's faults to the query's, in the order of its components. */
    T bind(QueryParser query) {
        int earlierFaults = query.faults().size();
        @Nullable Object[] values = new Object[parameters.size()];
        Arrays.setAll(values, index -> parameters.get(index).read(query));
        T record = BeanUtils.instantiateClass(constructor, values);
        if (validated && reportViolations(record, values, query)) {
            record = BeanUtils.instantiateClass(constructor, values);
            query.faults()
                    .subList(earlierFaults, query.faults().size())
                    .sort(Comparator.comparingInt(fault -> names.indexOf(fault.parameter())));
        }
        if (record instanceof CheckedQuery checked) {
            query.faults().addAll(checked.conflicts());
        }
        return record;
    }

    /** Says whether there were any. A value that is at fault gives way to its default. */
    private boolean reportViolations(T record, @Nullable Object[] values, QueryParser query) {
        Set<ConstraintViolation<T>> violations = validator.validate(record);
        for (ConstraintViolation<T> violation : violations) {
            int index = names.indexOf(violation.getPropertyPath().toString());
            if (index < 0) {
                query.faults()
                        .add(Fault.of(HttpFaultCode.CONFLICTING_PARAMETERS, "value.invalid", violation.getMessage()));
            } else {
                parameters.get(index).report(violation, query);
                values[index] = parameters.get(index).defaultValue();
            }
        }
        return !violations.isEmpty();
    }
}
