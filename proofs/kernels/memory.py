"""Buffers of bytes. Each access must be aligned, and inside one of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bits import Bits, constant, pick
from branches import Refuted, Route

# Buffers lie this far apart, so an address tells which one it is meant for.
SPACING = 2**32


@dataclass
class Store:
    offset: Bits
    data: Sequence[Bits]


@dataclass
class Buffer:
    address: Bits
    cells: list[Bits]
    is_writable: bool
    stores: list[Store] = field(default_factory=list)

    def contents(self) -> list[Bits]:
        """Carries out the stores. They wait until now, since most buffers are never read back."""
        for store in self.stores:
            known = store.offset.value
            size = len(store.data)
            for start in (
                range(len(self.cells) - size + 1) if known is None else [known]
            ):
                is_here = store.offset.equals(start)
                for at, byte in enumerate(store.data, start):
                    self.cells[at] = is_here.choose(byte, self.cells[at])
        self.stores = []
        return self.cells


class Memory:
    def __init__(self, route: Route) -> None:
        self.route = route
        self.buffers: dict[int, Buffer] = {}

    def add(
        self, cells: Sequence[Bits], align: int = 1, writable: bool = True
    ) -> Buffer:
        """The buffer has that alignment and no better one."""
        number = len(self.buffers) + 1
        address = constant(number * SPACING + align, 64)
        self.buffers[number] = Buffer(address, list(cells), writable)
        return self.buffers[number]

    def find(self, address: Bits, size: int, align: int) -> tuple[Buffer, Bits]:
        """Proves that `size` bytes are there. Gives their buffer, and their offset in it."""
        buffer = self.buffers.get(self.route.some_value(address) // SPACING)
        if buffer is None or size > len(buffer.cells):
            raise Refuted(f"an access of {size} bytes is not in bounds")
        offset = address - buffer.address
        in_bounds = offset.below(len(buffer.cells) - size + 1)
        self.route.require(in_bounds, f"an access of {size} bytes is in bounds")
        self.route.require((address & (align - 1)).equals(0), "an access is aligned")
        return buffer, offset

    def load(self, address: Bits, size: int, align: int) -> list[Bits]:
        buffer, offset = self.find(address, size, align)
        cells = buffer.contents()
        if offset.value is not None:
            return cells[offset.value : offset.value + size]
        # The kernels load from a place that depends on the input only to get a row of a table.
        is_row = offset.apply("BV_UREM", size).equals(0)
        self.route.require(is_row, "a load takes one row of a table")
        row = offset.apply("BV_UDIV", size)
        return [pick(cells[column::size], row) for column in range(size)]

    def store(self, address: Bits, data: Sequence[Bits], align: int) -> None:
        buffer, offset = self.find(address, len(data), align)
        if not buffer.is_writable:
            raise Refuted("a store changes what may only be read")
        buffer.stores.append(Store(offset, data))
