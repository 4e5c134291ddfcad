package snake.web.capacity;

/** A reply that is made only as it is written, and knows beforehand how much work that will be. */
public interface WeighedReply {

    Weight weight();
}
