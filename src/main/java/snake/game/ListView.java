package snake.game;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A read-only list whose elements are made when asked for, so that 100,000 apples can stay in two arrays. */
public final class ListView<T> extends AbstractList<T> implements RandomAccess {
    private static final int MOST_PRINTED = 100;

    private final int size;
    private final IntFunction<T> element;

    private ListView(int size, IntFunction<T> element) {
        this.size = size;
        this.element = element;
    }

    public static <T> List<T> of(int size, IntFunction<T> element) {
        return new ListView<>(size, element);
    }

    public static <S, T> List<T> mapping(List<S> source, Function<S, T> mapper) {
        return of(source.size(), index -> mapper.apply(source.get(index)));
    }

    @Override
    public T get(int index) {
        return element.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }

    /** Cut short, because Spring's validation error prints the rejected list once for each fault in it. */
    @Override
    public String toString() {
        return size <= MOST_PRINTED
                ? super.toString()
                : subList(0, MOST_PRINTED) + " and " + (size - MOST_PRINTED) + " more";
    }
}
