/* The plain recursion for q(n, m), call by call. The tree grows from the left to the right. */

#include "core/lessons/tromino-call-tree.h"
#include "core/numbers/tromino-number-format.h"
#include "core/tromino-i18n.h"
#include "render/lessons/tromino-lesson.h"

#define NODE_WIDTH 54
#define NODE_HEIGHT 36
#define COLUMN_WIDTH 64
#define ROW_HEIGHT 42
#define MIN_WIDTH 330

/* In a tree that is small enough to draw, a table saves next to nothing. Here it saves much. */
#define TELLING_N 50

static TrominoTableCell
get_root (const TrominoQuestion *question)
{
  guint n = CLAMP (question->n, 1, TROMINO_MAX_PARTITION_TABLE_SIZE);
  gboolean has_limit =
      question->kind == TROMINO_COUNT_MAX_PART || question->kind == TROMINO_COUNT_MAX_PARTS;

  return (TrominoTableCell){ n, has_limit ? CLAMP (question->parameter, 1, n) : n };
}

/* Empty if the tree is too large. */
static GArray *
list_calls (const TrominoQuestion *question)
{
  return question->n <= TROMINO_MAX_CALL_TREE_N ? tromino_call_tree_new (get_root (question))
                                                : g_array_new (FALSE, FALSE, 1);
}

static const TrominoPartitionCall *
get_call (const GArray *calls, guint index)
{
  return &g_array_index (calls, TrominoPartitionCall, index);
}

static guint
get_last (const TrominoQuestion *question)
{
  g_autoptr (GArray) calls = list_calls (question);

  return calls->len > 0 ? get_call (calls, 0)->returned : 0;
}

static char *
describe_call (const TrominoPartitionCall *call, guint step, TrominoCodePlace *place)
{
  static const int statements[] = { 2, 4, 6, 7 };
  g_autofree char *reason = NULL;

  place->statement = statements[tromino_table_cell_explain (call->cell).which];
  g_snprintf (place->variables, sizeof place->variables, "n=%u m=%u", call->cell.n, call->cell.m);
  if (step != call->called)
    return tromino_table_cell_format_equation (call->cell);

  reason = tromino_table_cell_describe (call->cell);
  return g_strdup_printf (
      /* Translators: n, m, and a sentence on the case of the recurrence. */
      call->is_repeat ? _ ("q(%u, %u) is called again. %s") : _ ("q(%u, %u) is called. %s"),
      call->cell.n, call->cell.m, reason);
}

static char *
describe (const TrominoQuestion *question, guint step, TrominoCodePlace *place)
{
  g_autoptr (GArray) calls = list_calls (question);

  *place = (TrominoCodePlace){ TROMINO_EXAMPLE_PARTITIONS, -1 };
  for (guint i = 0; i < calls->len; i++)
    if (step == get_call (calls, i)->called || step == get_call (calls, i)->returned)
      return describe_call (get_call (calls, i), step, place);

  /* Translators: %d is 10. */
  return calls->len == 0
             ? g_strdup_printf (_ ("The calls are drawn for n up to %d."), TROMINO_MAX_CALL_TREE_N)
             : g_strdup (_ ("q(n, m) counts the partitions of n with no part above m."));
}

static void
add_counts (TrominoFigure *figure, TrominoTableCell root)
{
  guint kept;
  g_autofree char *plain_text = tromino_number_format (tromino_call_tree_count (root, &kept));
  g_autofree char *kept_text = tromino_number_format (kept);

  /* Translators: n, m, and a count. */
  tromino_figure_add_line (figure, (TrominoText){ .bold = TRUE },
                           _ ("Calls for q(%u, %u) without a table: %s"), root.n, root.m,
                           plain_text);
  tromino_figure_add_line (figure, (TrominoText){ .bold = TRUE },
                           _ ("With a table that keeps each value: %s"), kept_text);
}

static void
add_telling_counts (TrominoFigure *figure)
{
  guint kept;
  g_autofree char *plain_text = tromino_number_format (
      tromino_call_tree_count ((TrominoTableCell){ TELLING_N, TELLING_N }, &kept));
  g_autofree char *kept_text = tromino_number_format (kept);

  tromino_figure_add_line (figure, (TrominoText){ .color = figure->style.dim },
                           /* Translators: n and m, then the calls without a table and with one. */
                           _ ("For q(%u, %u) they are %s and %s."), TELLING_N, TELLING_N,
                           plain_text, kept_text);
}

