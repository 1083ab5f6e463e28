"""A pinball kernel gathers the model's bit planes from any cells."""

from bits import Bits, join, recut, same, unknown_bytes
from machine import Machine

# More than `Planes` takes.
PLANES_BYTES = 256


def planes_of(row: list[Bits]) -> dict[str, Bits]:
    """One word of each plane: `Planes.load` of Pinball/Fast/Planes.lean."""
    one, two, four = (join([cell.part(bit) for cell in row]) for bit in range(3))
    slopes = (one | two) ^ four
    return {
        "empty": ~(one | two | four),
        "opens_up": slopes & ~two,
        "opens_down": slopes & two,
        "opens_left": slopes & (four | one & two),
    }


def gathers(kernel: str, words: int, machine: Machine) -> None:
    memory = machine.memory
    machine.route.inputs = cells = unknown_bytes(64 * words)
    table = memory.add(cells, writable=False)

    # In the order of `probe_planes`.
    names = ["empty", "opens_up", "opens_down", "opens_left", "kept", "passing"]
    buffers = {name: memory.add(unknown_bytes(8 * words), align=8) for name in names}
    starts = memory.add(recut([one.address for one in buffers.values()], 8), align=8)
    planes = memory.add(unknown_bytes(PLANES_BYTES), align=8)
    machine.call("@probe_planes", planes.address, starts.address, words)

    if kernel == "portable":
        symbol = "@probe_portable_load"
    else:
        symbol = machine.module.symbol(f"guseul::pinball::fast::kernel::{kernel}::load")
    machine.call(symbol, planes.address, table.address, len(cells))

    for word in range(words):
        for name, expected in planes_of(cells[64 * word :][:64]).items():
            found = buffers[name].contents()[8 * word :][:8]
            is_right = same(found, recut([expected], 8))
            machine.route.require(is_right, f"word {word} of `{name}` is right")
