/* The plain recursion for q(n, m), call by call. The tree grows from the left to the right. */

#include "render/partitions/tromino-call-tree-lesson.h"

#include "core/base/tromino-i18n.h"
#include "core/partitions/tromino-call-tree.h"

/* In ems. In a narrow column, a node has only the two numbers of its call. */
#define MIN_COLUMN 2.9
#define MIN_NAMED_COLUMN 3.9
#define MAX_COLUMN 6.5
#define MIN_ROW 2.5
#define MAX_ROW 3.6

/* Stands in for an n whose tree is too large. */
#define STAND_IN_N 7

typedef struct {
  GArray *calls;
  gboolean is_stand_in;
} Recursion;

static const TrominoPartitionCall *
get_call (const GArray *calls, guint index)
{
  return &g_array_index (calls, TrominoPartitionCall, index);
}

/* Returns the index of the call that starts or returns at @step; before the first step, 0. */
static guint
find_call (const GArray *calls, guint step)
{
  for (guint i = 0; i < calls->len; i++)
    if (step == get_call (calls, i)->called || step == get_call (calls, i)->returned)
      return i;

  return 0;
}

static TrominoCodePlace
get_place (TrominoTableCell cell)
{
  static const int statements[] = { 2, 4, 6, 7 };
  TrominoCodePlace place = { "partitions", statements[tromino_table_cell_explain (cell).which] };

  g_snprintf (place.variables, sizeof place.variables, "n=%u m=%u", cell.n, cell.m);
  return place;
}

static void
describe (gconstpointer data, TrominoSlide *slide)
{
  const Recursion *self = data;
  const TrominoPartitionCall *call = get_call (self->calls, find_call (self->calls, slide->step));
  g_autofree char *reason = tromino_table_cell_describe (call->cell);

  slide->place = get_place (call->cell);
  if (slide->step == 0) {
    slide->place.statement = 0;
    slide->sentence = g_strdup (_ ("q(n, m) counts the partitions of n with no part above m."));
    tromino_slide_add_note (slide, "%s", _ ("↻ marks a call that was made before."));
    if (self->is_stand_in)
      /* Translators: %d is 10. */
      tromino_slide_add_note (slide, _ ("The calls are drawn for n up to %d."),
                              TROMINO_MAX_CALL_TREE_N);
  } else if (slide->step == call->called) {
    slide->sentence = g_strdup_printf (
        /* Translators: n, m, and a sentence on the case of the recurrence. */
        call->is_repeat ? _ ("q(%u, %u) is called again. %s") : _ ("q(%u, %u) is called. %s"),
        call->cell.n, call->cell.m, reason);
  } else {
    slide->sentence = tromino_table_cell_format_equation (call->cell);
  }
}

/* The choices are the calls that the function has, and one that a slip would make. */
static void
ask (gconstpointer data, TrominoSlide *slide)
{
  const GArray *calls = ((const Recursion *) data)->calls;
  const TrominoPartitionCall *call = get_call (calls, find_call (calls, slide->step));
  TrominoTableCell from = get_call (calls, MAX (call->parent, 0))->cell;
  const TrominoTableCell cells[] = {
    { from.n, from.m - 1 },
    { from.n - MIN (from.n, from.m), from.m },
    { from.n, from.n },
    { from.n - 1, from.m - 1 },
  };
  int n_choices = 0;

  if (slide->step != call->called || call->parent < 0)
    return;

  slide->place = get_place (from);
  slide->place.statement = 0;
  slide->sentence = g_strdup_printf (_ ("Which call does q(%u, %u) make next?"), from.n, from.m);
  slide->choices = g_new0 (char *, TROMINO_MAX_CHOICES + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++) {
    TrominoTableCell cell = cells[(i + slide->step) % G_N_ELEMENTS (cells)];
    g_autofree char *name = g_strdup_printf ("q(%u, %u)", cell.n, cell.m);

    if (g_strv_contains ((const char *const *) slide->choices, name))
      continue;
    if (tromino_table_cell_equal (cell, call->cell))
      slide->right_choice = n_choices;
    slide->choices[n_choices++] = g_steal_pointer (&name);
  }
}

/* After a question, the slide shows the caller's case of the recurrence: that is why the call is
 * made. */
static void
explain (gconstpointer data, TrominoSlide *slide)
{
  const GArray *calls = ((const Recursion *) data)->calls;
  const TrominoPartitionCall *call = get_call (calls, find_call (calls, slide->step));
  TrominoTableCell from = get_call (calls, call->parent)->cell;
  g_autofree char *reason = tromino_table_cell_describe (from);

  slide->place = get_place (from);
  /* Translators: n and m of two calls, and a sentence on the case of the recurrence. */
  slide->sentence = g_strdup_printf (_ ("q(%u, %u) calls q(%u, %u). %s"), from.n, from.m,
                                     call->cell.n, call->cell.m, reason);
}

static void
draw_edge (const TrominoEasel *easel, TrominoRect from, TrominoRect to, TrominoColor color)
{
  g_autoptr (TrominoPath) path = tromino_path_new ();
  TrominoRect room = easel->room;
  TrominoPoint start = tromino_rect_get_center (from), end = tromino_rect_get_center (to);

  /* An edge to a node that is out of view ends at the side of the room. */
  if (end.y < room.y || start.y > room.y + room.height || end.x < room.x ||
      start.x > room.x + room.width)
    return;

  start = (TrominoPoint){ MAX (start.x, room.x), MAX (start.y, room.y) };
  end = (TrominoPoint){ MIN (end.x, room.x + room.width), MIN (end.y, room.y + room.height) };
  tromino_path_move_to (path, start);
  tromino_path_line_to (path, (TrominoPoint){ start.x, end.y });
  tromino_path_line_to (path, end);
  tromino_canvas_draw_path (easel->page->canvas, path,
                            &(TrominoPaint){ .stroke = color, .stroke_width = easel->em / 10 });
}