static void
draw_edge (TrominoFigure *figure, TrominoRect from, TrominoRect to, TrominoColor color)
{
  g_autoptr (TrominoPath) path = tromino_path_new ();
  double middle = to.y + NODE_HEIGHT / 2.0;

  tromino_path_move_to (path, (TrominoPoint){ from.x + NODE_WIDTH, from.y + NODE_HEIGHT / 2.0 });
  tromino_path_line_to (
      path, (TrominoPoint){ (from.x + NODE_WIDTH + to.x) / 2, from.y + NODE_HEIGHT / 2.0 });
  tromino_path_line_to (path, (TrominoPoint){ (from.x + NODE_WIDTH + to.x) / 2, middle });
  tromino_path_line_to (path, (TrominoPoint){ to.x, middle });
  tromino_canvas_draw_path (&figure->canvas, path,
                            &(TrominoPaint){ .stroke = color, .stroke_width = 1 });
}

static void
draw_call (TrominoFigure *figure, const TrominoPartitionCall *call, TrominoRect rect, guint step)
{
  const TrominoDiagramStyle *style = &figure->style;
  gboolean is_current = step == call->called || step == call->returned;
  TrominoColor fill = call->is_repeat         ? style->orange
                      : step < call->returned ? style->blue
                                              : style->green;
  TrominoText text = { NULL,
                       { rect.x + NODE_WIDTH / 2.0, rect.y + 11 },
                       TROMINO_FIGURE_FONT - 2,
                       tromino_color_get_text (fill) };

  tromino_figure_add_target (figure, rect, call->called);
  tromino_figure_reach (figure, rect.x + rect.width, rect.y + rect.height);
  if (is_current)
    figure->focus = rect;

  if (step < call->called) {
    tromino_canvas_draw_rect (&figure->canvas, rect, 6,
                              &(TrominoPaint){ style->card, style->line, 1 });
    return;
  }

  tromino_canvas_draw_rect (&figure->canvas, rect, 6,
                            &(TrominoPaint){ fill, is_current ? style->foreground : 0, 2 });
  tromino_diagram_print (&figure->canvas, text, "q(%u,%u)", call->cell.n, call->cell.m);

  /* The arrow marks a repeat for those who cannot tell it by its color. */
  text.anchor.y += 15;
  text.bold = TRUE;
  if (step >= call->returned)
    tromino_diagram_print (&figure->canvas, text, "%s%u", call->is_repeat ? "↻ " : "", call->value);
  else
    tromino_diagram_print (&figure->canvas, text, "%s?", call->is_repeat ? "↻ " : "");
}

static TrominoFigure *
draw (const TrominoQuestion *question, guint step, const TrominoDiagramStyle *style)
{
  TrominoFigure *figure = tromino_figure_new (style);
  g_autoptr (GArray) calls = list_calls (question);
  g_autofree TrominoRect *rects = g_new0 (TrominoRect, calls->len + 1);
  const char *limits_note = tromino_lesson_get_limits_note (question);
  double top;

  figure->min_scale = 1;
  tromino_figure_reach (figure, MIN_WIDTH, 0);
  if (limits_note != NULL)
    tromino_figure_add_line (figure, (TrominoText){ .color = style->dim }, "%s", limits_note);
  add_counts (figure, get_root (question));
  if (calls->len > 0) {
    add_telling_counts (figure);
    tromino_figure_add_line (figure, (TrominoText){ .color = style->dim }, "%s",
                             _ ("↻ marks a call that was made before."));
  }
  top = figure->picture.height;

  /* A first call stands beside its caller, and a second one starts a row. */
  for (guint i = 0; i < calls->len; i++) {
    const TrominoPartitionCall *call = get_call (calls, i);

    top += call->parent + 1 < (int) i ? ROW_HEIGHT : 0;
    rects[i] = (TrominoRect){ TROMINO_FIGURE_MARGIN + call->depth * COLUMN_WIDTH, top, NODE_WIDTH,
                              NODE_HEIGHT };
    if (call->parent >= 0)
      draw_edge (figure, rects[call->parent], rects[i],
                 step >= call->called ? style->dim : style->line);
    draw_call (figure, call, rects[i], step);
  }

  return figure;
}

const TrominoLesson tromino_lesson_call_tree = { N_ ("Recursion"), get_last, describe, draw };
