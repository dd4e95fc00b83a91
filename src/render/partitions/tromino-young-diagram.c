#include "render/partitions/tromino-young-diagram.h"

#include <math.h>

#define MAX_SQUARE 15

/* Squares smaller than this are not told apart. */
#define MIN_SQUARE 4

static void
add_squares (TrominoPath *path, const TrominoItem *partition, TrominoPoint corner, double side)
{
  for (guint row = 0; row < partition->len; row++) {
    for (guint column = 0; column < tromino_item_get (partition, row); column++) {
      TrominoRect square = { corner.x + column * side, corner.y + row * side, side - 1, side - 1 };

      tromino_path_add_rect (path, square, side >= 2 * MIN_SQUARE ? side / 6 : 0);
    }
  }
}

static void
add_outline (TrominoPath *path, const TrominoItem *partition, TrominoPoint corner, double side)
{
  tromino_path_move_to (path, corner);

  for (guint row = 0; row <= partition->len; row++) {
    guint above = row > 0 ? tromino_item_get (partition, row - 1) : 0;
    guint part = row < partition->len ? tromino_item_get (partition, row) : 0;

    if (part != above) {
      tromino_path_line_to (path, (TrominoPoint){ corner.x + above * side, corner.y + row * side });
      tromino_path_line_to (path, (TrominoPoint){ corner.x + part * side, corner.y + row * side });
    }
  }

  tromino_path_close (path);
}

/* A row of squares for each part, in the middle of @room. */
static void
draw (TrominoCanvas *canvas,
      const TrominoDiagramStyle *style,
      const TrominoItem *partition,
      guint n,
      TrominoRect room)
{
  g_autoptr (TrominoPath) path = tromino_path_new ();
  TrominoPaint paint = { .fill = style->blue };
  TrominoPoint corner;
  double side;
  guint widest;

  if (partition->len == 0)
    return;

  widest = tromino_item_get (partition, 0);
  side = MIN (MIN (room.width / widest, room.height / partition->len), MAX_SQUARE);
  if (side >= MIN_SQUARE)
    side = floor (side);

  corner = (TrominoPoint){ round (room.x + (room.width - widest * side) / 2),
                           round (room.y + (room.height - partition->len * side) / 2) };

  if (side >= MIN_SQUARE) {
    add_squares (path, partition, corner, side);
  } else {
    /* The line keeps a single row of 2,000 squares visible. */
    add_outline (path, partition, corner, side);
    paint = (TrominoPaint){ style->blue, style->blue, 1 };
  }

  tromino_canvas_draw_path (canvas, path, &paint);
}

const TrominoCardDesign tromino_partition_cards = {
  draw,
  { { 6, 134, 140, 1 },
    { 12, 176, 184, 1 },
    { 40, 210, 220, 2 },
    { 150, 280, 260, 3 },
    { G_MAXUINT64, 330, 320, 5 } },
};
