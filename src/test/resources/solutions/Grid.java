import java.util.StringTokenizer;

/** A right solution in the style of C: fixed arrays, one grid, rows and columns from 0. */
public class Grid {
    public static void main(String[] args) throws Exception {
        System.out.println(new Grid().solve(new StringTokenizer(new String(System.in.readAllBytes()))));
    }

    public int solve(StringTokenizer in) {
        int n = Integer.parseInt(in.nextToken());
        int[][] board = new int[n][n];
        int apples = Integer.parseInt(in.nextToken());
        for (int i = 0; i < apples; i++) {
            int a = Integer.parseInt(in.nextToken()) - 1;
            int b = Integer.parseInt(in.nextToken()) - 1;
            board[a][b] = 1;
        }
        int turns = Integer.parseInt(in.nextToken());
        int[] when = new int[100];
        int[] side = new int[100];
        for (int i = 0; i < turns; i++) {
            when[i] = Integer.parseInt(in.nextToken());
            side[i] = in.nextToken().equals("D") ? 1 : 3;
        }
        int[] dr = {0, 1, 0, -1};
        int[] dc = {1, 0, -1, 0};
        int[] rows = new int[20000];
        int[] cols = new int[20000];
        int head = 0;
        int tail = 0;
        int dir = 0;
        int next = 0;
        int time = 0;
        board[0][0] = 2;
        while (true) {
            time++;
            int r = rows[head] + dr[dir];
            int c = cols[head] + dc[dir];
            if (r < 0 || c < 0 || r >= n || c >= n) break;
            if (board[r][c] == 2) break;
            boolean ate = board[r][c] == 1;
            head++;
            rows[head] = r;
            cols[head] = c;
            board[r][c] = 2;
            if (!ate) {
                board[rows[tail]][cols[tail]] = 0;
                tail++;
            }
            if (next < turns && when[next] == time) {
                dir = (dir + side[next]) % 4;
                next++;
            }
        }
        return time;
    }
}
