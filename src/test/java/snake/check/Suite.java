package snake.check;

/** Looks up standard cases. */
final class Suite {
    private Suite() {}

    static TestCase named(String name) {
        return StandardSuite.cases().stream()
                .filter(testCase -> testCase.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static Attempt attempt(String name, Long answer) {
        return new Attempt(named(name).input(), named(name).game(), answer);
    }
}
