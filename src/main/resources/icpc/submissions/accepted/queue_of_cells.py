#!/usr/bin/env python3
from collections import deque

size = int(input())
apples = set()
for _ in range(int(input())):
    row, col = map(int, input().split())
    apples.add((row, col))
turns = {}
for _ in range(int(input())):
    second, side = input().split()
    turns[int(second)] = side

body = deque([(1, 1)])
occupied = {(1, 1)}
row, col, d_row, d_col = 1, 1, 0, 1
time = 0
while True:
    time += 1
    row, col = row + d_row, col + d_col
    head = (row, col)
    if not (1 <= row <= size and 1 <= col <= size) or head in occupied:
        break
    if head in apples:
        apples.remove(head)
    else:
        occupied.discard(body.popleft())
    body.append(head)
    occupied.add(head)
    if time in turns:
        d_row, d_col = (d_col, -d_row) if turns[time] == "D" else (-d_col, d_row)
print(time)
