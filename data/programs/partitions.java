// Reads n, and counts its partitions by recursion.
import java.util.Scanner;

class Partitions {
  static long q(int n, int m) {
    if (n == 1 || m == 1)
      return 1;
    if (m > n)
      return q(n, n);
    if (m == n)
      return 1 + q(n, n - 1);
    return q(n, m - 1) + q(n - m, m);
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int n = input.nextInt();
    System.out.println(q(n, n));
  }
}
