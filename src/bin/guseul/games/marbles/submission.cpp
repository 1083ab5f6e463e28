#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

// In the tower game, struck marbles score too, and the directions have other numbers.
constexpr bool TOWER = false;

using Cell = unsigned char;
constexpr Cell GAP = 0;
constexpr Cell WALL = 4;  // cell 0 of the line; it equals no marble, so looking inward stops there

// A run of `length` marbles, and the end of the gap behind it.
struct Run {
    int start, length, gapEnd;
};

int readNumber() {
    int c = std::getchar();
    while (c != EOF && (c < '0' || c > '9')) c = std::getchar();
    int value = 0;
    for (; c >= '0' && c <= '9'; c = std::getchar()) value = 10 * value + (c - '0');
    return value;
}

class Game {
public:
    explicit Game(int size) : capacity(size * size - 1), line(capacity + 4), spare(capacity + 4) {
        std::vector<Cell> board(size * size);
        std::generate(board.begin(), board.end(), readNumber);
        line[0] = spare[0] = WALL;
        const int steps[4] = {-1, size, 1, -size};
        for (int leg = 0, at = capacity / 2; end <= capacity; leg++) {
            for (int step = 0; step <= leg / 2 && end <= capacity; step++) {
                at += steps[leg % 4];
                line[end++] = board[at];
            }
        }
    }

    // Ring k ends on cell 4k^2+4k. The struck cell lies `back` times k before that.
    void strike(int back, int reach) {
        for (int ring = 1; ring <= reach; ring++) {
            const int at = ring * (4 * ring + 4 - back);
            if (at >= end) break;
            if (TOWER) score += line[at];
            line[at] = GAP;
            queue.push_back({at, 0, at + 1});
        }
    }

    // Only the first board can have gaps and long runs just anywhere.
    void rollAndScan() {
        const int kept = static_cast<int>(std::remove(&line[1], &line[end], GAP) - &line[0]);
        endAt(kept);
        queue.clear();
        for (int start = 1, at = 1; start < end; start = at) {
            while (line[at] == line[start]) at++;
            if (at - start >= 4) queue.push_back({start, at - start, at});
        }
    }

    // Each wave clears all its runs before it closes any gap, so that they explode together.
    void explode() {
        while (!queue.empty()) {
            for (const Run &run : queue) {
                score += static_cast<long long>(run.length) * line[run.start];
                std::fill_n(&line[run.start], run.length, GAP);
            }
            std::size_t kept = 0;
            int closedUpTo = 0;
            for (const Run &run : queue) {
                if (run.start < closedUpTo) continue;  // the gap before has swallowed this one
                const Run joined = closeGap(run.start, run.gapEnd);
                closedUpTo = joined.gapEnd;
                if (joined.length >= 4) queue[kept++] = joined;
            }
            queue.resize(kept);
        }
    }

    // Writes a pair for every cell, but steps past it only if the cell starts a run.
    void split() {
        const Cell *cells = line.data();
        Cell *pairs = spare.data();
        int written = 1;
        for (int at = 1, last = end, room = capacity; at < last && written <= room; at++) {
            const Cell cell = cells[at];
            const int two = cells[at + 1] == cell, three = two & (cells[at + 2] == cell);
            const int starts = (cell != GAP) & (cell != cells[at - 1]);
            pairs[written] = static_cast<Cell>(1 + two + three);
            pairs[written + 1] = cell;
            written += 2 * starts;
        }
        line.swap(spare);
        endAt(written);
    }

    long long score = 0;

private:
    // Hops matching marbles inward across the gap, so that no run spans it.
    Run closeGap(int inner, int outer) {
        while (line[inner - 1] == GAP) inner--;
        const Cell colour = line[inner - 1];
        int start = inner;
        while (start > 1 && line[start - 1] == colour) start--;
        for (; outer < end && (line[outer] == GAP || line[outer] == colour); outer++) {
            if (line[outer] == colour) std::swap(line[inner++], line[outer]);
        }
        return {start, inner - start, outer};
    }

    void endAt(int index) {
        end = index;
        line[end] = line[end + 1] = GAP;
    }

    const int capacity;
    std::vector<Cell> line, spare;  // cells 1 to end-1, from the centre outward
    int end = 1;
    std::vector<Run> queue;  // what the next wave clears, from the centre outward
};

}  // namespace

int main() {
    const int size = readNumber();
    const int moves = readNumber();
    Game game(size);
    constexpr int UP = 1, RIGHT = 3, DOWN = 5, LEFT = 7;
    const int towerBack[] = {RIGHT, DOWN, LEFT, UP}, marblesBack[] = {0, UP, DOWN, LEFT, RIGHT};
    for (int move = 0; move < moves; move++) {
        const int direction = readNumber();
        game.strike(TOWER ? towerBack[direction] : marblesBack[direction], readNumber());
        if (move == 0) game.rollAndScan();
        game.explode();
        game.split();
    }
    std::printf("%lld\n", game.score);
}
