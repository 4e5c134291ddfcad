from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))

snake, taken = deque([(1, 1)]), {(1, 1)}
row, col, d_row, d_col, time = 1, 1, 0, 1, 0
while True:
    time += 1
    row, col = row + d_row, col + d_col
    if not (1 <= row <= n and 1 <= col <= n) or (row, col) in taken:
        break
    snake.append((row, col))
    taken.add((row, col))
    if (row, col) in apples:
        apples.remove((row, col))
    else:
        taken.discard(snake.popleft())
    if turns.get(str(time)) == "D":
        d_row, d_col = d_col, -d_row
    elif turns.get(str(time)) == "L":
        d_row, d_col = -d_col, d_row
print(time)
