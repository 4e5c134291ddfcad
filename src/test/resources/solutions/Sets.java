import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.StringTokenizer;

/** A right solution with collections: no grid, turns looked up by their second, rows and columns from 1. */
public class Sets {
    public static void main(String[] args) throws Exception {
        System.out.println(new Sets().solve(new StringTokenizer(new String(System.in.readAllBytes()))));
    }

    public int solve(StringTokenizer in) {
        int n = Integer.parseInt(in.nextToken());
        HashSet<Integer> apples = new HashSet<>();
        for (int left = Integer.parseInt(in.nextToken()); left > 0; left--) {
            int a = Integer.parseInt(in.nextToken());
            int b = Integer.parseInt(in.nextToken());
            apples.add(a * 1000 + b);
        }
        int[] turnAt = new int[10001];
        for (int left = Integer.parseInt(in.nextToken()); left > 0; left--) {
            int second = Integer.parseInt(in.nextToken());
            turnAt[second] = in.nextToken().equals("L") ? -1 : 1;
        }
        ArrayDeque<Integer> body = new ArrayDeque<>();
        int row = 1;
        int col = 1;
        int down = 0;
        int right = 1;
        int time = 0;
        body.addLast(row * 1000 + col);
        while (true) {
            time++;
            row += down;
            col += right;
            int cell = row * 1000 + col;
            if (row < 1 || col < 1 || row > n || col > n) break;
            if (body.contains(cell)) break;
            body.addLast(cell);
            if (!apples.remove(cell)) body.removeFirst();
            int turn = turnAt[time];
            if (turn != 0) {
                int wasDown = down;
                down = right * turn;
                right = -wasDown * turn;
            }
        }
        return time;
    }
}
