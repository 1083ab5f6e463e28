"""One way through the branches of a program, and what must hold on it."""

from collections.abc import Iterator, Sequence

from bits import TRUE, Bits, Solver


class Refuted(Exception):
    """There is an input on which the code does wrong."""


class Route:
    def __init__(self, choices: list[bool]) -> None:
        # At each branch that can go both ways, whether it is taken.
        self.choices = choices
        self.branches_met = 0
        self.solver = Solver()
        # What to show of a counterexample.
        self.inputs: Sequence[Bits] = ()

    def assume(self, condition: Bits) -> None:
        self.solver.assume(condition)
        if self.solver.example(TRUE) is None:
            raise ValueError("no input meets the assumptions, so anything would follow")

    def require(self, condition: Bits, claim: str) -> None:
        """Proves that `condition` holds for every input that comes this way."""
        if condition.value == 1:
            return
        inputs = self.solver.example(~condition, self.inputs)
        if inputs is not None:
            raise Refuted(f"it is false that {claim}, on {inputs}")

    def some_value(self, number: Bits) -> int:
        if number.value is not None:
            return number.value
        values = self.solver.example(TRUE, [number])
        assert values is not None
        return values[0]

    def takes(self, condition: Bits) -> bool:
        """Decides a branch. If it can go both ways, `every_route` comes back for the other."""
        if condition.value is not None:
            return condition.value == 1
        if self.solver.example(condition) is None:
            return False
        if self.solver.example(~condition) is None:
            return True
        if self.branches_met == len(self.choices):
            self.choices.append(True)
        taken = self.choices[self.branches_met]
        self.branches_met += 1
        self.solver.assume(condition if taken else ~condition)
        return taken


def every_route() -> Iterator[Route]:
    """Run the program on each route before asking for the next."""
    choices: list[bool] = []
    while True:
        yield Route(choices)
        # The last branch that was taken is not taken next time.
        while choices and not choices[-1]:
            choices.pop()
        if not choices:
            return
        choices[-1] = False
