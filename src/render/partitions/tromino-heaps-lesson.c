/* Why q(n, m) = q(n, m − 1) + q(n − m, m): the Ferrers diagrams part into two heaps, and those of
 * the second lose their top row. */

#include "render/partitions/tromino-heaps-lesson.h"

#include "core/base/tromino-i18n.h"
#include "core/counting/tromino-items.h"
#include "core/numbers/tromino-number.h"
#include "core/partitions/tromino-partitions.h"

/* The idea is shown on the user's n if that has enough diagrams and not too many. */
#define MIN_N 5
#define MAX_N 7
#define USUAL_N 6
#define USUAL_M 3

/* Diagrams with more squares are too fine to see. */
#define MAX_DRAWN_N 12

/* In ems. */
#define MAX_SQUARE 2.6
#define CAPTION_HEIGHT 1.8
#define MIN_DIAGRAM_WIDTH 4
#define MIN_STACKED_HEIGHT 17

typedef enum {
  STAGE_TOGETHER,
  STAGE_PARTED,
  STAGE_LIFTED,
  STAGE_REMOVED,
  STAGE_SUMMED,
} Stage;

/* One of the partitions that @cell counts. Those with the larger largest part come first. */
static TrominoItem *
get_partition (TrominoTableCell cell, guint index)
{
  g_auto (TrominoInteger) total;
  g_auto (TrominoInteger) place;

  mpz_init_set_ui (total, tromino_table_cell_get_value (cell));
  mpz_init_set_ui (place, index);
  return tromino_items_get (&(TrominoQuestion){ TROMINO_COUNT_MAX_PART, cell.n, cell.m }, total,
                            place);
}

static void
draw_row (const TrominoEasel *easel, TrominoRect square, guint length, const TrominoPaint *paint)
{
  g_autoptr (TrominoPath) path = tromino_path_new ();

  for (guint i = 0; i < length; i++, square.x += square.width)
    tromino_path_add_rect (path, tromino_rect_inset (square, 0.06 * square.width),
                           square.width / 7);
  tromino_canvas_draw_path (easel->page->canvas, path, paint);
}

/* Draws the rows from @first on, hanging from the top of @room, and their sum at its bottom. */
static void
draw_diagram (const TrominoEasel *easel,
              const TrominoItem *parts,
              guint first,
              TrominoRect room,
              double side,
              TrominoColor color)
{
  g_autoptr (GString) sum = g_string_new (NULL);
  double left = room.x + (room.width - tromino_item_get (parts, 0) * side) / 2;
  TrominoText caption = tromino_easel_get_text (
      easel, NULL,
      (TrominoPoint){ room.x + room.width / 2,
                      room.y + parts->len * side + CAPTION_HEIGHT * easel->em / 2 });

  for (guint row = first; row < parts->len; row++) {
    draw_row (easel, (TrominoRect){ left, room.y + row * side, side, side },
              tromino_item_get (parts, row), &(TrominoPaint){ color });
    g_string_append_printf (sum, "%s%u", row > first ? "+" : "", tromino_item_get (parts, row));
  }

  caption.text = sum->str;
  if (tromino_text_measure (&caption) < room.width)
    tromino_canvas_draw_text (easel->page->canvas, &caption);
}

/**
 * tromino_partitions_draw:
 * @max_shown: of more than this, a sample is drawn
 *
 * Draws the partitions that @cell counts, or for a large n those of a smaller one, as an example.
 */
void
tromino_partitions_draw (TrominoTableCell cell, guint max_shown, TrominoEasel easel)
{
  guint n_all, n_shown, across = 1, down, tallest = 1, widest = 1;
  g_autoptr (GPtrArray) shown = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  double side = 0;

  if (cell.n > MAX_DRAWN_N) {
    cell = (TrominoTableCell){ USUAL_N, cell.m };
    tromino_easel_draw_label (&easel, tromino_easel_cut_top (&easel, 2 * easel.em),
                              easel.style->dim, _ ("A smaller example:"));
  }

  n_all = tromino_table_cell_get_value (cell);
  n_shown = MIN (n_all, max_shown);
  for (guint i = 0; i < n_shown; i++) {
    TrominoItem *parts = get_partition (cell, (2 * i + 1) * n_all / (2 * n_shown));

    g_ptr_array_add (shown, parts);
    tallest = MAX (tallest, parts->len);
    widest = MAX (widest, tromino_item_get (parts, 0));
  }

  for (guint columns = 1; columns <= n_shown; columns++) {
    guint rows = (n_shown + columns - 1) / columns;
    double fitting = MIN (easel.room.width / columns / (widest + 1),
                          (easel.room.height / rows - CAPTION_HEIGHT * easel.em) / tallest);

    across = fitting > side ? columns : across;
    side = MAX (side, fitting);
  }

  side = MIN (side, MAX_SQUARE * easel.em);
  down = (n_shown + across - 1) / across;
  for (guint i = 0; side > 0 && i < n_shown; i++) {
    const TrominoItem *parts = shown->pdata[i];
    guint row = i / across;
    double width = easel.room.width / across, height = easel.room.height / down;
    double spare = height - parts->len * side - CAPTION_HEIGHT * easel.em;

    draw_diagram (&easel, parts, 0,
                  (TrominoRect){ easel.room.x + (i % across) * width,
                                 easel.room.y + row * height + spare / 2, width, height },
                  side, easel.style->blue);
  }
}

