// A right but plain solution to pinball. The tests plant mistakes in copies of it.
#include <algorithm>
#include <cstdio>
using namespace std;

const int DOWN[4] = {-1, 1, 0, 0}, RIGHT[4] = {0, 0, -1, 1};
const int TURN[6][4] = {{}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int board[102][102], rowSum[11], columnSum[11], n;

int shoot(int startRow, int startColumn, int d) {
    int r = startRow, c = startColumn, score = 0;
    for (int step = 0;; step++) {
        r += DOWN[d], c += RIGHT[d];
        const int cell = r < 1 || c < 1 || r > n || c > n ? 5 : board[r][c];
        if (cell == -1 || (r == startRow && c == startColumn)) return score;
        if (cell > 5) r = rowSum[cell] - r, c = columnSum[cell] - c;
        else if (cell > 0) d = TURN[cell][d], score++;
    }
}

int main() {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    for (int k = 1; k <= cases; k++) {
        if (scanf("%d", &n) != 1) return 1;
        fill_n(rowSum, 11, 0), fill_n(columnSum, 11, 0);
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) {
            if (scanf("%d", &board[r][c]) != 1) return 1;
            if (board[r][c] > 5) rowSum[board[r][c]] += r, columnSum[board[r][c]] += c;
        }
        int best = 0;
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++)
            for (int d = 0; d < 4; d++) if (board[r][c] == 0) best = max(best, shoot(r, c, d));
        printf("#%d %d\n", k, best);
    }
}
