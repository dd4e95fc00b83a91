# Reads k, a row and a column, from 0, and tiles the 2^k x 2^k board.
from itertools import count

tiles = count(1)
board: list[list[int]] = []


def ChessBoard(tr: int, tc: int, dr: int, dc: int, size: int) -> None:
    if size == 1:
        return
    t = next(tiles)
    s = size // 2
    if dr < tr + s and dc < tc + s:
        ChessBoard(tr, tc, dr, dc, s)
    else:
        board[tr + s - 1][tc + s - 1] = t
        ChessBoard(tr, tc, tr + s - 1, tc + s - 1, s)
    if dr < tr + s and dc >= tc + s:
        ChessBoard(tr, tc + s, dr, dc, s)
    else:
        board[tr + s - 1][tc + s] = t
        ChessBoard(tr, tc + s, tr + s - 1, tc + s, s)
    if dr >= tr + s and dc < tc + s:
        ChessBoard(tr + s, tc, dr, dc, s)
    else:
        board[tr + s][tc + s - 1] = t
        ChessBoard(tr + s, tc, tr + s, tc + s - 1, s)
    if dr >= tr + s and dc >= tc + s:
        ChessBoard(tr + s, tc + s, dr, dc, s)
    else:
        board[tr + s][tc + s] = t
        ChessBoard(tr + s, tc + s, tr + s, tc + s, s)


k, row, column = map(int, input().split())
board = [[0] * 2**k for _ in range(2**k)]
ChessBoard(0, 0, row, column, 2**k)
for numbers in board:
    print(*(f"{number:4}" for number in numbers))
