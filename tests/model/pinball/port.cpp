// Writes of the C++ port what proofs/Guseul/Pinball/Protocol.lean writes of the fast model, up to the best score.
#include "../serve.h"

namespace {

std::string steps;

void peeled(int left);

void firstLap(int at, int heading, int hits, int turns) {
    steps += "\nwalk " + std::to_string(at) + ' ' + std::to_string(heading) + ": " + std::to_string(hits) + " hits, " +
             std::to_string(turns) + " turns, second lap false";
}

void secondLap() { steps.replace(steps.rfind("false"), 5, "true"); }

namespace port {
#include "../../../src/bin/guseul/games/pinball/submission.cpp"
}
using port::board;
using port::engine;

std::string shown(const port::Word *plane) { return spaced(plane, engine.table.words); }

void peeled(int left) { steps += "\npass leaves " + std::to_string(left) + ':' + shown(engine.slopes.planes.kept); }

// The port's own constants stand in for those of the request, so that a change to them shows.
void reply(int) {
    const int few = number() == 0 ? 0 : port::FEW;
    number();
    board.size = number();
    std::generate_n(board.cells, board.size * board.size, number);
    steps.clear();
    isListening = true;
    const int best = engine.bestPeelingTo(few, board);

    const port::Planes &planes = engine.slopes.planes;
    say("table " + std::to_string(engine.table.height) + ':' + spaced(engine.table.cells, 64 * engine.table.words));
    if (std::count(board.cells, board.cells + board.size * board.size, port::EMPTY) > 0) {
        say("empty" + shown(planes.empty) + "\nup" + shown(planes.opensUp) + "\ndown" + shown(planes.opensDown) +
            "\nleft" + shown(planes.opensLeft) + steps);
    }
    say("best " + std::to_string(best));
}

}  // namespace
