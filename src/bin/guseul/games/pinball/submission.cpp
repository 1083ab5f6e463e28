#include "../../export/common.h"

// The judge needs 100. Memory that a small board does not touch costs nothing.
constexpr int MAX_SIZE = 2000, MAX_WORDS = (MAX_SIZE + 65) / 64 * (MAX_SIZE + 4);
constexpr Cell BLACK_HOLE = -1, EMPTY = 0, SQUARE = 5, FIRST_WORMHOLE = 6;
struct Board { int size; Cell cells[MAX_SIZE * MAX_SIZE]; };

// Headings go clockwise, so `heading ^ 2` is the way back. TURNS has the heading on leaving blocks 1 to 5.
constexpr int UP = 0, RIGHT = 1, DOWN = 2, LEFT = 3;
constexpr int TURNS[5][4] = {{DOWN, LEFT, RIGHT, UP}, {RIGHT, LEFT, UP, DOWN}, {LEFT, DOWN, UP, RIGHT},
                             {DOWN, UP, LEFT, RIGHT}, {DOWN, LEFT, UP, RIGHT}};
struct Ball { int at, heading; };  // it is about to leave cell `at`

// ---- The table: the board, framed by square blocks, and cut into strips of 64 columns.
// The strips lie one after the other, each row by row. So a row of a strip is one word of a bit plane.
struct StepOffset {
    int within, edge, across;  // from the column `edge` the step goes into another strip, and adds `across` too
    int after(int at) const { return (at & 63) == edge ? at + within + across : at + within; }
};

struct Table {
    int size, height, words;  // `height` is the rows of a strip, walls included
    Cell cells[64 * MAX_WORDS];
    StepOffset steps[4];
    int wormholes[5][2];  // the two cells of each; zeros if it is absent

    void load(const Board &board) {
        if (size != board.size) frame(board.size);
        for (int column = 0, end = 0; column < size; column = end) {
            end = std::min(size, (column + 1) | 63);  // the left wall takes one column of the first strip
            for (int row = 0; row < size; row++)
                std::memcpy(cells + at(row, column), board.cells + row * size + column, end - column);
        }
        for (int pair = 0; pair < 5; pair++) {
            const int first = find(FIRST_WORMHOLE + pair, 0);
            wormholes[pair][0] = first, wormholes[pair][1] = first ? find(FIRST_WORMHOLE + pair, first + 1) : 0;
        }
    }

    int find(int cell, int from) const {
        const void *found = std::memchr(cells + from, cell, 64 * words - from);
        return found ? static_cast<int>(static_cast<const Cell *>(found) - cells) : 0;
    }

    // Makes a table of nothing but wall.
    void frame(int newSize) {
        size = newSize, height = (size + 5) / 4 * 4, words = (size + 65) / 64 * height;
        std::fill_n(cells, 64 * words, SQUARE);
        steps[UP] = {-64, 64, 0}, steps[RIGHT] = {1, 63, 64 * height - 64};
        steps[DOWN] = {64, 64, 0}, steps[LEFT] = {-1, 0, 64 - 64 * height};
    }

    int at(int row, int column) const { return 64 * ((column + 1) / 64 * height + row + 1) + (column + 1) % 64; }

    int twin(int place) const {
        const int *pair = wormholes[cells[place] - FIRST_WORMHOLE];
        return pair[0] + pair[1] - place;
    }

    // Whether the next thing that `shot` meets, wormholes aside, is a block or the wall.
    bool meetsBlock(Ball shot) const {
        int place = steps[shot.heading].after(shot.at);
        while (cells[place] >= FIRST_WORMHOLE) place = steps[shot.heading].after(twin(place));
        return cells[place] > EMPTY;
    }
};

