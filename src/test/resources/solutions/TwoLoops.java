import java.util.ArrayDeque;
import java.util.StringTokenizer;

/** A right solution with one loop for up to the last turn, and a second for after it. */
public class TwoLoops {
    public static void main(String[] args) throws Exception {
        System.out.println(new TwoLoops().solve(new StringTokenizer(new String(System.in.readAllBytes()))));
    }

    public int solve(StringTokenizer in) {
        int n = Integer.parseInt(in.nextToken());
        int[][] board = new int[n + 1][n + 1];
        for (int left = Integer.parseInt(in.nextToken()); left > 0; left--) {
            board[Integer.parseInt(in.nextToken())][Integer.parseInt(in.nextToken())] = 1;
        }
        int[] dr = {0, 1, 0, -1};
        int[] dc = {1, 0, -1, 0};
        ArrayDeque<int[]> body = new ArrayDeque<>();
        body.add(new int[] {1, 1});
        board[1][1] = 2;
        int r = 1;
        int c = 1;
        int dir = 0;
        int time = 0;
        for (int left = Integer.parseInt(in.nextToken()); left > 0; left--) {
            int due = Integer.parseInt(in.nextToken());
            while (time < due) {
                time++;
                r += dr[dir];
                c += dc[dir];
                if (r < 1 || c < 1 || r > n || c > n || board[r][c] == 2) return time;
                if (board[r][c] != 1) {
                    int[] tail = body.remove();
                    board[tail[0]][tail[1]] = 0;
                }
                board[r][c] = 2;
                body.add(new int[] {r, c});
            }
            dir = (dir + (in.nextToken().equals("D") ? 1 : 3)) % 4;
        }
        while (true) {
            time++;
            r += dr[dir];
            c += dc[dir];
            if (Math.min(r, c) < 1 || Math.max(r, c) > n) return time;
            if (board[r][c] == 2) return time;
            boolean eats = board[r][c] == 1;
            if (!eats) {
                int[] last = body.remove();
                board[last[0]][last[1]] = 0;
            }
            body.add(new int[] {r, c});
            board[r][c] = 2;
        }
    }
}
