package snake.solver.testcase;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import snake.core.engine.Cause;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.game.Cell;
import snake.core.game.Game;
import snake.core.game.Limits;
import snake.core.game.Turn;

/**
 * Gives a generated game an ending in which a bug shows. A wrong length changes the answer only if the head just hits
 * the tail or just misses it. A bug in the code that runs after the last turn shows only if much happens then.
 */
public final class RandomEndings {
    /** A new last leg may start at any of this many final turns. */
    private static final int TURNS_TRIED = 8;

    private RandomEndings() {}

    public static Game vary(Game game, Random random) {
        Game varied = random.nextBoolean() ? withLongLastLeg(game, random) : game;
        if (random.nextInt(4) > 0) {
            varied = shortenedToTheTail(varied, random.nextInt(3) == 0, random);
        }
        return random.nextInt(4) == 0
                ? withLateTurn(varied, Engine.play(varied).endTime() + random.nextInt(5))
                : varied;
    }

    /** Returns the game with one more turn at this time, or unchanged if the contest's rules leave no room for it. */
    public static Game withLateTurn(Game game, long time) {
        Turn last = game.turn(game.turnCount() - 1);
        if (game.turnCount() == Limits.CONTEST.maxTurns() || time <= last.time() || time > Limits.CONTEST.maxTime()) {
            return game;
        }
        List<Turn> turns = new ArrayList<>(game.turns());
        turns.add(new Turn(time, last.direction()));
        return Game.of(game.boardSize(), game.apples(), turns);
    }

    /** Tries to make the snake go straight on from an earlier turn, eat on the way, and then bite itself. */
    private static Game withLongLastLeg(Game game, Random random) {
        for (int count = game.turnCount(); count > Math.max(0, game.turnCount() - TURNS_TRIED); count--) {
            Turn last = game.turn(count - 1);
            for (Turn turn :
                    List.of(last, new Turn(last.time(), last.direction().opposite()))) {
                List<Turn> turns = new ArrayList<>(game.turns().subList(0, count - 1));
                turns.add(turn);
                PlayedGame fed =
                        Engine.play(withApplesOnLastLeg(Game.of(game.boardSize(), game.apples(), turns), random));
                if (fed.cause() == Cause.BODY && fed.endTime() > turn.time() + 1) {
                    return fed.game();
                }
            }
        }
        return withApplesOnLastLeg(game, random);
    }

    private static Game withApplesOnLastLeg(Game game, Random random) {
        PlayedGame played = Engine.play(game);
        long lastTurn = game.turn(game.turnCount() - 1).time();
        List<Cell> apples = new ArrayList<>(game.apples());
        Set<Cell> taken = new HashSet<>(apples);
        for (long time = 0; time < played.endTime() && apples.size() < Limits.CONTEST.maxApples(); time++) {
            Cell head = played.stepAt(time).head();
            if (taken.add(head) && time > lastTurn && random.nextInt(3) > 0) {
                apples.add(head);
            }
        }
        return Game.of(game.boardSize(), apples, game.turns());
    }

    /** Takes eaten apples away until the bite is on the tail's last cell, or until it just misses. */
    private static Game shortenedToTheTail(Game game, boolean misses, Random random) {
        PlayedGame played = Engine.play(game);
        if (played.cause() != Cause.BODY) {
            return game;
        }
        List<Cell> body = new ArrayList<>();
        played.bodyAt(played.endTime()).forEach(body::add);
        int behindTheBite = body.size() - 1 - body.indexOf(played.outcome().collision());
        List<Cell> eaten = new ArrayList<>(
                played.mealTimes().mapToObj(time -> played.stepAt(time).head()).toList());
        Collections.shuffle(eaten, random);
        List<Cell> apples = new ArrayList<>(game.apples());
        apples.removeAll(eaten.subList(0, behindTheBite + (misses ? 1 : 0)));
        return Game.of(game.boardSize(), apples, game.turns());
    }
}
