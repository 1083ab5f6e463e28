"""A right but plain solution to pinball. The tests plant mistakes in copies of it."""

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
TURNS = [[], [1, 3, 0, 2], [3, 0, 1, 2], [2, 0, 3, 1], [1, 2, 3, 0], [1, 0, 3, 2]]


def shoot(board, twins, start, d):
    (r, c), n, score = start, len(board), 0
    while True:
        r, c = r + STEPS[d][0], c + STEPS[d][1]
        cell = board[r][c] if 0 <= r < n and 0 <= c < n else 5
        if cell == -1 or (r, c) == start:
            return score
        if cell > 5:
            r, c = next(place for place in twins[cell] if place != (r, c))
        elif cell > 0:
            d, score = TURNS[cell][d], score + 1


for case in range(1, int(input()) + 1):
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    places = {cell: [] for cell in range(-1, 11)}
    for r in range(n):
        for c in range(n):
            places[board[r][c]].append((r, c))
    scores = [shoot(board, places, start, d) for start in places[0] for d in range(4)]
    print(f"#{case} {max(scores, default=0)}")
