// A right but plain solution to pinball. The tests plant mistakes in copies of it.
package main

import (
	"bufio"
	"fmt"
	"os"
)

var down, right = []int{-1, 1, 0, 0}, []int{0, 0, -1, 1}
var turn = [][]int{{}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}}

func shoot(board, sums []int, n, start, d int) (score int) {
	for r, c := start/n, start%n; ; {
		r, c = r+down[d], c+right[d]
		here, cell := r*n+c, 5
		if r >= 0 && c >= 0 && r < n && c < n {
			cell = board[here]
		}
		if cell == -1 || cell == 0 && here == start {
			return score
		} else if cell > 5 {
			r, c = (sums[cell]-here)/n, (sums[cell]-here)%n
		} else if cell > 0 {
			d, score = turn[cell][d], score+1
		}
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var cases, n int
	fmt.Fscan(in, &cases)
	for k := 1; k <= cases; k++ {
		fmt.Fscan(in, &n)
		board, sums, best := make([]int, n*n), make([]int, 11), 0
		for i := range board {
			if fmt.Fscan(in, &board[i]); board[i] > 5 {
				sums[board[i]] += i
			}
		}
		for i := 0; i < 4*n*n; i++ {
			if board[i/4] == 0 {
				if score := shoot(board, sums, n, i/4, i%4); score > best {
					best = score
				}
			}
		}
		fmt.Printf("#%d %d\n", k, best)
	}
}
