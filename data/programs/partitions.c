// Reads n, and counts its partitions by recursion.
#include <stdio.h>

long long q(int n, int m) {
  if (n == 1 || m == 1)
    return 1;
  if (m > n)
    return q(n, n);
  if (m == n)
    return 1 + q(n, n - 1);
  return q(n, m - 1) + q(n - m, m);
}

int main(void) {
  int n;
  if (scanf("%d", &n) != 1 || n < 1)
    return 1;

  printf("%lld\n", q(n, n));
  return 0;
}
