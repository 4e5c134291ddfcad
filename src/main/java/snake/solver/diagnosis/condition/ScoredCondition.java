package snake.solver.diagnosis.condition;

/**
 * Pairs a condition with the weight of the evidence for it.
 *
 * @param score the natural logarithm of the condition's probability, plus a constant that one search's scores share
 */
public record ScoredCondition(Condition condition, double score) {}
