package snake.web.capacity;

/** A reply that says how much work it is to write. {@link AdmissionAdvice} makes it wait for a slot of that weight. */
public interface Weighted {
    Weight weight();
}