// ---- Bit planes: one bit for each cell of the table, so that a pass works on 64 cells at a time.
int countOnes(Word bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

// The product has a copy of the lowest bit of byte k in bit 56+k, and no two copies collide.
Word gather(Word bytes) { return (bytes & 0x0101010101010101) * 0x0102040810204080 >> 56; }

// Spreads each bit towards bit 0 through `empty` cells, and on to the first other one.
Word slideDown(Word bits, Word empty) {
    const auto slide = [&](int distance) { bits |= (bits & empty) >> distance, empty &= empty << distance; };
    slide(1), slide(2), slide(4), slide(8), slide(16), slide(32);
    return bits;
}

// A slope has two open sides, its ports. A wormhole counts as open on all four.
struct Planes {
    int height, words;
    Word empty[MAX_WORDS], opensUp[MAX_WORDS], opensDown[MAX_WORDS], opensLeft[MAX_WORDS];
    Word kept[MAX_WORDS];        // the slopes and wormholes that are left
    Word passing[MAX_WORDS];     // within a pass: the cells with which no fault has been found so far
    Word carries[MAX_SIZE + 4];  // for each row, 1 if a port looks along it into the strip that a pass is at

    void load(const Table &table) {
        height = table.height, words = table.words;
        for (int at = 0; at < words; at++) {
            Word one = 0, two = 0, four = 0;
            for (int first = 0; first < 64; first += 8) {
                const Word eight = eightBytes(table.cells + 64 * at + first);
                one |= gather(eight) << first, two |= gather(eight >> 1) << first, four |= gather(eight >> 2) << first;
            }
            // Slopes 1 to 4 are 001, 010, 011 and 100. Squares and black holes end in 101 and 111.
            const Word slopes = (one | two) ^ four;
            empty[at] = ~(one | two | four);
            opensUp[at] = slopes & ~two, opensDown[at] = slopes & two, opensLeft[at] = slopes & (four | (one & two));
        }
    }

    Word wormholes(int at) const { return opensUp[at] & opensDown[at]; }
    Word slopes(int at) const { return kept[at] & ~wormholes(at); }

    int restore() {
        for (int at = 0; at < words; at++) kept[at] = opensUp[at] | opensDown[at];
        return count();
    }

    // Keeps a slope only if both of its ports are looked at by another.
    int pass() {
        lookDownAndUp();
        std::fill_n(carries, height, 0);
        for (int strip = 0; strip < words; strip += height) lookRight(strip);
        for (int strip = words - height; strip >= 0; strip -= height) lookLeftAndKeep(strip);
        return count();
    }

    int count() const {
        int ones = 0;
        for (int at = 0; at < words; at++) ones += countOnes(kept[at]);
        return ones;
    }

    // The wall between two strips stops every look, so all strips are one long column here.
    void lookDownAndUp() {
        Word fromAbove = 0, fromBelow = 0;
        for (int at = 0; at < words; at++) {
            passing[at] = fromAbove | ~opensUp[at];
            fromAbove = (fromAbove & empty[at]) | (kept[at] & opensDown[at]);
        }
        for (int at = words - 1; at >= 0; at--) {
            passing[at] &= fromBelow | ~opensDown[at];
            fromBelow = (fromBelow & empty[at]) | (kept[at] & opensUp[at]);
        }
    }

    void lookRight(int strip) {
        for (int row = 0, at = strip; row < height; row++, at++) {
            const Word ports = kept[at] & (~opensLeft[at] | wormholes(at));
            // Adding a bit to a stretch of empty cells clears them, and carries it to the next cell.
            const Word fromLeft = empty[at] + (ports << 1 | carries[row]);
            carries[row] = ((empty[at] & ~fromLeft) | ports) >> 63;
            passing[at] &= fromLeft | ~opensLeft[at];
        }
    }

    void lookLeftAndKeep(int strip) {
        for (int row = 0, at = strip; row < height; row++, at++) {
            const Word ports = kept[at] & opensLeft[at];
            const Word fromRight = slideDown(ports >> 1 | carries[row] << 63, empty[at]);
            carries[row] = ((fromRight & empty[at]) | ports) & 1;
            kept[at] &= (passing[at] & (fromRight | opensLeft[at])) | wormholes(at);
        }
    }
};

// ---- Peeling: a pass takes one slope off each end of every track, so only the long tracks are left.
struct Slopes {
    Planes planes;
    int wormholes;     // how many cells hold one
    int firstUntaken;  // the rows above this have no slope left to take

    void load(const Table &table) {
        planes.load(table);
        wormholes = 0;
        for (int index = 0; index < 10; index++) {
            const int at = table.wormholes[index / 2][index % 2], word = at / 64;
            if (at == 0) continue;
            const Word bit = Word(1) << at % 64;
            planes.empty[word] &= ~bit;
            planes.opensUp[word] |= bit, planes.opensDown[word] |= bit, planes.opensLeft[word] |= bit;
            wormholes++;
        }
    }

    // Both return how many slopes are left.
    int restore() { return firstUntaken = 0, planes.restore() - wormholes; }
    int peel() { return planes.pass() - wormholes; }

    void peelAfresh(int passes) {
        restore();
        for (int pass = 0; pass < passes; pass++) peel();
    }

    // Finds a ball that leaves the first slope that is left, in reading order.
    bool take(Ball &ball) {
        for (; firstUntaken < planes.height; firstUntaken++) {
            for (int word = firstUntaken; word < planes.words; word += planes.height) {
                const Word slopes = planes.slopes(word);
                if (slopes == 0) continue;
                const int bit = countOnes(~slopes & (slopes - 1));
                ball = {64 * word + bit, planes.opensUp[word] >> bit & 1 ? UP : DOWN};
                return true;
            }
        }
        return false;
    }

    void crossOff(int at) { planes.kept[at / 64] &= ~(Word(1) << at % 64); }
};

// ---- Laps. The ball notes the odometer on each empty cell. When it next enters that cell, the hits since
// then, or since a black hole, are the score of the shot that runs back from there.
struct Trip {
    const Table &table;
    int *notes;  // the first lap leaves them all, so old ones need no clearing
    Ball start;
    int odometer, lastBlackHole;

    // `report` hears each shot's score, and `turned` the cell of each slope that turns the ball.
    template <class Report, class Turned>
    void lap(Report report, Turned turned) {
        const Cell *cells = table.cells;
        Ball ball = start;
        do {
            const StepOffset step = table.steps[ball.heading];
            for (ball.at = step.after(ball.at); cells[ball.at] == EMPTY; ball.at = step.after(ball.at)) {
                report(odometer - std::max(notes[ball.at], lastBlackHole));
                notes[ball.at] = odometer;
            }
            const Cell cell = cells[ball.at];
            if (cell == BLACK_HOLE) {
                lastBlackHole = odometer;
                ball.heading ^= 2;
            } else if (cell <= SQUARE) {
                odometer++;
                const int heading = TURNS[cell - 1][ball.heading];
                if (heading != (ball.heading ^ 2)) turned(ball.at);
                ball.heading = heading;
            } else {
                ball.at = table.twin(ball.at);
            }
        } while (ball.at != start.at || ball.heading != start.heading);
    }
};

// ---- The engine. Any FEW and MOST_PASSES give the same score; they only decide how soon.
constexpr int FEW = 12, MOST_PASSES = 12;

struct Engine {
    Table table;
    Slopes slopes;
    int notes[64 * MAX_WORDS];
    int best;

    int bestPeelingTo(int few, const Board &board) {
        table.load(board);
        if (!std::memchr(board.cells, EMPTY, board.size * board.size)) return 0;
        best = 0;
        slopes.load(table);

        // Peel until few slopes are left, or only long tracks and loops.
        int passes = 0, before = INT32_MAX, left = slopes.restore();
        while (passes < MOST_PASSES && left > few && left < before / 2) {
            passes++, before = left, left = slopes.peel();
            ACCOUNT(peeled(left));
        }
        walkWhatIsLeft();

        // A track that d passes remove scores at most 4d+1. While that beats the best, peel less.
        while (passes > 0 && best <= 4 * passes) {
            slopes.peelAfresh(--passes);
            walkWhatIsLeft();
        }
        // The other tracks have no slope, and score 1 if they have an empty cell and a flat end.
        for (int index = 0; best == 0 && index < 4 * board.size * board.size; index++) {
            const Ball shot = {table.at(index / 4 / board.size, index / 4 % board.size), index % 4};
            if (table.cells[shot.at] == EMPTY && table.meetsBlock(shot)) walk(shot);
        }
        return best;
    }

    void walkWhatIsLeft() {
        for (Ball start = {0, UP}; slopes.take(start);) walk(start);
    }

    // Raises `best` to the best shot of the cycle of `start`.
    void walk(Ball start) {
        Trip trip = {table, notes, start, 0, 0};
        // Starting from a cell that is not empty spares the empty ones the test for the lap's end.
        for (int &at = trip.start.at; table.cells[at] == EMPTY;) at = table.steps[start.heading ^ 2].after(at);
        int turns = 0;
        trip.lap([](int) {}, [&](int slope) { slopes.crossOff(slope), turns++; });
        ACCOUNT(firstLap(start.at, start.heading, trip.odometer, turns));
        // A shot scores no more than a whole lap, and is sent back at most once.
        if (std::min(trip.odometer, turns + 1) <= best) return;
        ACCOUNT(secondLap());
        int highest = best;
        trip.lap([&](int score) { highest = std::max(highest, score); }, [](int) {});
        best = highest;
    }
};

Board board;
Engine engine;

int main() {
    Reader reader;
    const int cases = reader.number();
    for (int index = 1; index <= cases; index++) {
        board.size = reader.number();
        reader.cells(board.cells, board.cells + board.size * board.size);
        std::printf("#%d %d\n", index, engine.bestPeelingTo(FEW, board));
    }
    return 0;
}
