# Reads n, and counts its partitions by recursion.
def q(n: int, m: int) -> int:
    if n == 1 or m == 1:
        return 1
    if m > n:
        return q(n, n)
    if m == n:
        return 1 + q(n, n - 1)
    return q(n, m - 1) + q(n - m, m)


total = int(input())
print(q(total, total))
