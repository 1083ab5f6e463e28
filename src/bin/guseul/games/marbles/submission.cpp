#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

// In the tower game, struck marbles score too, and the directions have other numbers.
constexpr bool TOWER = false;

using Cell = unsigned char;
constexpr Cell GAP = 0;
constexpr Cell WALL = 4;  // cell 0 of the line; it equals no marble, so looking inward stops there

// A run of `length` marbles, and the end of the gap that it leaves or that lies behind it.
struct Run {
    int start, length, gapEnd;
};

// Ring k ends on cell 4k^2+4k, and the cell that a strike hits lies `back` times k before that.
struct Move {
    int back, reach;
    int target(int ring) const { return ring * (4 * ring + 4 - back); }
};

int readNumber() {
    int c = std::getc(stdin);
    while (c != EOF && (c < '0' || c > '9')) c = std::getc(stdin);
    int value = 0;
    for (; c >= '0' && c <= '9'; c = std::getc(stdin)) value = 10 * value + (c - '0');
    return value;
}

// A split stretches the line, so marbles drift outward, out of the later strikes' reach. For each
// move, this bets on how many marbles its split needs to write.
std::vector<int> horizonsOf(const std::vector<Move> &moves) {
    std::vector<int> horizons(moves.size());
    for (int index = static_cast<int>(moves.size()) - 1; index > 0; index--) {
        const Move &move = moves[index];
        horizons[index - 1] = std::max(horizons[index] * 5 / 6, move.target(move.reach)) + 48;
    }
    return horizons;
}

class Game {
public:
    Game(int size, const std::vector<Cell> &board)
        : capacity(size * size - 1), line(capacity + 4), spare(capacity + 4), widths(capacity + 4) {
        line[0] = spare[0] = WALL;
        const int steps[4] = {-1, size, 1, -size};
        for (int leg = 0, at = capacity / 2; end <= capacity; leg++) {
            for (int step = 0; step <= leg / 2 && end <= capacity; step++) {
                at += steps[leg % 4];
                line[end++] = board[at];
            }
        }
    }

    // Returns the score, or -1 if a horizon turns out to be too near.
    long long play(const std::vector<Move> &moves, const std::vector<int> &horizons) {
        for (std::size_t index = 0; index < moves.size(); index++) {
            const Move &move = moves[index];
            strike(move);
            if (index == 0) rollAndScan();
            explode();
            // Whatever would have looked past the end has emptied the last cell on its way.
            if (partial && (move.target(move.reach) >= end || line[end - 1] == GAP)) return -1;
            split(std::min(horizons[index], capacity));
        }
        return score;
    }

private:
    void strike(const Move &move) {
        for (int ring = 1; ring <= move.reach && move.target(ring) < end; ring++) {
            const int at = move.target(ring);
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
                noteGap(run.start, run.gapEnd);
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
    void split(const int horizon) {
        const Cell *cells = line.data();
        Cell *pairs = spare.data();
        int written = 1, at = 1;
        for (const int last = end; at < last && written <= horizon; at++) {
            const Cell cell = cells[at];
            const int two = cells[at + 1] == cell, three = two & (cells[at + 2] == cell);
            const int starts = (cell != GAP) & (cell != cells[at - 1]);
            pairs[written] = static_cast<Cell>(1 + two + three);
            pairs[written + 1] = cell;
            written += 2 * starts;
        }
        line.swap(spare);
        if (partial && written > 1) written -= 2;  // its last run may be longer than it looks
        partial = written <= capacity && (partial || at < end);
        endAt(written);
    }

    // Hops matching marbles inward across the gap, so that no run spans it.
    Run closeGap(int inner, int outer) {
        while (line[inner - 1] == GAP) inner -= widths[inner - 1];
        const Cell colour = line[inner - 1];
        int start = inner;
        while (start > 1 && line[start - 1] == colour) start--;
        while (outer < end && (line[outer] == GAP || line[outer] == colour)) {
            if (line[outer] == GAP) outer += widths[outer];
            else std::swap(line[inner++], line[outer++]);
        }
        noteGap(inner, outer);
        return {start, inner - start, outer};
    }

    void noteGap(int start, int stop) { widths[start] = widths[stop - 1] = stop - start; }

    void endAt(int index) {
        end = index;
        line[end] = line[end + 1] = GAP;
    }

    const int capacity;
    std::vector<Cell> line, spare;  // cells 1 to end-1, from the centre outward
    std::vector<int> widths;  // of each gap, at both its ends, so that one step crosses it
    int end = 1;
    bool partial = false;  // whether the real line may go on past `end`
    long long score = 0;
    std::vector<Run> queue;  // what the next wave clears, from the centre outward
};

}  // namespace

int main() {
    const int size = readNumber();
    std::vector<Move> moves(readNumber());
    std::vector<Cell> board(size * size);
    std::generate(board.begin(), board.end(), readNumber);
    constexpr int UP = 1, RIGHT = 3, DOWN = 5, LEFT = 7;
    const int towerBack[] = {RIGHT, DOWN, LEFT, UP}, marblesBack[] = {0, UP, DOWN, LEFT, RIGHT};
    for (Move &move : moves) {
        const int direction = readNumber();
        move = {TOWER ? towerBack[direction] : marblesBack[direction], readNumber()};
    }
    long long score = Game(size, board).play(moves, horizonsOf(moves));
    if (score < 0) score = Game(size, board).play(moves, std::vector<int>(moves.size(), size * size));
    std::printf("%lld\n", score);
    return 0;
}
