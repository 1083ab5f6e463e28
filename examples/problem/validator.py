"""Exits with 0 only if the input is legal."""

import sys

first, second = sys.stdin.read().splitlines()
numbers = [int(word) for word in second.split()]
assert 2 <= int(first) == len(numbers) <= 200
assert all(-1000 <= number <= 1000 for number in numbers)
