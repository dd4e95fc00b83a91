# Reads n and k, and counts the stacks that fit a bar of height n.
from collections import Counter

# The stacks of exactly height h, by the color on top.
black: Counter[int] = Counter()
white: Counter[int] = Counter()


def stacks(n: int, k: int) -> int:
    total = 0
    white[0] = 1
    for h in range(1, n + 1):
        black[h] = white[h - 1]
        if h >= k:
            black[h] += white[h - k]
        white[h] = black[h - 1]
    for h in range(1, n + 1):
        total += black[h]
    return total


print(stacks(*map(int, input().split())))
