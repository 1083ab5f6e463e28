// Writes of the C++ port what proofs/Guseul/Marbles/Protocol.lean writes of the fast model.
#include "../serve.h"

namespace {

void phase(const std::string &name, long long points);

namespace port {
#include "../../../src/bin/guseul/games/marbles/submission.cpp"
}
using port::engine;
using port::game;

std::string insides() {
    const port::Line &line = engine.line;
    std::string text = line.partial ? "partial true, queue" : "partial false, queue";
    for (int index = 0; index < engine.cascade.queued; index++) {
        const port::Blast blast = engine.cascade.queue[index];
        text += ' ' + std::to_string(blast.start) + '+' + std::to_string(blast.length);
    }
    text += ", widths";
    for (int at = 0; at < line.end; at++) {
        if (line.cells[at] == port::GAP) text += spaced(line.widths + at, 1);
    }
    text += ", cells ";
    for (int at = 0; at < line.end + port::BLOCK + 2; at++) text += static_cast<char>('0' + line.cells[at]);
    return text;
}

void phase(const std::string &name, long long points) { say(name + ' ' + std::to_string(points) + ": " + insides()); }

int chosen[port::MAX_MOVES];

void reply(int kind) {
    game.isTower = kind == 2, game.size = number(), game.moveCount = number();
    std::generate_n(game.cells, game.size * game.size, number);
    std::generate_n(game.moves, game.moveCount, [] { return port::Move{port::direction(game.isTower, number()), number()}; });
    std::generate_n(chosen, game.moveCount, number);

    // As in a new engine, since the old widths inside a gap are compared too.
    std::fill_n(engine.line.widths, port::START + game.size * game.size, 0);
    port::horizons(game, port::bets);
    say("horizons" + spaced(port::bets, game.moveCount));
    engine.start(game);
    say("start: " + insides());
    isListening = true;
    for (int index = 0; index < game.moveCount; index++) {
        const long long points = engine.playWithin(game.moves[index], chosen[index]);
        if (points == port::TOO_NEAR) {
            say("gives up");
            break;
        }
        phase("split", points);
    }
    isListening = false;
    engine.start(game);
    say("restart: " + insides());
    const long long total = engine.playGame(game, chosen), score = engine.playGame(game, port::bets);
    say("total " + std::to_string(total) + ", score " + std::to_string(score));
}

}  // namespace
