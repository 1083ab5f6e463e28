"""A split kernel writes the model's pairs, whatever the cells hold. See Marbles/Fast/Split.lean.

A kernel takes the cells in groups. For each group it is proved that its stores start where the pairs
of the groups before it end, and start with its own pairs. So no store harms an earlier pair.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bits import Bits, constant, count, keep, unknown_bytes
from branches import Refuted, Route
from intrinsics import minimum
from machine import Machine
from memory import Store

BLOCK = 64
SLACK = 128


def starts_run(before: Bits, cell: Bits) -> Bits:
    return ~cell.equals(0) & ~cell.equals(before)


def starts_by_minimum(before: Bits, cell: Bits) -> Bits:
    return ~minimum([cell], [cell - before])[0].equals(0)


@dataclass
class Kernel:
    """It writes the pairs of each group of `cells` cells with `stores` stores."""

    name: str
    cells: int
    stores: int
    # The solver is quick only if `starts_run` is spelled as in the kernel. The two are proved equal.
    starts: Callable[[Bits, Bits], Bits] = starts_run


def pair_at(
    kernel: Kernel, source: Sequence[Bits], lane: int
) -> tuple[Bits, Bits, Bits]:
    """Whether a cell starts a run, and its length and colour: one step of `encode`."""
    before, cell, next_cell, after = source[lane : lane + 4]
    two = next_cell.equals(cell)
    three = two & after.equals(cell)
    return kernel.starts(before, cell), count([two, three]) + 1, cell


def splits(kernel: Kernel, blocks: int, wanted: int, machine: Machine) -> None:
    """`forEachBlock`, with the same `blocks` and `wanted`."""
    route = machine.route
    route.inputs = cells = unknown_bytes(1 + blocks * BLOCK + 2)
    # Nothing is assumed of the cells yet, so any two will do.
    is_same = kernel.starts(*cells[:2]).equals(starts_run(*cells[:2]))
    route.require(is_same, "the kernel's test for a start is the model's")
    source = machine.memory.add(cells, writable=False)
    room = machine.memory.add(unknown_bytes(wanted + SLACK))
    symbol = machine.module.symbol(
        f"guseul::marbles::fast::split::{kernel.name}::split"
    )
    (total,) = machine.call(
        symbol, source.address, len(cells), room.address, wanted + SLACK
    )

    groups = [
        room.stores[at:][: kernel.stores]
        for at in range(0, len(room.stores), kernel.stores)
    ]
    # How much is written before each group, and after the last.
    written = [stores[0].offset for stores in groups] + [total]
    route.require(written[0].equals(0), "the first pair comes first")
    for group, stores in enumerate(groups):
        lanes = range(group * kernel.cells, (group + 1) * kernel.cells)
        if lanes.stop > blocks * BLOCK:
            raise Refuted("there are stores after those of the last cell")
        if lanes.start % BLOCK == 0:
            route.require(written[group].below(wanted + 1), "a block is wanted")
        size = writes_pairs(kernel, route, cells, lanes, stores)
        is_next = written[group + 1].equals(written[group] + size)
        route.require(is_next, f"the kernel steps past just the pairs of {lanes}")

    done = len(groups) * kernel.cells
    if done % BLOCK != 0:
        raise Refuted(f"the kernel stops inside a block, after {done} cells")
    if done < blocks * BLOCK:
        route.require(
            ~total.below(wanted + 1), "the kernel stops only when it has enough"
        )


def writes_pairs(
    kernel: Kernel, route: Route, cells: list[Bits], lanes: range, stores: list[Store]
) -> Bits:
    """Proves that the stores start with the pairs of `lanes`. Gives how many bytes those are."""
    data: list[Bits] = []
    for store in stores:
        follows = store.offset.equals(stores[0].offset + len(data))
        route.require(follows, f"the stores of {lanes} follow each other")
        data += store.data
    if len(data) < 2 * len(lanes):
        raise Refuted(f"the stores of {lanes} are too short")

    starts, lengths, colours = zip(*(pair_at(kernel, cells, lane) for lane in lanes))
    runs = count(starts)
    pairs = zip(keep(lengths, starts), keep(colours, starts))
    for run, (length, colour) in enumerate(pairs):
        exists = constant(run, 8).below(runs)
        is_right = data[2 * run].equals(length) & data[2 * run + 1].equals(colour)
        route.require(exists.implies(is_right), f"pair {run} of {lanes} is right")
    return runs.resized(64) * 2
