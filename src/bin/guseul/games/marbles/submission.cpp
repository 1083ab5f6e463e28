#include "../../export/common.h"

// In the tower game, struck marbles score too, and the directions have other numbers.
constexpr bool TOWER = false;

// The judges need 49 and 100. Memory that a small game does not touch costs nothing, whereas std::vector
// would have the C++ runtime library loaded, which takes longer than a whole game.
constexpr int MAX_SIZE = 2001, MAX_MOVES = 1000000, MAX_CELLS = MAX_SIZE * MAX_SIZE;

enum Direction { UP, DOWN, LEFT, RIGHT };
struct Move { Direction direction; int reach; };
struct Game { bool isTower; int size, moveCount; Cell cells[MAX_CELLS]; Move moves[MAX_MOVES]; };

// ---- The precomputed spiral table. Seen from the centre, the spiral is the same on every board.
constexpr int RINGS = 24, MAX_RINGS = MAX_SIZE / 2;  // of the judges' largest board, and of any
constexpr int cellsWithin(int rings) { return 4 * rings * (rings + 1); }
struct Offset { int down, right; };

// Ring k is four sides of 2k cells: left, bottom, right and top. Each ends on a corner.
constexpr Offset offset(int ring, int side, int step) {
    const int along = step + 1 - ring;
    const Offset sides[4] = {{along, -ring}, {ring, along}, {-along, ring}, {-ring, -along}};
    return sides[side];
}

// Ring k ends on cell 4k^2+4k, and the middles of its sides lie k, 3k, 5k and 7k before that.
constexpr int middleOfSide(int direction, int ring) {
    const int back[4] = {1, 5, 7, 3};
    return ring * (4 * ring + 4 - back[direction]) - 1;
}

struct Spiral {
    Offset offsets[cellsWithin(RINGS)] = {};  // for each cell of the line
    int targets[4][MAX_RINGS] = {};          // for each direction and ring, the cell that a strike hits

    constexpr Spiral() {
        for (int ring = 1, at = 0; ring <= RINGS; ring++)
            for (int i = 0; i < 8 * ring; i++) offsets[at++] = offset(ring, i / (2 * ring), i % (2 * ring));
        for (int i = 0; i < 4 * MAX_RINGS; i++) targets[i % 4][i / 4] = middleOfSide(i % 4, i / 4 + 1);
    }
};
constexpr Spiral SPIRAL;

void unroll(int size, const Cell *board, Cell *line) {
    const auto place = [size](Offset from) { return size * size / 2 + from.down * size + from.right; };
    for (int at = 0; at < cellsWithin(std::min(size / 2, +RINGS)); at++) *line++ = board[place(SPIRAL.offsets[at])];
    for (int ring = RINGS + 1; ring <= size / 2; ring++)
        for (int side = 0; side < 4; side++)
            for (int step = 0; step < 2 * ring; step++) *line++ = board[place(offset(ring, side, step))];
}

int outermostTarget(Move strike) { return SPIRAL.targets[strike.direction][strike.reach - 1]; }

// A split stretches the line, so marbles drift outward, out of the later strikes' reach. For each move,
// this bets on how many marbles its split needs to write: its horizon.
void horizons(const Game &game, int *result) {
    constexpr int MARGIN = 24;
    for (int index = game.moveCount - 1, needed = 0; index >= 0; index--) {
        result[index] = needed;
        needed = std::max(needed * 4 / 5, outermostTarget(game.moves[index])) + MARGIN;
    }
}

// ---- The line: the marbles in spiral order, after a wall that equals no marble, and before zeros.
constexpr Cell GAP = 0, WALL = 4;
constexpr int START = 4, BLOCK = 64, SLACK = 2 * BLOCK;

// Writes each run of a block as its length and colour. No run is longer than three, so each cell can tell
// by itself whether it starts one. Every cell's pair is written, and stepped past only if it does.
int encode(const Cell *block, Cell *pairs) {
    Cell lengths[BLOCK], strides[BLOCK];
    for (int at = 0; at < BLOCK; at++) {
        const Cell cell = block[at], two = block[at + 1] == cell, three = two & (block[at + 2] == cell);
        lengths[at] = static_cast<Cell>(1 + two + three);
        strides[at] = static_cast<Cell>(2 * ((cell != GAP) & (cell != block[at - 1])));
    }
    Cell *next = pairs;
    for (int at = 0; at < BLOCK; next += strides[at++]) next[0] = lengths[at], next[1] = block[at];
    return static_cast<int>(next - pairs);
}

