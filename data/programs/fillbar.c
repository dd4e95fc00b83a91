// Reads n and k, and counts the stacks that fit a bar of height n.
#include <stdio.h>

// The stacks of exactly height h, by the color on top.
long long black[151], white[151];

long long stacks(int n, int k) {
  long long total = 0;
  white[0] = 1;
  for (int h = 1; h <= n; h++) {
    black[h] = white[h - 1];
    if (h >= k)
      black[h] += white[h - k];
    white[h] = black[h - 1];
  }
  for (int h = 1; h <= n; h++)
    total += black[h];
  return total;
}

int main(void) {
  int n, k;
  if (scanf("%d %d", &n, &k) != 2 || n > 150 || k < 2)
    return 1;

  printf("%lld\n", stacks(n, k));
  return 0;
}
