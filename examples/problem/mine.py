"""It passes the sample, and is wrong."""

input()
numbers = sorted(int(word) for word in input().split())
print(numbers[-1] * numbers[-2])