struct Line {
    Cell buffers[2][START + MAX_CELLS + SLACK];
    Cell *cells, *spare;            // a split writes into `spare`, and then they swap
    int widths[START + MAX_CELLS];  // of each gap, at both its ends, so that one step crosses it
    int capacity, end;
    bool partial;  // whether the real line may go on past `end`, because of a horizon

    void reset(int newCapacity) {
        capacity = newCapacity, cells = buffers[0], spare = buffers[1];
        for (Cell *buffer : buffers) std::fill_n(buffer, START, WALL);
    }

    void fill(const Game &game) {
        unroll(game.size, game.cells, cells + START);
        endAt(START + capacity);
        partial = false;
    }

    // Whatever would have looked past the edge has emptied the last cell on its way.
    bool sufficedFor(int target) const { return !partial || (START + target < end && cells[end - 1] != GAP); }

    void noteGap(int start, int stop) { widths[start] = widths[stop - 1] = stop - start; }

    void roll() { endAt(static_cast<int>(std::remove(cells + START, cells + end, GAP) - cells)); }

    void split(int horizon) {
        const int wanted = std::min(horizon, capacity);
        int written = 0;
        for (int at = START; at < end && written <= wanted; at += BLOCK)
            written += encode(cells + at, spare + START + written);
        std::swap(cells, spare);
        const int certain = written - 2 * partial;  // the last run of a partial line may be longer than it looks
        endAt(START + std::min(certain, capacity));
        partial = certain < capacity && (partial || written > wanted);
    }

    void endAt(int index) {
        end = index;
        std::fill_n(cells + end, BLOCK + 2, GAP);
    }
};

// ---- Strikes and explosions. Between waves, no run spans a gap.

// How many cells from `from` on hold `colour`, up to three. `way` is 1 for outward, and -1 for inward.
int matching(const Cell *from, int way, Cell colour) {
    const int one = from[0] == colour, two = one & (from[way] == colour), three = two & (from[2 * way] == colour);
    return one + two + three;
}

// Moves the marbles of `colour` that start at `from` to `to`. Returns how many they are.
int hop(Cell *cells, int from, int to, Cell colour) {
    const int count = matching(cells + from, 1, colour);
    for (int i = 0; i < count; i++) cells[to + i] = colour, cells[from + i] = GAP;
    return count;
}

struct Blast { int start, length; };

struct Cascade {
    Blast queue[MAX_CELLS / 4];  // the runs that wait for the next wave, in the order of the line
    int queued;

    // Strikes a line with no gap and no run of four. Returns the sum of the struck colours.
    long long strikeTidy(Line &line, const int *targets, int reach) {
        long long struck = 0;
        for (int ring = 0; ring < reach && START + targets[ring] < line.end; ring++) {
            const int at = START + targets[ring];
            const Cell colour = line.cells[at - 1];
            const int inner = matching(line.cells + at - 1, -1, colour), outer = matching(line.cells + at + 1, 1, colour);
            struck += line.cells[at];
            // To hop equal marbles over one cell, fill that cell and empty the last of them.
            line.cells[at] = colour;
            line.cells[at + outer] = GAP;
            line.widths[at + outer] = 1;
            if (inner + outer >= 4) queue[queued++] = {at - inner, inner + outer};
        }
        return struck;
    }

    // Only the first board can have gaps and long runs just anywhere.
    long long strikeAny(Line &line, const int *targets, int reach) {
        long long struck = 0;
        for (int ring = 0; ring < reach; ring++) {
            struck += line.cells[START + targets[ring]];
            line.cells[START + targets[ring]] = GAP;
        }
        line.roll();
        for (int at = START; at < line.end;) {
            const int start = at++;
            if (matching(line.cells + at, 1, line.cells[start]) < 3) continue;
            while (line.cells[at] == line.cells[start]) at++;
            queue[queued++] = {start, at - start};
        }
        return struck;
    }

