/* A right solution that is both C and C++. */
#include <stdio.h>
#include <stdlib.h>

int apple[101][101];
int entered[101][101];
char turn[10001];

int main(void) {
    int n, count, row, col, time;
    scanf("%d %d", &n, &count);
    while (count-- > 0) {
        scanf("%d %d", &row, &col);
        apple[row][col] = 1;
    }
    scanf("%d", &count);
    while (count-- > 0) {
        scanf("%d", &time);
        scanf(" %c", &turn[time]);
    }
    int down = 0, right = 1, length = 1;
    row = col = 1;
    entered[1][1] = 1;
    for (time = 1;; time++) {
        row += down;
        col += right;
        if (row < 1 || col < 1 || row > n || col > n) break;
        if (entered[row][col] > 0 && entered[row][col] > time - length) break;
        entered[row][col] = time + 1;
        length += apple[row][col];
        apple[row][col] = 0;
        if (turn[time]) {
            int side = turn[time] == 'L' ? -1 : 1, wasDown = down;
            down = right * side;
            right = -wasDown * side;
        }
    }
    printf("%d\n", time);
    return 0;
}
