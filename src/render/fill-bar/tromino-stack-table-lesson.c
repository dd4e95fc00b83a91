/* The dynamic program of Fill Bar: two steps for each height, and then the sum. */

#include "render/fill-bar/tromino-stack-table-lesson.h"

#include "core/base/tromino-i18n.h"
#include "core/fill-bar/tromino-stack-table.h"
#include "render/fill-bar/tromino-stack-shelf.h"

/* In ems. */
#define ROW_HEIGHT 1.9
#define MIN_CELL_WIDTH 2.2
#define MAX_CELL_WIDTH 4.5
#define LINK_HEIGHT 1.6

typedef struct {
  TrominoStackTable table;
  guint n;
  gboolean is_cut; /* whether the question's n is larger */
} Bar;

/* The work of one step: a cell and those that it comes from, or else the sum. */
typedef struct {
  const TrominoStackTable *table;
  guint n;
  guint step;
  gboolean is_sum;
  gboolean is_asked;
  TrominoStackCell cell;
  TrominoStackCell sources[2];
  int n_sources;
} Moment;

/* The stacks of a cell, from the one at @first on. */
typedef struct {
  const Moment *moment;
  guint first;
} Stacks;

static guint
get_step (TrominoStackCell cell)
{
  return cell.height == 0 ? 0 : 2 * cell.height - 1 + cell.is_white;
}

static Moment
get_moment (const Bar *bar, const TrominoSlide *slide)
{
  Moment self = { &bar->table,
                  bar->n,
                  slide->step,
                  slide->step == slide->lesson->last,
                  slide->choices != NULL,
                  { (slide->step + 1) / 2, slide->step % 2 == 0 } };

  if (!self.is_sum)
    self.n_sources = tromino_stack_table_get_sources (self.table, self.cell, self.sources);

  return self;
}

static TrominoCodePlace
get_place (const Moment *self)
{
  TrominoCodePlace place = { "fillbar", self->is_sum          ? 9
                                        : self->step == 0     ? 2
                                        : self->cell.is_white ? 7
                                                              : 4 };

  place.more_statements = self->n_sources == 2 ? 1 << 6 : 0;
  g_snprintf (place.variables, sizeof place.variables, "n=%u k=%u h=%u", self->n, self->table->k,
              MIN (self->cell.height, self->n));
  return place;
}

static const char *
describe_moment (const Moment *self)
{
  if (self->is_sum)
    return _ (
        "A stack ends in black and may have any height up to n, so the black row adds up to the answer.");
  if (self->step == 0)
    return _ (
        "Count the stacks of exactly height h by the color on top. The empty stack counts as white, since black comes next.");
  if (self->cell.is_white)
    return _ ("A white block is 1 high, and lies on a stack that ends in black.");

  return self->n_sources == 2
             ? _ ("The black block on top is short or long, and lies on a stack that ends in white.")
             : _ ("A long block does not fit yet, so the black block on top is short.");
}

/* The name of the cell's array in the example program. */
static const char *
get_array_name (TrominoStackCell cell)
{
  return cell.is_white ? "white" : "black";
}

static char *
format_equation (const Moment *self)
{
  GString *text = g_string_new (NULL);

  if (self->is_sum) {
    g_string_printf (text, "Σ black[h] = %u", tromino_stack_table_add_up (self->table, self->n));
    return g_string_free (text, FALSE);
  }

  g_string_printf (text, "%s[%u]", get_array_name (self->cell), self->cell.height);
  for (int i = 0; i < self->n_sources; i++)
    g_string_append_printf (text, " %s %s[%u]", i == 0 ? "=" : "+",
                            get_array_name (self->sources[i]), self->sources[i].height);
  for (int i = 0; self->n_sources == 2 && i < 2; i++)
    g_string_append_printf (text, " %s %u", i == 0 ? "=" : "+",
                            tromino_stack_table_get (self->table, self->sources[i]));
  g_string_append_printf (text, " = %u", tromino_stack_table_get (self->table, self->cell));

  return g_string_free (text, FALSE);
}

