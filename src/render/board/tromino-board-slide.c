#include "render/board/tromino-board-slide.h"

#include <math.h>

#include "render/board/marks/tromino-labels.h"
#include "render/board/tromino-board-drawing.h"
#include "render/export/tromino-recording.h"

/* The side of the part that is shown of a large board. */
#define PART_SQUARES 16

/* In ems. A number of two digits does not fit a smaller square. */
#define MIN_NUMBERED_SQUARE 1.6
#define MAX_SQUARE 6
#define PIECE_SQUARE 2.5

/* Where the step happens: at its tile, or else at the middle of its call or the special square. */
static TrominoSquare
find_focus (const TrominoScene *scene)
{
  TrominoSubBoard calls[TROMINO_MAX_CALLS];
  int n_calls = tromino_scene_trace_calls (scene, calls);
  const TrominoSubBoard *call = &calls[MAX (n_calls - 1 - scene->frames_up, 0)];

  if (n_calls == 0)
    return scene->tiling->board.special;
  if (scene->step.unit == TROMINO_STEP_TILES && scene->frames_up == 0)
    return tromino_sub_board_get_tile (call, scene->step.count).piece.box;

  return (TrominoSquare){ call->region.top + call->region.height / 2,
                          call->region.left + call->region.width / 2 };
}

/* The first row or column to show around @focus. It moves in strides, so that the picture stays
 * put for many steps. */
static gint64
find_start (gint64 focus, gint64 side)
{
  const int stride = PART_SQUARES / 2;

  return MAX (MIN ((focus - stride / 2) / stride * stride, side - PART_SQUARES), 0);
}

static TrominoRegion
choose_region (const TrominoScene *scene)
{
  TrominoRegion whole = tromino_scene_get_region (scene);
  TrominoSquare focus;

  if (MAX (whole.height, whole.width) <= TROMINO_MAX_SLIDE_SQUARES)
    return whole;

  focus = find_focus (scene);
  return (TrominoRegion){ find_start (focus.row, whole.height),
                          find_start (focus.column, whole.width), MIN (whole.height, PART_SQUARES),
                          MIN (whole.width, PART_SQUARES) };
}

/* Frames the four quadrants of the call that places the next tile, as choices. */
static void
draw_quadrants (const TrominoEasel *easel,
                const TrominoScene *scene,
                const TrominoViewport *viewport,
                TrominoRegion shown)
{
  TrominoSubBoard calls[TROMINO_MAX_CALLS];
  const TrominoSubBoard *call =
      &calls[tromino_sub_board_trace_calls (scene->tiling->root, scene->step.count + 1, calls) - 1];
  const TrominoRegion *all = &call->region;
  gint64 above = call->cut.row - all->top, before = call->cut.column - all->left;

  for (int i = 0; i < TROMINO_N_CORNERS; i++) {
    TrominoRegion quadrant = { i / 2 ? call->cut.row : all->top,
                               i % 2 ? call->cut.column : all->left,
                               i / 2 ? all->height - above : above,
                               i % 2 ? all->width - before : before };
    TrominoRect rect =
        tromino_viewport_get_rect (viewport, tromino_region_intersect (&quadrant, &shown));

    tromino_canvas_draw_rect (
        easel->page->canvas, rect, 0,
        &(TrominoPaint){ .stroke = easel->style->accent, .stroke_width = easel->em / 6 });
    if (MIN (rect.width, rect.height) >= 2 * easel->em)
      tromino_easel_draw_letter (easel, tromino_rect_get_center (rect), i);
    tromino_picture_add_target (easel->page, (TrominoTarget){ rect, TROMINO_TARGET_CHOICE, i });
  }
}

static void
add_tile_targets (TrominoPicture *page,
                  const TrominoScene *scene,
                  const TrominoViewport *viewport,
                  TrominoRegion shown)
{
  for (gint64 i = 0; i < shown.height * shown.width; i++) {
    TrominoSquare square = { shown.top + i / shown.width, shown.left + i % shown.width };
    TrominoTile tile;

    if (tromino_scene_find (scene, square, &tile) == TROMINO_COVER_TILE)
      tromino_picture_add_target (
          page, (TrominoTarget){ tromino_viewport_get_square_rect (viewport, square),
                                 TROMINO_TARGET_TILE, tile.number });
  }
}

/**
 * tromino_board_slide_draw:
 * @asks: whether the quadrants around the next tile are to be chosen from
 *
 * Draws the board with its rows and columns labeled, and its tiles numbered if that can be read.
 */
void
tromino_board_slide_draw (const TrominoScene *scene, gboolean asks, TrominoEasel easel)
{
  TrominoScene shown = *scene, next = *scene;
  TrominoViewport viewport = { .density = 1 };
  TrominoRegion region;
  TrominoPoint gutter;
  gint64 size;

  next.step.count += asks;
  region = choose_region (&next);
  gutter = tromino_coordinates_get_gutter (region.top + region.height, easel.em);
  size = CLAMP (MIN ((easel.room.width - gutter.x) / region.width,
                     (easel.room.height - gutter.y) / region.height),
                1, MAX_SQUARE * easel.em);

  viewport.scale = size;
  viewport.x = region.left * size -
               lround (easel.room.x + (easel.room.width + gutter.x - region.width * size) / 2);
  viewport.y = region.top * size -
               lround (easel.room.y + (easel.room.height + gutter.y - region.height * size) / 2);

  shown.look.dark = easel.style->is_dark;
  shown.look.coordinates = TRUE;
  shown.look.numbers &= size >= MIN_NUMBERED_SQUARE * easel.em && scene->tiling->n_tiles < 100;
  tromino_picture_set_base (easel.page,
                            tromino_board_drawing_place (&shown, region, &viewport, easel.em));
  if (asks)
    draw_quadrants (&easel, scene, &viewport, region);
  else
    add_tile_targets (easel.page, scene, &viewport, region);
}

/**
 * tromino_board_slide_draw_piece:
 *
 * Draws one tile at the left, and takes its room from @easel, if there is some to spare.
 */
void
tromino_board_slide_draw_piece (TrominoEasel *easel)
{
  double side = PIECE_SQUARE * easel->em, spare = easel->room.width - easel->room.height;
  TrominoPoint center;

  if (spare < 4 * side)
    return;

  easel->room.width -= (spare - 4 * side) / 2;
  tromino_easel_cut_left (easel, (spare - 4 * side) / 2);
  center = tromino_rect_get_center (tromino_easel_cut_left (easel, 4 * side));
  for (int corner = 0; corner < TROMINO_N_CORNERS; corner++)
    if (corner != TROMINO_TOP_RIGHT)
      tromino_easel_draw_cell (easel,
                               (TrominoRect){ center.x - (corner & 1 ? 0 : side),
                                              center.y - (corner & 2 ? 0 : side), side, side },
                               easel->style->blue, NULL);
}