    long long explode(Line &line) {
        long long score = 0;
        while (queued > 0) score += wave(line);
        return score;
    }

    // Clears all its runs before it closes any gap, so that they explode together.
    long long wave(Line &line) {
        long long score = 0;
        for (int index = 0; index < queued; index++) {
            const Blast blast = queue[index];
            score += static_cast<long long>(blast.length) * line.cells[blast.start];
            std::fill_n(line.cells + blast.start, blast.length, GAP);
            line.noteGap(blast.start, blast.start + blast.length);
        }
        int closedUpTo = 0, kept = 0;
        for (int index = 0; index < queued; index++) {
            const Blast blast = queue[index];
            if (blast.start < closedUpTo) continue;  // closing the gap before has swallowed this one
            const Blast joined = closeGap(line, blast.start, blast.start + blast.length, closedUpTo);
            if (joined.length >= 4) queue[kept++] = joined;
        }
        queued = kept;
        ACCOUNT(phase("wave", score));
        return score;
    }

    // Joins the run that spans the gap from `inner` to `outer`, and returns it whatever its length.
    static Blast closeGap(Line &line, int inner, int outer, int &gapEnd) {
        Cell *cells = line.cells;
        while (cells[inner - 1] == GAP) inner -= line.widths[inner - 1];
        const Cell colour = cells[inner - 1];
        const int start = inner - matching(cells + inner - 1, -1, colour);
        // Each stretch of that colour beyond the gap hops over, until another colour or the end comes.
        for (;;) {
            while (outer < line.end && cells[outer] == GAP) outer += line.widths[outer];
            if (cells[outer] != colour) break;
            const int count = hop(cells, outer, inner, colour);
            inner += count, outer += count;
        }
        line.noteGap(inner, outer);
        gapEnd = outer;
        return {start, inner - start};
    }
};

// ---- One move: strike, explode, split.
constexpr long long TOO_NEAR = -1;

struct Engine {
    Line line;
    Cascade cascade;
    bool isTower, tidy;  // tidy: a split wrote the line, so it has no gap and no run of four

    void start(const Game &game) {
        line.reset(game.size * game.size - 1);
        line.fill(game);
        cascade.queued = 0;
        isTower = game.isTower, tidy = false;
    }

    // First with a horizon for each move and then, if one was too near, without.
    long long playGame(const Game &game, const int *horizons) {
        start(game);
        long long score = 0, points = 0;
        for (int index = 0; index < game.moveCount && points != TOO_NEAR; index++)
            score += points = playWithin(game.moves[index], horizons[index]);
        if (points != TOO_NEAR) return score;
        start(game);
        score = 0;
        for (int index = 0; index < game.moveCount; index++) score += playWithin(game.moves[index], line.capacity);
        return score;
    }

    // Returns the move's points, or TOO_NEAR if an earlier horizon was too near for it.
    long long playWithin(Move next, int horizon) {
        const int *ray = SPIRAL.targets[next.direction];
        const long long struck = tidy ? cascade.strikeTidy(line, ray, next.reach) : cascade.strikeAny(line, ray, next.reach);
        ACCOUNT(phase("strike", struck));
        const long long exploded = cascade.explode(line);
        if (!line.sufficedFor(outermostTarget(next))) return TOO_NEAR;
        line.split(horizon);
        tidy = true;
        return isTower ? exploded + struck : exploded;
    }
};

Direction direction(bool isTower, int code) {
    const Direction ofTower[4] = {RIGHT, DOWN, LEFT, UP}, ofMarbles[4] = {UP, DOWN, LEFT, RIGHT};
    return isTower ? ofTower[code] : ofMarbles[code - 1];
}

Game game;
int bets[MAX_MOVES];
Engine engine;

int main() {
    Reader reader;
    game.isTower = TOWER, game.size = reader.number(), game.moveCount = reader.number();
    reader.cells(game.cells, game.cells + game.size * game.size);
    for (int index = 0; index < game.moveCount; index++)
        game.moves[index] = {direction(TOWER, reader.number()), reader.number()};
    horizons(game, bets);
    std::printf("%lld\n", engine.playGame(game, bets));
    return 0;
}
