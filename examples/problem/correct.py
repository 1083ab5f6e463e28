"""The problem: read N (2 to 200), and N numbers from -1000 to 1000.

Print the largest product of two of them. This reference tries every pair.
"""

from itertools import combinations

input()
numbers = [int(word) for word in input().split()]
print(max(one * other for one, other in combinations(numbers, 2)))
