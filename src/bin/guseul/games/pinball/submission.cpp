#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

constexpr int BLACK_HOLE = -1, EMPTY = 0, SQUARE = 5;

// Headings go clockwise, so `heading ^ 2` is the way back.
constexpr int UP = 0, RIGHT = 1, DOWN = 2, LEFT = 3;

// The heading on leaving blocks 1 to 5, by the heading on arriving.
constexpr int TURNS[5][4] = {
    {DOWN, LEFT, RIGHT, UP},
    {RIGHT, LEFT, UP, DOWN},
    {LEFT, DOWN, UP, RIGHT},
    {DOWN, UP, LEFT, RIGHT},
    {DOWN, LEFT, UP, RIGHT},
};

int readNumber() {
    int c = std::getchar();
    while (c != EOF && c != '-' && (c < '0' || c > '9')) c = std::getchar();
    const bool negative = c == '-';
    if (negative) c = std::getchar();
    int value = 0;
    for (; c >= '0' && c <= '9'; c = std::getchar()) value = 10 * value + (c - '0');
    return negative ? -value : value;
}

class Table {
public:
    // The wall is a frame of square blocks.
    explicit Table(int size)
        : width(size + 2), cells(width * width, SQUARE), passed(cells.size()), notes(cells.size()) {
        for (int row = 1; row <= size; row++) {
            for (int at = row * width + 1; at <= row * width + size; at++) {
                const int cell = readNumber();
                cells[at] = static_cast<signed char>(cell);
                if (cell > SQUARE) twinSums[cell] += at;
            }
        }
    }

    int bestScore() {
        int best = 0;
        for (int at = 0; at < width * width; at++) {
            for (int heading = 0; heading < 4 && cells[at] == EMPTY; heading++) {
                if (passed[at] >> heading & 1) continue;
                // The first lap only leaves notes. No shot scores more than a whole lap.
                odometer = lastBlackHole = 0;
                lap(at, heading);
                if (odometer > best) best = std::max(best, lap(at, heading));
            }
        }
        return best;
    }

private:
    // Goes once round a cycle, noting the odometer on each empty cell. The hits since the last note
    // there, or since a black hole, are the score of the shot that runs back from that cell.
    // Returns the highest.
    int lap(const int start, const int aim) {
        const int steps[4] = {-width, 1, width, -1};
        int at = start, heading = aim, best = 0;
        do {
            at += steps[heading];
            const int cell = cells[at];
            if (cell == EMPTY) {
                best = std::max(best, odometer - std::max(notes[at], lastBlackHole));
                notes[at] = odometer;
                passed[at] |= 1 << heading;
            } else if (cell == BLACK_HOLE) {
                lastBlackHole = odometer;
                heading ^= 2;
            } else if (cell <= SQUARE) {
                odometer++;
                heading = TURNS[cell - 1][heading];
            } else {
                at = twinSums[cell] - at;
            }
        } while (at != start || heading != aim);
        return best;
    }

    const int width;
    std::vector<signed char> cells;
    std::vector<unsigned char> passed;  // a bit for each heading whose cycle is done
    std::vector<int> notes;
    int twinSums[11] = {};  // the sum of a pair's places, less one of them, is the other
    int odometer = 0, lastBlackHole = 0;
};

}  // namespace

int main() {
    const int cases = readNumber();
    for (int index = 1; index <= cases; index++) {
        std::printf("#%d %d\n", index, Table(readNumber()).bestScore());
    }
}
