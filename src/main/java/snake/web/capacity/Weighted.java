package snake.web.capacity;

/** A reply implements this to say how much work it is to write. {@link AdmissionAdvice} then takes a slot for it. */
public interface Weighted {
    Weight weight();
}