static void
draw_call (const TrominoEasel *easel,
           const TrominoSlide *slide,
           const TrominoPartitionCall *call,
           TrominoRect place)
{
  const TrominoDiagramStyle *style = easel->style;
  TrominoCanvas *canvas = easel->page->canvas;
  gboolean is_current = slide->step == call->called || slide->step == call->returned;
  guint step = slide->step - (slide->choices != NULL);
  TrominoColor fill = step < call->called     ? style->card
                      : call->is_repeat       ? style->orange
                      : step < call->returned ? style->blue
                                              : style->green;
  TrominoRect rect = tromino_rect_inset (place, MIN (0.07 * place.width, 0.06 * place.height));
  TrominoText text = { NULL, tromino_rect_get_center (rect), easel->em,
                       tromino_color_get_text (fill) };

  tromino_picture_add_target (easel->page,
                              (TrominoTarget){ rect, TROMINO_TARGET_STEP, call->called });
  tromino_canvas_draw_rect (canvas, rect, 0.3 * easel->em,
                            &(TrominoPaint){ fill, is_current ? style->foreground : style->line,
                                             is_current ? easel->em / 7 : 1 });
  if (step < call->called) {
    if (is_current)
      tromino_easel_draw_label (easel, rect, style->foreground, "?");
    return;
  }

  text.anchor.y -= 0.55 * easel->em;
  tromino_diagram_print (canvas, text,
                         place.width >= MIN_NAMED_COLUMN * easel->em ? "q(%u,%u)" : "%u,%u",
                         call->cell.n, call->cell.m);

  /* The arrow marks a repeat for those who cannot tell it by its color. */
  text.anchor.y += 1.1 * easel->em;
  text.bold = TRUE;
  if (step >= call->returned)
    tromino_diagram_print (canvas, text, "%s%u", call->is_repeat ? "↻ " : "", call->value);
  else
    tromino_diagram_print (canvas, text, "%s…", call->is_repeat ? "↻ " : "");
}

static TrominoRect
locate (TrominoSpan columns, TrominoSpan rows, int column, int row)
{
  return (TrominoRect){ tromino_span_locate (columns, column), tromino_span_locate (rows, row),
                        columns.size, rows.size };
}

static void
draw (gconstpointer data, const TrominoSlide *slide, TrominoEasel easel)
{
  const GArray *calls = ((const Recursion *) data)->calls;
  g_autofree int *row_of = g_new0 (int, calls->len);
  guint current = find_call (calls, slide->step);
  TrominoSpan columns, rows;
  int depth = 0;

  /* A first call stands beside its caller, and a second one starts a row. */
  for (guint i = 1; i < calls->len; i++) {
    row_of[i] = row_of[i - 1] + (get_call (calls, i)->parent + 1 < (int) i);
    depth = MAX (depth, get_call (calls, i)->depth);
  }

  columns = tromino_span_fit (depth + 1, get_call (calls, current)->depth, easel.room.x,
                              easel.room.width, MIN_COLUMN * easel.em, MAX_COLUMN * easel.em);
  rows = tromino_span_fit (row_of[calls->len - 1] + 1, row_of[current], easel.room.y,
                           easel.room.height, MIN_ROW * easel.em, MAX_ROW * easel.em);

  /* The later edges of a caller run over the earlier ones, so they go under them. */
  for (guint i = calls->len - 1; i > 0; i--) {
    const TrominoPartitionCall *call = get_call (calls, i);

    draw_edge (&easel, locate (columns, rows, call->depth - 1, row_of[call->parent]),
               locate (columns, rows, call->depth, row_of[i]),
               slide->step >= call->called ? easel.style->dim : easel.style->line);
  }

  for (guint i = 0; i < calls->len; i++)
    if (tromino_span_has (columns, get_call (calls, i)->depth) &&
        tromino_span_has (rows, row_of[i]))
      draw_call (&easel, slide, get_call (calls, i),
                 locate (columns, rows, get_call (calls, i)->depth, row_of[i]));
}

static void
free_recursion (gpointer data)
{
  g_array_unref (((Recursion *) data)->calls);
  g_free (data);
}

/**
 * tromino_story_add_call_tree:
 * @root: the first call
 *
 * Adds a lesson with a step for each call, and for each return from a call that made others.
 */
void
tromino_story_add_call_tree (GPtrArray *story, TrominoTableCell root)
{
  static const TrominoLessonClass class = { "recursion", N_ ("Recursion"),  describe, draw,
                                            ask,         .explain = explain };
  Recursion self = { .is_stand_in = root.n > TROMINO_MAX_CALL_TREE_N };

  self.calls = tromino_call_tree_new (
      self.is_stand_in ? (TrominoTableCell){ STAND_IN_N, MIN (root.m, STAND_IN_N) } : root);
  tromino_story_add (story, &class, get_call (self.calls, 0)->returned,
                     g_memdup2 (&self, sizeof self), free_recursion);
}
