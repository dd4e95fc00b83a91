#include "render/fill-bar/tromino-stack-diagram.h"

#include <math.h>

#include "core/base/tromino-i18n.h"
#include "render/export/tromino-recording.h"

#define MAX_UNIT 38
#define MAX_BLOCK_WIDTH 44
#define WALL 3
#define COLUMN_GAP 4
#define LABEL_SIZE 13

/* A higher bar is cut into columns, which are read from left to right. */
#define MAX_UNCUT_HEIGHT 40

typedef struct {
  guint n_columns;
  guint column_height; /* in units */
  double unit;
  double block_width;
  TrominoPoint foot; /* the first block's bottom left corner */
} Bar;

static Bar
fit_bar (guint height, TrominoRect room)
{
  Bar bar = { .n_columns = height <= MAX_UNCUT_HEIGHT ? 1 : ceil (sqrt (height / 9.0)) };
  int around = 2 * WALL + COLUMN_GAP;

  bar.column_height = (height + bar.n_columns - 1) / bar.n_columns;
  bar.unit = MIN ((room.height - 2 * WALL) / bar.column_height, MAX_UNIT);
  if (bar.unit >= 2)
    bar.unit = floor (bar.unit);

  bar.block_width = MIN (floor (room.width / bar.n_columns) - around, MAX_BLOCK_WIDTH);
  bar.foot.x =
      round (room.x + (room.width - bar.n_columns * (bar.block_width + around)) / 2 + around / 2.0);
  bar.foot.y = round (room.y + room.height - WALL);

  return bar;
}

/* Returns where the units from @from up to @to lie, as far as they are in one column. @next is set
 * to the first unit after those. */
static TrominoRect
get_stretch (const Bar *bar, guint from, guint to, guint *next)
{
  guint column = from / bar->column_height;
  guint base = column * bar->column_height;

  *next = MIN (to, base + bar->column_height);
  return (TrominoRect){
    bar->foot.x + column * (bar->block_width + 2 * WALL + COLUMN_GAP),
    bar->foot.y - (*next - base) * bar->unit,
    bar->block_width,
    (*next - from) * bar->unit,
  };
}

static void
draw_well (TrominoCanvas *canvas, const TrominoDiagramStyle *style, TrominoRect inside)
{
  tromino_canvas_draw_rect (canvas, tromino_rect_inset (inside, -WALL), 2 * WALL,
                            &(TrominoPaint){ .fill = style->well });
}

/* @label is left out where it does not fit. */
static void
draw_block (TrominoCanvas *canvas, TrominoRect rect, TrominoColor color, const char *label)
{
  gboolean roomy = rect.height >= LABEL_SIZE + 2 && rect.width >= MAX_BLOCK_WIDTH * 0.8;

  tromino_canvas_draw_rect (canvas, rect, roomy ? WALL : 0, &(TrominoPaint){ .fill = color });
  if (roomy)
    tromino_canvas_draw_text (
        canvas,
        &(TrominoText){ label, tromino_rect_get_center (rect), LABEL_SIZE,
                        color == TROMINO_BLOCK_BLACK ? TROMINO_WHITE : TROMINO_BLOCK_BLACK });
}

/* Draws @stack in its bar, which stands on the bottom of @room. */
static void
draw_stack (TrominoCanvas *canvas,
            const TrominoDiagramStyle *style,
            const TrominoItem *stack,
            guint bar_height,
            TrominoRect room)
{
  Bar bar = fit_bar (bar_height, room);

  for (guint level = 0; level < bar_height;)
    draw_well (canvas, style, get_stretch (&bar, level, bar_height, &level));

  for (guint place = 0, level = 0; place < stack->len; place++) {
    guint top = level + tromino_item_get (stack, place);
    char label[16];

    g_snprintf (label, sizeof label, "%u", top - level);
    while (level < top) {
      draw_block (canvas, get_stretch (&bar, level, top, &level),
                  place % 2 == 0 ? TROMINO_BLOCK_BLACK : TROMINO_WHITE, label);
      label[0] = '\0';
    }
  }
}

const TrominoCardDesign tromino_stack_cards = {
  draw_stack,
  { { 6, 110, 280, 1 },
    { 14, 104, 330, 2 },
    { 40, 130, 360, 3 },
    { 200, 210, 360, 3 },
    { G_MAXUINT64, 330, 380, 3 } },
};

/**
 * tromino_blocks_picture_new:
 *
 * Returns: the three kinds of block, with their names
 */
TrominoPicture *
tromino_blocks_picture_new (gconstpointer unused,
                            int width,
                            int height,
                            const TrominoDiagramStyle *style)
{
  TrominoPicture *picture = tromino_picture_new (width, TROMINO_BLOCKS_PICTURE_HEIGHT, 0);
  TrominoCanvas *canvas = picture->canvas;
  const struct {
    const char *name;
    const char *label;
    TrominoColor color;
    double height;
  } blocks[] = {
    { _ ("White"), "1", TROMINO_WHITE, 28 },
    { _ ("Short black"), "1", TROMINO_BLOCK_BLACK, 28 },
    { _ ("Long black"), "k", TROMINO_BLOCK_BLACK, 84 },
  };
  double share = picture->width / 3.0;
  double floor_y = picture->height - 28;

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++) {
    double middle = round ((i + 0.5) * share);
    TrominoRect rect = { middle - MAX_BLOCK_WIDTH / 2.0, floor_y - blocks[i].height,
                         MAX_BLOCK_WIDTH, blocks[i].height };

    draw_well (canvas, style, rect);
    draw_block (canvas, rect, blocks[i].color, blocks[i].label);
    tromino_diagram_draw_fitted (
        canvas, (TrominoText){ blocks[i].name, { middle, floor_y + 17 }, 12, style->dim },
        share - 4);
  }

  return picture;
}
