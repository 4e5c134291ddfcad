package snake.solver.diagnosis.condition;

/**
 * A condition with the weight of the evidence for it.
 *
 * @param score the natural logarithm of its probability, but for a term that all conditions of one search share
 */
public record ScoredCondition(Condition condition, double score) {}
