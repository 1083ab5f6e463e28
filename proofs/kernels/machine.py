"""Runs compiled functions on unknown bytes. Anything that it does not know is an error."""

from arithmetic import (
    BINARY,
    CASTS,
    binary,
    binary_keeps,
    cast,
    cast_keeps,
)
from bits import FALSE, Bits, constant, every, recut, unknown, unknown_bytes
from branches import Route
from intrinsics import INTRINSICS, Lanes
from llvm import (
    NAME,
    Instruction,
    Module,
    Unknown,
    match,
    read_instruction,
    read_type,
    split_at_commas,
    type_and_value,
)
from memory import Memory

# Calls that only tell the optimiser something.
MARKERS = ("@llvm.lifetime.", "@llvm.experimental.noalias.scope.decl")
WORDS = {"true": 1, "false": 0, "null": 0, "zeroinitializer": 0}


class Machine:
    def __init__(self, module: Module, route: Route) -> None:
        self.module = module
        self.route = route
        self.memory = Memory(route)
        self.tables: dict[str, Bits] = {}
        self.called: set[str] = set()

    def call(self, symbol: str, *arguments: Bits | int) -> Lanes:
        """Calls a function whose arguments are scalars. A plain number is a `usize`."""
        scalars = (
            constant(one, 64) if isinstance(one, int) else one for one in arguments
        )
        return self.run(symbol, [[scalar] for scalar in scalars])

    def run(self, symbol: str, arguments: list[Lanes]) -> Lanes:
        self.called.add(symbol)
        if symbol in INTRINSICS:
            return INTRINSICS[symbol](*arguments)
        if symbol == "@llvm.assume":
            self.route.require(arguments[0][0], "what the compiler assumes is true")
            return []
        if symbol == "@llvm.memset.p0.i64":
            (address,), byte, (size,), _ = arguments
            self.memory.store(address, byte * known(size), align=1)
            return []
        function = self.module.function(symbol)
        if function is None:
            raise Unknown(symbol)
        frame = Frame(self, dict(zip(function.parameters, arguments, strict=True)))
        return frame.run(function.blocks)

    def address_of(self, symbol: str) -> Bits:
        if symbol not in self.tables:
            data, align = self.module.table(symbol)
            cells = [constant(byte, 8) for byte in data]
            self.tables[symbol] = self.memory.add(cells, align, writable=False).address
        return self.tables[symbol]