static void
describe (gconstpointer data, TrominoSlide *slide)
{
  const Bar *bar = data;
  Moment moment = get_moment (bar, slide);

  slide->place = get_place (&moment);
  slide->formula = format_equation (&moment);
  slide->sentence =
      moment.is_sum && bar->is_cut
          /* Translators: %u is 43. */
          ? g_strdup_printf (
                _ ("The table is shown up to height %u. For a bar of that height, the black row adds up to the answer."),
                bar->n)
          : g_strdup (describe_moment (&moment));
}

static void
ask (gconstpointer data, TrominoSlide *slide)
{
  Moment moment = get_moment (data, slide);

  if (moment.is_sum)
    return;

  slide->place = get_place (&moment);
  slide->formula = g_strdup_printf ("%s[%u] = ?", get_array_name (moment.cell), moment.cell.height);
  tromino_slide_ask_for_cell (slide, tromino_stack_table_get (moment.table, moment.cell),
                              tromino_stack_table_get (moment.table, moment.sources[0]));
}

static TrominoColor
get_source_color (const TrominoDiagramStyle *style, int index)
{
  return index == 0 ? style->orange : style->green;
}

static TrominoColor
get_highlight (const Moment *self, TrominoStackCell cell, const TrominoDiagramStyle *style)
{
  if (self->is_sum)
    return cell.height > 0 && !cell.is_white ? style->blue : 0;

  for (int i = 0; i < self->n_sources && !self->is_asked; i++)
    if (cell.height == self->sources[i].height && cell.is_white == self->sources[i].is_white)
      return get_source_color (style, i);

  return cell.height == self->cell.height && cell.is_white == self->cell.is_white ? style->blue : 0;
}

static void
draw_cell (const Moment *self, const TrominoEasel *easel, TrominoStackCell cell, TrominoRect rect)
{
  g_autofree char *value = g_strdup_printf ("%u", tromino_stack_table_get (self->table, cell));

  tromino_easel_draw_cell (easel, rect, get_highlight (self, cell, easel->style),
                           get_step (cell) + self->is_asked <= self->step ? value
                           : get_step (cell) == self->step                ? "?"
                                                                          : NULL);
  tromino_picture_add_target (easel->page,
                              (TrominoTarget){ rect, TROMINO_TARGET_STEP, get_step (cell) });
}

/* Takes its room from the top of @easel, and returns where its columns are. */
static TrominoSpan
draw_table (const Moment *self, TrominoEasel *easel)
{
  /* Translators: these three head the rows of a table, so keep them short. */
  const char *names[] = { _ ("Height h"), _ ("Black on top"), _ ("White on top") };
  g_autofree char *largest =
      g_strdup_printf ("%u", tromino_stack_table_add_up (self->table, self->n));
  double em = easel->em, names_width = 0;
  TrominoSpan columns;

  for (gsize row = 0; row < G_N_ELEMENTS (names); row++)
    names_width =
        MAX (names_width, tromino_text_measure (&(TrominoText){ names[row], .size = em }));

  columns = tromino_span_fit (
      self->n + 1, MIN (self->cell.height, self->n), easel->room.x + names_width + em / 2,
      easel->room.width - names_width - em / 2,
      MAX (MIN_CELL_WIDTH, (double) (strlen (largest) + 1) * TROMINO_DIGIT_WIDTH) * em,
      MAX_CELL_WIDTH * em);

  for (gsize row = 0; row < G_N_ELEMENTS (names); row++) {
    TrominoRect rect = tromino_easel_cut_top (easel, (row == 0 ? 0.8 : 1) * ROW_HEIGHT * em);

    tromino_canvas_draw_text (easel->page->canvas,
                              &(TrominoText){ names[row],
                                              { columns.start - em / 2, rect.y + rect.height / 2 },
                                              em,
                                              easel->style->foreground,
                                              TROMINO_ALIGN_RIGHT });
    rect.width = columns.size;
    for (int height = columns.first; tromino_span_has (columns, height); height++) {
      g_autofree char *digits = g_strdup_printf ("%d", height);

      rect.x = tromino_span_locate (columns, height);
      if (row == 0)
        tromino_easel_draw_label (easel, rect, easel->style->dim, digits);
      else
        draw_cell (self, easel, (TrominoStackCell){ height, row == 2 }, rect);
    }
  }

  return columns;
}

