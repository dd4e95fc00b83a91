// Reads n, and counts its partitions by filling a table.
#include <stdio.h>

long long q[401][401];

long long fill(int size) {
  for (int n = 1; n <= size; n++)
    for (int m = 1; m <= size; m++)
      if (n == 1 || m == 1)
        q[n][m] = 1;
      else if (m > n)
        q[n][m] = q[n][n];
      else if (m == n)
        q[n][m] = 1 + q[n][n - 1];
      else
        q[n][m] = q[n][m - 1] + q[n - m][m];
  return q[size][size];
}

int main(void) {
  int n;
  if (scanf("%d", &n) != 1 || n < 1 || n > 400)
    return 1;

  printf("%lld\n", fill(n));
  return 0;
}
