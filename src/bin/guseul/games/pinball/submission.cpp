#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

constexpr int BLACK_HOLE = -1, EMPTY = 0, SQUARE = 5;

// Headings go clockwise, so `heading ^ 2` is the way back.
constexpr int UP = 0, RIGHT = 1, DOWN = 2, LEFT = 3;

// The heading on leaving blocks 1 to 5, by the heading on arriving.
constexpr int TURNS[5][4] = {{DOWN, LEFT, RIGHT, UP}, {RIGHT, LEFT, UP, DOWN}, {LEFT, DOWN, UP, RIGHT},
                             {DOWN, UP, LEFT, RIGHT}, {DOWN, LEFT, UP, RIGHT}};

// For cells -1 to 10, a bit for each open side: a slope has two, and a wormhole four.
constexpr int OPEN[12] = {0, 0, 3, 6, 12, 9, 0, 15, 15, 15, 15, 15};
constexpr int PASSES = 3;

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
    void read(Reader &reader) {
        const int size = reader.number();
        width = size + 2;
        cells.assign(width * width, SQUARE);
        passed.assign(cells.size(), 0);
        for (auto *list : {&notes, &things, &upOrDown, &sideways}) list->resize(cells.size());
        std::fill_n(twinSums, 11, 0);
        thingCount = 0;
        for (int row = 1; row <= size; row++) {
            int count = thingCount;
            for (int at = row * width + 1, last = at + size; at < last; at++) {
                const int cell = reader.number();
                cells[at] = static_cast<short>(cell);
                if (cell > SQUARE) twinSums[cell] += at;
                // Writes every cell, but steps past it only if it is not empty: no branch to guess.
                things[count] = at;
                count += cell != EMPTY;
            }
            thingCount = count;
        }
    }

    int bestScore() {
        link();
        peel();
        // A track that is gone after d passes has at most 2d slopes, and scores at most 4d+1.
        best = 0;
        for (int passes = PASSES; passes >= 0; passes--) {
            for (const int at : left[passes]) {
                if (cells[at] < SQUARE) walk(at, isOpen(at, UP) ? UP : DOWN);
            }
            if (best > 4 * passes) return best;
        }
        // The other tracks have no slope, and score 1 at most.
        for (int at = 0; at < width * width && best == 0; at++) {
            for (int heading = 0; heading < 4 && cells[at] == EMPTY; heading++) walk(at, heading);
        }
        return best;
    }

private:
    int isOpen(int at, int side) const { return OPEN[cells[at] + 1] >> side & 1; }

    // Finds the open sides that face each other across empty cells. Cell 0 stands for none.
    void link() {
        std::vector<int> lookingDown(width);
        left[0].resize(thingCount);
        int count = 0, lookingRight = 0, rowStart = 0;
        for (int index = 0; index < thingCount; index++) {
            const int at = things[index];
            for (; at >= rowStart + width; rowStart += width) lookingRight = 0;
            const int above = lookingDown[at - rowStart] * isOpen(at, UP);
            const int before = lookingRight * isOpen(at, LEFT);
            upOrDown[at] = above, upOrDown[above] = at;
            sideways[at] = before, sideways[before] = at;
            lookingDown[at - rowStart] = at * isOpen(at, DOWN);
            lookingRight = at * isOpen(at, RIGHT);
            left[0][count] = at;
            count += isOpen(at, UP) | isOpen(at, DOWN);
        }
        left[0].resize(count);
    }

    // A pass keeps the wormholes, and each slope that has something kept on both of its sides. So it
    // takes one slope off each end of every track.
    void peel() {
        kept.assign(cells.size(), 0);
        for (int pass = 1; pass <= PASSES; pass++) {
            for (const int at : left[pass - 1]) kept[at] = static_cast<short>(pass);
            left[pass].resize(left[pass - 1].size());
            int count = 0;
            for (const int at : left[pass - 1]) {
                left[pass][count] = at;
                const int sides = (kept[upOrDown[at]] == pass) + (kept[sideways[at]] == pass);
                count += sides + 2 * (cells[at] > SQUARE) >= 2;
            }
            left[pass].resize(count);
        }
    }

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

    int width = 0, thingCount = 0;
    std::vector<short> cells, kept;
    std::vector<short> passed;  // a bit for each heading in which a lap has left the cell
    std::vector<int> things;    // the cells that are not empty
    std::vector<int> upOrDown, sideways;  // what each open side of a slope faces
    std::vector<int> left[PASSES + 1];    // the slopes and wormholes after each pass
    std::vector<int> notes;
    int twinSums[11] = {};  // the sum of a pair's places, less one of them, is the other
    int odometer = 0, lastBlackHole = 0, best = 0;
};

}  // namespace

int main() {
    Reader reader;
    Table table;
    const int cases = reader.number();
    for (int index = 1; index <= cases; index++) {
        table.read(reader);
        std::printf("#%d %d\n", index, table.bestScore());
    }
    return 0;
}
