// A right but plain solution to pinball. The tests plant mistakes in copies of it.
const fs = require("fs");
const numbers = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number).reverse();
const DOWN = [-1, 1, 0, 0], RIGHT = [0, 0, -1, 1];
const TURN = [[], [1, 3, 0, 2], [3, 0, 1, 2], [2, 0, 3, 1], [1, 2, 3, 0], [1, 0, 3, 2]];

function shoot(board, n, start, d) {
  for (let r = Math.floor(start / n), c = start % n, score = 0; ; ) {
    r += DOWN[d];
    c += RIGHT[d];
    const here = r * n + c, cell = r < 0 || c < 0 || r >= n || c >= n ? 5 : board[here];
    if (cell === -1 || (cell === 0 && here === start)) return score;
    if (cell > 5) {
      const twin = board.indexOf(cell) + board.lastIndexOf(cell) - here;
      [r, c] = [Math.floor(twin / n), twin % n];
    } else if (cell > 0) {
      d = TURN[cell][d];
      score++;
    }
  }
}

let answers = "";
for (let cases = numbers.pop(), k = 1; k <= cases; k++) {
  const n = numbers.pop(), board = numbers.splice(-n * n).reverse();
  let best = 0;
  for (let i = 0; i < 4 * n * n; i++) if (board[i >> 2] === 0) best = Math.max(best, shoot(board, n, i >> 2, i % 4));
  answers += `#${k} ${best}\n`;
}
console.log(answers);
