"""The word tricks of cascade.rs and line.rs do what the model does a cell at a time.

Each buffer is as short as the trick allows, so a trick that reaches further is refuted.
The names in the comments are those of Marbles/Fast/Cascade.lean and Line.lean.
"""

from collections.abc import Sequence

from bits import Bits, constant, count, every, first, join, keep, same, unknown_bytes
from machine import Machine

GAP = constant(0, 8)
START = 4
BLOCK = 64


def any_cells(machine: Machine, length: int) -> list[Bits]:
    machine.route.inputs = cells = unknown_bytes(length)
    return cells


def small_cells(machine: Machine, length: int) -> list[Bits]:
    """`zero_bytes` allows no byte above 127. A line holds none above 4."""
    cells = any_cells(machine, length)
    machine.route.assume(every(cell.below(128) for cell in cells))
    return cells


def matching(three: Sequence[Bits], colour: Bits) -> Bits:
    """`matchingInward` and `matchingOutward`, of the three cells that they look at."""
    return first([~cell.equals(colour) for cell in three], otherwise=constant(3, 64))


def matches_inward(machine: Machine) -> None:
    *cells, colour = any_cells(machine, 5)
    line = machine.memory.add(cells, writable=False)
    (found,) = machine.call("@probe_matching_inward", line.address, 4, 4, colour)
    expected = matching([cells[3], cells[2], cells[1]], colour)
    machine.route.require(found.equals(expected), "the count is right")


def matches_outward(machine: Machine) -> None:
    *cells, colour = any_cells(machine, 5)
    line = machine.memory.add(cells, writable=False)
    (found,) = machine.call("@probe_matching_outward", line.address, 4, 0, colour)
    machine.route.require(
        found.equals(matching(cells[:3], colour)), "the count is right"
    )


def hops(distance: int, machine: Machine) -> None:
    """`hop`, from the last four cells to the first four, which may overlap them."""
    *cells, colour = any_cells(machine, distance + 5)
    line = machine.memory.add(cells)
    (moved,) = machine.call("@probe_hop", line.address, len(cells), distance, 0, colour)
    word = cells[distance:]
    machine.route.require(
        moved.equals(matching(word[:3], colour)), "the count is right"
    )
    moves = [constant(byte, 64).below(moved) for byte in range(4)]
    moving = [goes.choose(cell, GAP) for goes, cell in zip(moves, word)]
    staying = [goes.choose(GAP, cell) for goes, cell in zip(moves, word)]
    expected = moving + cells[4:]
    expected[distance:] = staying
    machine.route.require(same(line.contents(), expected), "the cells are right")


def clears(length: int, machine: Machine) -> None:
    run = machine.memory.add(any_cells(machine, length))
    machine.call("@probe_clear", run.address, length)
    machine.route.require(same(run.contents(), [GAP] * length), "the run is empty")


def finds_first_of_four(machine: Machine) -> None:
    """`firstOfFour`"""
    cells = small_cells(machine, 11)
    line = machine.memory.add(cells, writable=False)
    (found,) = machine.call("@probe_first_of_four", line.address, 11, 0)
    starts = [same(cells[at : at + 4], [cells[at]] * 4) for at in range(8)]
    expected = first(starts, otherwise=constant(-1, 64))
    machine.route.require(found.equals(expected), "the place is right")


def finds_zero_bytes(machine: Machine) -> None:
    cells = small_cells(machine, 8)
    (found,) = machine.call("@probe_zero_bytes", join(cells))
    expected = join([cell.equals(0).choose(constant(0x80, 8), GAP) for cell in cells])
    machine.route.require(found.equals(expected), "the bits are right")


def rolls(length: int, machine: Machine) -> None:
    """`roll` leaves the wall, the marbles in their order, and the zeros past the end."""
    cells = small_cells(machine, START + length)
    line = machine.memory.add(cells + [GAP] * (BLOCK + 2))
    (end,) = machine.call("@probe_roll", line.address, len(line.cells), len(cells))
    is_marble = [~cell.equals(0) for cell in cells[START:]]
    expected_end = count(is_marble).resized(64) + START
    machine.route.require(end.equals(expected_end), "the end is right")
    expected = cells[:START] + keep(cells[START:], is_marble) + [GAP] * (BLOCK + 2)
    for at, (found, cell) in enumerate(zip(line.contents(), expected, strict=True)):
        machine.route.require(found.equals(cell), f"cell {at} is right")
