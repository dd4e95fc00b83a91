// Reads n, and counts its partitions by filling a table.
import java.util.Scanner;

class Table {
  static long[][] q = new long[401][401];

  static long fill(int size) {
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

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    System.out.println(fill(input.nextInt()));
  }
}
