// Reads k, a row and a column, from 0, and tiles the 2^k x 2^k board.
#include <stdio.h>

int board[1024][1024];
int tile = 0;

void ChessBoard(int tr, int tc, int dr, int dc, int size) {
  if (size == 1)
    return;
  int t = ++tile;
  int s = size / 2;
  if (dr < tr + s && dc < tc + s) {
    ChessBoard(tr, tc, dr, dc, s);
  } else {
    board[tr + s - 1][tc + s - 1] = t;
    ChessBoard(tr, tc, tr + s - 1, tc + s - 1, s);
  }
  if (dr < tr + s && dc >= tc + s) {
    ChessBoard(tr, tc + s, dr, dc, s);
  } else {
    board[tr + s - 1][tc + s] = t;
    ChessBoard(tr, tc + s, tr + s - 1, tc + s, s);
  }
  if (dr >= tr + s && dc < tc + s) {
    ChessBoard(tr + s, tc, dr, dc, s);
  } else {
    board[tr + s][tc + s - 1] = t;
    ChessBoard(tr + s, tc, tr + s, tc + s - 1, s);
  }
  if (dr >= tr + s && dc >= tc + s) {
    ChessBoard(tr + s, tc + s, dr, dc, s);
  } else {
    board[tr + s][tc + s] = t;
    ChessBoard(tr + s, tc + s, tr + s, tc + s, s);
  }
}

int main(void) {
  int k, row, column;
  if (scanf("%d %d %d", &k, &row, &column) != 3 || k < 0 || k > 10)
    return 1;

  int side = 1 << k;
  ChessBoard(0, 0, row, column, side);
  for (int i = 0; i < side; i++)
    for (int j = 0; j < side; j++)
      printf("%4d%c", board[i][j], j + 1 < side ? ' ' : '\n');
  return 0;
}
