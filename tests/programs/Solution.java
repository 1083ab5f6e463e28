// A right but plain solution to pinball. The tests plant mistakes in copies of it.
import java.util.Scanner;

public class Solution {
    static final int[] DOWN = {-1, 1, 0, 0}, RIGHT = {0, 0, -1, 1};
    static final int[][] TURN = {{}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
    static int[][] board;
    static int[] rowSum, columnSum;

    static int shoot(int startRow, int startColumn, int d) {
        int r = startRow, c = startColumn, n = board.length, score = 0;
        while (true) {
            r += DOWN[d];
            c += RIGHT[d];
            int cell = r < 0 || c < 0 || r >= n || c >= n ? 5 : board[r][c];
            if (cell == -1 || (r == startRow && c == startColumn)) return score;
            if (cell > 5) {
                r = rowSum[cell] - r;
                c = columnSum[cell] - c;
            } else if (cell > 0) {
                d = TURN[cell][d];
                score++;
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(), k = 1; k <= cases; k++) {
            int n = in.nextInt(), best = 0;
            board = new int[n][n];
            rowSum = new int[11];
            columnSum = new int[11];
            for (int i = 0; i < n * n; i++) {
                int cell = board[i / n][i % n] = in.nextInt();
                if (cell > 5) {
                    rowSum[cell] += i / n;
                    columnSum[cell] += i % n;
                }
            }
            for (int i = 0; i < 4 * n * n; i++) {
                if (board[i / 4 / n][i / 4 % n] == 0) best = Math.max(best, shoot(i / 4 / n, i / 4 % n, i % 4));
            }
            System.out.println("#" + k + " " + best);
        }
    }
}