static void
describe (gconstpointer data, TrominoSlide *slide)
{
  TrominoTableCell cell = *(const TrominoTableCell *) data;
  guint n = cell.n, m = cell.m;

  slide->formula =
      slide->step == STAGE_SUMMED ? tromino_table_cell_format_equation (cell) : g_strdup ("");

  switch (slide->step) {
  case STAGE_TOGETHER:
    slide->sentence = g_strdup_printf (
        /* Translators: n and m, twice. */
        _ ("Let q(%u, %u) count the partitions of %u with no part above %u. Each row of a diagram is one part."),
        n, m, n, m);
    break;
  case STAGE_PARTED:
    slide->sentence = g_strdup_printf (
        /* Translators: the same number twice. */
        _ ("Part them into two heaps: those with no part %u, and those whose top row is %u."), m,
        m);
    break;
  case STAGE_LIFTED:
    slide->sentence = g_strdup (
        _ ("The second heap all have the same top row, so take it off. They stay different."));
    break;
  case STAGE_REMOVED:
    slide->sentence = g_strdup_printf (
        /* Translators: n − m, then m. */
        _ ("What is left is every partition of %u with no part above %u: the same problem, smaller."),
        n - m, m);
    break;
  default:
    slide->sentence = g_strdup (
        _ ("The two heaps together are all of them, so q(n, m) = q(n, m − 1) + q(n − m, m)."));
  }
}

/* The card that a heap lies on, with what counts it once that is known. */
static void
draw_heap (const TrominoEasel *easel,
           TrominoRect rect,
           TrominoColor color,
           const TrominoTableCell *count)
{
  g_autofree char *name = count ? g_strdup_printf ("q(%u, %u)", count->n, count->m) : NULL;

  tromino_easel_draw_cell (easel, rect, 0, NULL);
  rect.height = 2.4 * easel->em;
  tromino_easel_draw_cell (easel, rect, color, name ? name : "?");
}

/* The heaps lie side by side or, on a narrow slide, one above the other. Returns the width that
 * each diagram has. */
static double
place_heaps (const TrominoEasel *easel, const guint counts[2], TrominoRect heaps[2])
{
  TrominoRect room = easel->room;
  double gap = 1.5 * easel->em, width = (room.width - gap) / (counts[0] + counts[1]);

  heaps[0] = heaps[1] = room;
  if (width < MIN_DIAGRAM_WIDTH * easel->em && room.height > MIN_STACKED_HEIGHT * easel->em) {
    heaps[0].height = heaps[1].height = (room.height - gap / 3) / 2;
    heaps[1].y += room.height - heaps[1].height;
    return room.width / MAX (counts[0], counts[1]);
  }

  heaps[0].width = counts[0] * width;
  heaps[1].width = counts[1] * width;
  heaps[1].x += heaps[0].width + gap;
  return width;
}

static void
draw (gconstpointer data, const TrominoSlide *slide, TrominoEasel easel)
{
  TrominoTableCell cell = *(const TrominoTableCell *) data;
  TrominoRecurrenceStep step = tromino_table_cell_explain (cell);
  const TrominoDiagramStyle *style = easel.style;
  guint n_all = tromino_table_cell_get_value (cell);
  guint n_first = tromino_table_cell_get_value (step.sources[0]);
  Stage stage = slide->step;
  TrominoRect heaps[2];
  double width = place_heaps (&easel, (guint[]){ n_first, n_all - n_first }, heaps);
  double head = 2.6 * easel.em;
  double side = MIN (width / (cell.m + 0.6),
                     (heaps[0].height - head - CAPTION_HEIGHT * easel.em) / (cell.n + 0.7));

  if (stage >= STAGE_PARTED) {
    draw_heap (&easel, heaps[0], style->orange, &step.sources[0]);
    draw_heap (&easel, heaps[1], style->green, stage >= STAGE_REMOVED ? &step.sources[1] : NULL);
  } else if (heaps[1].x > heaps[0].x) {
    heaps[0].x += (heaps[1].x - heaps[0].x - heaps[0].width) / 2;
    heaps[1].x = heaps[0].x + heaps[0].width;
  }

  for (guint i = 0; side > 0 && i < n_all; i++) {
    g_autoptr (TrominoItem) parts = get_partition (cell, n_all - 1 - i);
    gboolean is_second = i >= n_first, is_cut = is_second && stage >= STAGE_LIFTED;
    TrominoRect room = { heaps[is_second].x + (i - is_second * n_first) * width,
                         heaps[is_second].y + head + 0.6 * side, width };
    TrominoRect top = { room.x + (width - cell.m * side) / 2, room.y, side, side };

    draw_diagram (&easel, parts, is_cut, room, side, style->blue);
    top.y -= stage == STAGE_LIFTED ? side / 2 : 0;
    if (is_second && stage >= STAGE_PARTED)
      draw_row (&easel, top, cell.m,
                &(TrominoPaint){ stage <= STAGE_LIFTED ? style->green : 0, style->dim, 1,
                                 .dashed = stage > STAGE_LIFTED });
  }
}

/**
 * tromino_story_add_heaps:
 *
 * Adds the lesson on the recurrence, for @n or a number that suits it better.
 */
void
tromino_story_add_heaps (GPtrArray *story, guint n)
{
  static const TrominoLessonClass class = { "idea", N_ ("The Idea"), describe, draw };
  TrominoTableCell cell = { n >= MIN_N && n <= MAX_N ? n : USUAL_N, USUAL_M };

  tromino_story_add (story, &class, STAGE_SUMMED, g_memdup2 (&cell, sizeof cell), g_free);
}
