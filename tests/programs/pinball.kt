// A right but plain solution to pinball. The tests plant mistakes in copies of it.
val DOWN = intArrayOf(-1, 1, 0, 0)
val RIGHT = intArrayOf(0, 0, -1, 1)
val TURN = listOf("", "1302", "3012", "2031", "1230", "1032")

fun shoot(board: IntArray, n: Int, start: Int, way: Int): Int {
    var (r, c, d) = Triple(start / n, start % n, way)
    var score = 0
    while (true) {
        r += DOWN[d]
        c += RIGHT[d]
        val here = r * n + c
        val cell = if (r < 0 || c < 0 || r >= n || c >= n) 5 else board[here]
        if (cell == -1 || cell == 0 && here == start) return score
        if (cell > 5) {
            val twin = board.indexOf(cell) + board.lastIndexOf(cell) - here
            r = twin / n
            c = twin % n
        } else if (cell > 0) {
            d = TURN[cell][d] - '0'
            score++
        }
    }
}

fun main() {
    val words = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    for (k in 1..words.nextToken().toInt()) {
        val n = words.nextToken().toInt()
        val board = IntArray(n * n) { words.nextToken().toInt() }
        var best = 0
        for (i in 0 until 4 * n * n) if (board[i / 4] == 0) best = maxOf(best, shoot(board, n, i / 4, i % 4))
        println("#$k $best")
    }
}