class Frame:
    """One call of a function, with its variables."""

    def __init__(self, machine: Machine, variables: dict[str, Lanes]) -> None:
        self.machine = machine
        self.route = machine.route
        self.memory = machine.memory
        self.variables = variables

    def run(self, blocks: dict[str, list[str]]) -> Lanes:
        previous, label = "", next(iter(blocks))
        while True:
            *body, last = map(read_instruction, blocks[label])
            if last.name == "unreachable":
                # A block that panics ends like this, since the call does not return.
                self.route.require(FALSE, "the code does not panic")
            # The `phi`s of a block all read the variables from before any of them.
            phis = [one for one in body if one.name == "phi"]
            self.variables |= {one.result: self.phi(one, previous) for one in phis}
            for instruction in body[len(phis) :]:
                self.variables[instruction.result] = self.execute(instruction)
            match last.name, last.operands:
                case "ret", [result]:
                    return [] if result == "void" else self.value(result)
                case "br", [target]:
                    pass
                case "br", [condition, if_true, if_false]:
                    is_taken = self.route.takes(self.value(condition)[0])
                    target = if_true if is_taken else if_false
                case _:
                    raise Unknown(last.name)
            previous, label = label, target.removeprefix("label ")

    def phi(self, instruction: Instruction, previous: str) -> Lanes:
        """The value depends on the block that ran before."""
        kind, first = type_and_value(instruction.operands[0])
        for choice in [first, *instruction.operands[1:]]:
            value, label = split_at_commas(choice[1:-1])
            if label == previous:
                return self.value(f"{kind} {value}")
        raise Unknown(f"a phi without {previous}")

    def execute(self, instruction: Instruction) -> Lanes:
        name, promises = instruction.name, instruction.promises
        match name, instruction.operands:
            case _, [left, right] if name in BINARY:
                return self.binary(name, promises, left, right)
            case "icmp", [left, right]:
                comparison, left = left.split(" ", 1)
                return self.binary(comparison, promises, left, right)
            case _, [operand] if name in CASTS:
                return self.cast(name, promises, operand)
            case "getelementptr", [kind, base, index]:
                return [self.element(promises, kind, base, index)]
            case _ if promises:
                raise Unknown(f"{name} {promises}")
            case "bitcast", [operand]:
                value, kind = operand.rsplit(" to ", 1)
                return recut(self.value(value), read_type(kind).width)
            case "select", operands:
                tests, if_true, if_false = map(self.value, operands)
                tests = tests * (len(if_true) // len(tests))
                return list(map(Bits.choose, tests, if_true, if_false))
            case "shufflevector", [first, second, order]:
                lanes = self.value(first) + self.value(second)
                # An index of `poison` says that the lane is not used.
                return [
                    unknown(lanes[0].width)
                    if index.value is None
                    else lanes[index.value]
                    for index in self.value(order)
                ]
            case "extractelement", [vector, lane]:
                return [self.value(vector)[known(self.value(lane)[0])]]
            case "insertelement", [vector, item, lane]:
                lanes = list(self.value(vector))
                lanes[known(self.value(lane)[0])] = self.value(item)[0]
                return lanes
            case "alloca", [kind, align]:
                cells = unknown_bytes(read_type(kind).bytes)
                return [self.memory.add(cells, alignment(align)).address]
            case "load", [kind, pointer, align]:
                loaded, (address,) = read_type(kind), self.value(pointer)
                cells = self.memory.load(address, loaded.bytes, alignment(align))
                return recut(cells, loaded.width)
            case "store", [value, pointer, align]:
                data, (address,) = recut(self.value(value), 8), self.value(pointer)
                self.memory.store(address, data, alignment(align))
                return []
            case "call", [call]:
                symbol, arguments = match(rf"[^@]*(@{NAME})\((.*)\)", call)
                if symbol.startswith(MARKERS):
                    return []
                values = [self.value(one) for one in split_at_commas(arguments)]
                return self.machine.run(symbol, values)
        raise Unknown(f"{name} {instruction.operands}")

    def binary(self, name: str, promises: set[str], left: str, right: str) -> Lanes:
        kind, _ = type_and_value(left)
        pairs = list(zip(self.value(left), self.value(f"{kind} {right}"), strict=True))
        if name in ("shl", "lshr"):
            is_short = every(distance.below(distance.width) for _, distance in pairs)
            self.route.require(is_short, "a shift is shorter than its word")
        for promise in promises:
            kept = every(binary_keeps(promise, name, *pair) for pair in pairs)
            self.route.require(kept, f"`{name} {promise}` keeps its promise")
        return [binary(name, *pair) for pair in pairs]

    def cast(self, name: str, promises: set[str], operand: str) -> Lanes:
        value, kind = operand.rsplit(" to ", 1)
        lanes, width = self.value(value), read_type(kind).width
        for promise in promises:
            kept = every(cast_keeps(promise, name, lane, width) for lane in lanes)
            self.route.require(kept, f"`{name} {promise}` keeps its promise")
        return [cast(name, lane, width) for lane in lanes]

    def element(self, promises: set[str], kind: str, base: str, index: str) -> Bits:
        """The address of `base[index]`. `pointer::add` promises that it is in bounds."""
        (start,), (steps,) = self.value(base), self.value(index)
        distance = steps.resized(64, signed=True) * read_type(kind).bytes
        if "inbounds" in promises:
            self.memory.find(start + distance, size=0, align=1)
        for promise in promises - {"inbounds"}:
            kept = binary_keeps(promise, "add", start, distance)
            self.route.require(kept, "an address does not wrap")
        return start + distance

    def value(self, operand: str) -> Lanes:
        """What an operand such as `i64 %at` or `<2 x i8> <i8 1, i8 2>` stands for."""
        kind, text = type_and_value(operand)
        shape = read_type(kind)
        if text.startswith("%"):
            return self.variables[text]
        if text.startswith("@"):
            return [self.machine.address_of(text)]
        if text.startswith("<"):
            return [self.value(lane)[0] for lane in split_at_commas(text[1:-1])]
        if text.startswith("splat ("):
            return self.value(text.removeprefix("splat (")[:-1]) * shape.lanes
        if text.startswith("inttoptr (i64 "):
            return self.value(*match(r"inttoptr \((.*) to ptr\)", text))
        if text.startswith("getelementptr "):
            return self.execute(read_instruction(text.replace("(", "", 1)[:-1]))
        if text in ("poison", "undef"):
            return [unknown(shape.width) for _ in range(shape.lanes)]
        number = WORDS[text] if text in WORDS else int(match(r"(-?\d+)", text)[0])
        return [constant(number, shape.width)] * shape.lanes


def known(number: Bits) -> int:
    if number.value is None:
        raise Unknown("a size or a lane that depends on the input")
    return number.value


def alignment(operand: str) -> int:
    return int(match(r"align (\d+)", operand)[0])
