# Reads n, and counts its partitions by filling a table.
q: list[list[int]] = []


def fill(size: int) -> int:
    for n in range(1, size + 1):
        for m in range(1, size + 1):
            if n == 1 or m == 1:
                q[n][m] = 1
            elif m > n:
                q[n][m] = q[n][n]
            elif m == n:
                q[n][m] = 1 + q[n][n - 1]
            else:
                q[n][m] = q[n][m - 1] + q[n - m][m]
    return q[size][size]


total = int(input())
q = [[0] * (total + 1) for _ in range(total + 1)]
print(fill(total))
