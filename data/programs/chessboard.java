// Reads k, a row and a column, from 0, and tiles the 2^k x 2^k board.
import java.util.Scanner;

class Tiling {
  static int[][] board;
  static int tile = 0;

  static void chessBoard(int tr, int tc, int dr, int dc, int size) {
    if (size == 1)
      return;
    int t = ++tile;
    int s = size / 2;
    if (dr < tr + s && dc < tc + s) {
      chessBoard(tr, tc, dr, dc, s);
    } else {
      board[tr + s - 1][tc + s - 1] = t;
      chessBoard(tr, tc, tr + s - 1, tc + s - 1, s);
    }
    if (dr < tr + s && dc >= tc + s) {
      chessBoard(tr, tc + s, dr, dc, s);
    } else {
      board[tr + s - 1][tc + s] = t;
      chessBoard(tr, tc + s, tr + s - 1, tc + s, s);
    }
    if (dr >= tr + s && dc < tc + s) {
      chessBoard(tr + s, tc, dr, dc, s);
    } else {
      board[tr + s][tc + s - 1] = t;
      chessBoard(tr + s, tc, tr + s, tc + s - 1, s);
    }
    if (dr >= tr + s && dc >= tc + s) {
      chessBoard(tr + s, tc + s, dr, dc, s);
    } else {
      board[tr + s][tc + s] = t;
      chessBoard(tr + s, tc + s, tr + s, tc + s, s);
    }
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int side = 1 << input.nextInt();
    board = new int[side][side];
    chessBoard(0, 0, input.nextInt(), input.nextInt(), side);
    for (int[] row : board) {
      for (int number : row)
        System.out.printf("%4d ", number);
      System.out.println();
    }
  }
}
