package snake.load;

import java.util.List;
import java.util.concurrent.Callable;

/** The loads of docs/figures.md, each bounded in count and time. Exits with 1 if the service fails one. */
public final class Load {

    private record Phase(String name, String description, Callable<Boolean> load) {}

    private Load() {}

    /** The service's address, then the names of the loads to run; all if there are none. */
    public static void main(String[] args) throws Exception {
        Target target = Target.at(args[0]);
        List<Phase> phases = phases(target);
        List<String> known = phases.stream().map(Phase::name).toList();
        List<String> chosen = args.length > 1 ? List.of(args).subList(1, args.length) : known;
        if (!known.containsAll(chosen)) {
            System.err.println("The loads are: " + String.join(" ", known));
            System.exit(2);
        }
        boolean allHeld = true;
        for (Phase phase : phases) {
            allHeld &= !chosen.contains(phase.name()) || run(phase, target);
        }
        System.exit(allHeld ? 0 : 1);
    }

    private static List<Phase> phases(Target target) {
        HeavyClients heavy = new HeavyClients(target);
        EverydayClients everyday = new EverydayClients(target);
        SlowClients slow = new SlowClients(target);
        BurstClients burst = new BurstClients(target);
        return List.of(
                new Phase("alone", "Each largest request, alone", heavy::oneByOne),
                new Phase("heavy", "50 clients send the largest requests", heavy::everyKindIsServed),
                new Phase("post", "100 readers open a post with 5 small pictures", burst::openAPost),
                new Phase("post-again", "The same with a matching If-None-Match", burst::openAPostAgain),
                new Phase("students", "100 students run the diagnosis loop together", burst::diagnosisLoops),
                new Phase("batches", "200 batches of 32 KB at once", burst::batches),
                new Phase("traces", "200 traces of 92 KB at once", burst::traces),
                new Phase("chunked", "A batch of 32 KB beside two slow chunked uploads", burst::batchBesideSlowUploads),
                new Phase(
                        "short-trace",
                        "A short trace beside 60 clients of the longest one",
                        () -> heavy.longestTracesBeside(burst::shortTrace)),
                new Phase("classroom", "200 browsers open the page together", everyday::classroom),
                new Phase("pool", "2,000 keep-alive connections each call every 5 s", everyday::connectionPool),
                new Phase("trickle", "500 clients trickle a body", slow::trickle),
                new Phase("unread", "500 clients never read a trace", slow::neverReadATrace),
                new Phase(
                        "abort",
                        "100 clients abort at random for 3 minutes",
                        new AbortingClients(target)::abortAtRandom));
    }

    private static boolean run(Phase phase, Target target) throws Exception {
        System.out.println(phase.name() + ": " + phase.description());
        // With the load's client it would keep that one's idle connections alive into the next load.
        Bystander bystander = new Bystander(Target.at(target.base().toString())).start();
        boolean loadHeld = phase.load().call();
        boolean bystanderServed = bystander.stop();
        System.out.println(loadHeld && bystanderServed ? "  held" : "  FAILED");
        return loadHeld && bystanderServed;
    }
}
