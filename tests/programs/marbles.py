"""A right but plain solution to marbles. The tests plant mistakes in copies of it."""

from itertools import groupby

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]

spiral = []
r = c = n // 2
for leg in range(2 * n - 1):
    down, right = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + down, c + right
        spiral.append((r, c))


def runs():
    line = [board[r][c] for r, c in spiral if board[r][c]]
    return [list(run) for _, run in groupby(line)]


def refill(line):
    for index, (r, c) in enumerate(spiral):
        board[r][c] = line[index] if index < len(line) else 0


score = 0
for _ in range(m):
    d, s = map(int, input().split())
    down, right = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    for k in range(1, s + 1):
        board[n // 2 + k * down][n // 2 + k * right] = 0
    while long := [run for run in runs() if len(run) >= 4]:
        score += sum(map(sum, long))
        refill([marble for run in runs() if len(run) < 4 for marble in run])
    refill([marble for run in runs() for marble in (len(run), run[0])])
print(score)
