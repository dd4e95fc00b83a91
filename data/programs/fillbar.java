// Reads n and k, and counts the stacks that fit a bar of height n.
import java.util.Scanner;

class FillBar {
  // The stacks of exactly height h, by the color on top.
  static long[] black = new long[151];
  static long[] white = new long[151];

  static long stacks(int n, int k) {
    long total = 0;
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

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    System.out.println(stacks(input.nextInt(), input.nextInt()));
  }
}
