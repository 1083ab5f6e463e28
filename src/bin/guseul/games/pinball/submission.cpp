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

// One of the two open sides of slopes 1 to 4.
constexpr int OPEN_SIDE[4] = {UP, DOWN, DOWN, UP};

// Reads in blocks, since a call for each character would take longer than solving.
class Reader {
public:
    int number() {
        int c = next();
        while (c != EOF && c != '-' && (c < '0' || c > '9')) c = next();
        const bool negative = c == '-';
        if (negative) c = next();
        int value = 0;
        for (; c >= '0' && c <= '9'; c = next()) value = 10 * value + (c - '0');
        return negative ? -value : value;
    }

private:
    int next() {
        if (at == filled) {
            at = 0;
            filled = std::fread(block, 1, sizeof block, stdin);
            if (filled == 0) return EOF;
        }
        return block[at++];
    }

    std::size_t at = 0, filled = 0;
    unsigned char block[1 << 14] = {};
};

class Table {
public:
    // The wall is a frame of square blocks.
    Table(int size, Reader &reader)
        : width(size + 2), cells(width * width, SQUARE), passed(cells.size()), notes(cells.size()),
          slopes(cells.size()) {
        int count = 0;
        for (int row = 1; row <= size; row++) {
            for (int at = row * width + 1; at <= row * width + size; at++) {
                const int cell = reader.number();
                cells[at] = static_cast<signed char>(cell);
                if (cell > SQUARE) twinSums[cell] += at;
                // Writes every cell, but steps past it only if it is a slope: no branch to guess.
                slopes[count] = at;
                count += (cell > EMPTY) & (cell < SQUARE);
            }
        }
        slopes.resize(count);
    }

    int bestScore() {
        for (const int at : slopes) walk(at, OPEN_SIDE[cells[at] - 1]);
        // The other tracks have no slope, and score 1 at most.
        for (int at = 0; at < width * width && best == 0; at++) {
            for (int heading = 0; heading < 4 && cells[at] == EMPTY; heading++) walk(at, heading);
        }
        return best;
    }

private:
    // The first lap only leaves notes. No shot scores more than a whole lap, so most cycles need no
    // second one.
    void walk(int at, int heading) {
        if (passed[at] >> heading & 1) return;
        odometer = lastBlackHole = 0;
        lap(at, heading);
        if (odometer > best) best = std::max(best, lap(at, heading));
    }

    // Goes once round a cycle, noting the odometer on each empty cell. The hits since the last note
    // there, or since a black hole, are the score of the shot that runs back from that cell.
    // Returns the highest.
    int lap(const int start, const int aim) {
        const int steps[4] = {-width, 1, width, -1};
        int at = start, heading = aim, highest = 0;
        do {
            at += steps[heading];
            const int cell = cells[at];
            if (cell == EMPTY) {
                highest = std::max(highest, odometer - std::max(notes[at], lastBlackHole));
                notes[at] = odometer;
            } else if (cell == BLACK_HOLE) {
                lastBlackHole = odometer;
                heading ^= 2;
            } else if (cell <= SQUARE) {
                odometer++;
                heading = TURNS[cell - 1][heading];
            } else {
                at = twinSums[cell] - at;
            }
            passed[at] |= 1 << heading;
        } while (at != start || heading != aim);
        return highest;
    }

    const int width;
    std::vector<signed char> cells;
    std::vector<unsigned short> passed;  // a bit for each heading in which a lap has left the cell
    std::vector<int> notes, slopes;
    int twinSums[11] = {};  // the sum of a pair's places, less one of them, is the other
    int odometer = 0, lastBlackHole = 0, best = 0;
};

}  // namespace

int main() {
    Reader reader;
    const int cases = reader.number();
    for (int index = 1; index <= cases; index++) {
        std::printf("#%d %d\n", index, Table(reader.number(), reader).bestScore());
    }
    return 0;
}
