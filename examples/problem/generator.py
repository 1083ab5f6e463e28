"""Prints one input. The first argument is the seed."""

import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(2, 200)
print(count)
print(*(random.randint(-1000, 1000) for _ in range(count)))