static TrominoItem *
get_stack (gconstpointer data, guint index)
{
  const Stacks *stacks = data;

  return tromino_stack_table_get_stack (stacks->moment->table, stacks->moment->cell,
                                        stacks->first + index);
}

static TrominoItem *
get_any_stack (gconstpointer table, guint index)
{
  return tromino_stack_table_find_stack (table, index);
}

/* The stacks of a source, with their new block, hang in a frame from that source's cell. */
static void
draw_growth (const Moment *self, int source, TrominoSpan columns, TrominoEasel easel)
{
  TrominoColor color = get_source_color (easel.style, source);
  TrominoPaint line = { .stroke = color, .stroke_width = easel.em / 5 };
  Stacks stacks = { self, source ? tromino_stack_table_get (self->table, self->sources[0]) : 0 };
  guint count = tromino_stack_table_get (self->table, self->sources[source]);
  int height = self->sources[source].height;
  TrominoRect link = tromino_easel_cut_top (&easel, LINK_HEIGHT * easel.em);

  easel.room = tromino_rect_inset (easel.room, easel.em / 4);
  if (tromino_span_has (columns, height)) {
    g_autoptr (TrominoPath) path = tromino_path_new ();
    gboolean is_lowest = self->sources[source].is_white;

    /* From the upper row, the line goes down between two cells of the lower one. */
    TrominoPoint start = { tromino_span_locate (columns, height) +
                               (is_lowest ? columns.size / 2 : 0),
                           link.y - (is_lowest ? 0 : 1.5 * ROW_HEIGHT * easel.em) };

    tromino_path_move_to (path, start);
    tromino_path_line_to (path, (TrominoPoint){ start.x, link.y + link.height / 4 });
    tromino_path_line_to (path, (TrominoPoint){ link.x + link.width / 2, easel.room.y });
    tromino_canvas_draw_path (easel.page->canvas, path, &line);
  }

  tromino_canvas_draw_rect (easel.page->canvas, easel.room, easel.em / 2, &line);
  easel.room = tromino_rect_inset (easel.room, easel.em / 2);
  if (count == 0)
    tromino_easel_draw_label (&easel, easel.room, easel.style->dim, _ ("No stack"));
  tromino_shelf_draw (&(TrominoShelf){ get_stack, &stacks, count, self->cell.height, color },
                      easel);
}

static void
draw (gconstpointer data, const TrominoSlide *slide, TrominoEasel easel)
{
  Moment self = get_moment (data, slide);
  TrominoSpan columns = draw_table (&self, &easel);
  double width = easel.room.width / MAX (self.n_sources, 1);

  if (self.is_asked || easel.room.height < 2 * (LINK_HEIGHT + 1) * easel.em)
    return;

  /* The long block's source is the lower one, so it stands at the left. */
  for (int source = self.n_sources - 1; source >= 0; source--) {
    TrominoEasel part = easel;

    part.room = tromino_easel_cut_left (&easel, width);
    draw_growth (&self, source, columns, part);
  }

  tromino_easel_cut_top (&easel, easel.em);
  if (self.is_sum)
    tromino_shelf_draw (&(TrominoShelf){ get_any_stack, self.table,
                                         tromino_stack_table_add_up (self.table, self.n), self.n },
                        easel);
}

/**
 * tromino_story_add_stack_table:
 *
 * Adds the lesson on the table, for as much of a bar of height @n as is shown.
 */
void
tromino_story_add_stack_table (GPtrArray *story, guint n, guint k)
{
  static const TrominoLessonClass class = { "table", N_ ("Table"), describe, draw, ask };
  Bar *bar = g_new (Bar, 1);

  tromino_stack_table_init (&bar->table, k);
  bar->n = MIN (n, TROMINO_MAX_STACK_TABLE_HEIGHT);
  bar->is_cut = bar->n < n;
  tromino_story_add (story, &class, 2 * bar->n + 1, bar, g_free);
}
