#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>

using Cell = signed char;
using Word = std::uint64_t;

// The first of them is the lowest byte. Compilers make this one load.
inline Word eightBytes(const void *from) {
    const auto *b = static_cast<const unsigned char *>(from);
    return Word(b[0]) | Word(b[1]) << 8 | Word(b[2]) << 16 | Word(b[3]) << 24 |
           Word(b[4]) << 32 | Word(b[5]) << 40 | Word(b[6]) << 48 | Word(b[7]) << 56;
}

// Reads in blocks, since a call for each number would take longer than solving.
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

    // Nearly all cells are one digit and one blank. A digit has the bit 0x10, and a blank or '-' has not.
    void cells(Cell *into, const Cell *end) {
        while (into < end) {
            const unsigned char *text = block + at, *last = block + filled;
            for (; end - into >= 4 && last - text >= 8; into += 4, text += 8) {
                if ((eightBytes(text) & 0x1010101010101010) != 0x0010001000100010) break;
                into[0] = text[0] & 15, into[1] = text[2] & 15, into[2] = text[4] & 15, into[3] = text[6] & 15;
            }
            at = static_cast<int>(text - block);
            if (into < end) *into++ = static_cast<Cell>(number());
        }
    }

private:
    int next() {
        if (at == filled) at = 0, filled = static_cast<int>(std::fread(block, 1, sizeof block, stdin));
        return at < filled ? block[at++] : EOF;
    }

    int at = 0, filled = 0;
    unsigned char block[1 << 15];
};
