/* The story of Fill Bar: the problem, the idea, the cost and the answer, around the two counts. */

#include "render/fill-bar/tromino-fill-bar-lessons.h"

#include "core/base/tromino-i18n.h"
#include "core/fill-bar/tromino-fill-bar.h"
#include "core/fill-bar/tromino-stack-table.h"
#include "core/numbers/tromino-number.h"
#include "render/fill-bar/tromino-binomials-lesson.h"
#include "render/fill-bar/tromino-stack-shelf.h"
#include "render/fill-bar/tromino-stack-table-lesson.h"
#include "render/lessons/tromino-cost-chart.h"

#define N_EXAMPLES 3
#define MAX_ANSWER_DIGITS 50

typedef struct {
  TrominoStackTable table;
  guint n;
  guint shown_n; /* the height of the bars that are drawn */
  gboolean has_other_n;
} Case;

static guint
count_shown (const Case *self)
{
  return tromino_stack_table_add_up (&self->table, self->shown_n);
}

static TrominoItem *
get_stack (gconstpointer data, guint index)
{
  return tromino_stack_table_find_stack (&((const Case *) data)->table, index);
}

/* The examples are spread evenly over the list of stacks, and end with its last. */
static TrominoItem *
get_example (gconstpointer data, guint index)
{
  guint count = count_shown (data);

  return get_stack (data, (guint64) (index + 1) * count / MIN (count, N_EXAMPLES) - 1);
}

static void
draw_examples (const Case *self, TrominoColor top_color, TrominoEasel easel)
{
  tromino_shelf_draw (&(TrominoShelf){ get_example, self, MIN (count_shown (self), N_EXAMPLES),
                                       self->shown_n, top_color },
                      easel);
}

static char *
format_inputs (const Case *self)
{
  return self->table.k < TROMINO_HUGE_PARAMETER
             ? g_strdup_printf ("n = %u,  k = %u", self->n, self->table.k)
             : g_strdup_printf ("n = %u,  k > n", self->n);
}

static void
describe_problem (gconstpointer data, TrominoSlide *slide)
{
  const Case *self = data;

  slide->formula = format_inputs (self);
  slide->sentence = g_strdup (_ (
      "White blocks are 1 high, and black ones 1 or k. The colors alternate, with black at both ends. How many stacks fit a bar of height n?"));
  if (self->has_other_n)
    tromino_slide_add_note (slide, _ ("This lesson is about n = %u."), self->n);
}

static void
draw_problem (gconstpointer data, const TrominoSlide *slide, TrominoEasel easel)
{
  draw_examples (data, 0, easel);
}

static void
describe_idea (gconstpointer data, TrominoSlide *slide)
{
  slide->formula = g_strdup ("black[h] = white[h − 1] + white[h − k]");
  slide->sentence = g_strdup (_ (
      "Lift the top block off: what is left is a lower stack that ends in the other color. So low stacks tell how many high ones there are."));
}

static void
draw_idea (gconstpointer data, const TrominoSlide *slide, TrominoEasel easel)
{
  draw_examples (data, easel.style->orange, easel);
}

static void
describe_cost (gconstpointer data, TrominoSlide *slide)
{
  slide->sentence = g_strdup (_ (
      "The stacks multiply as the bar grows, but the table needs only two cells for each height."));
}

static void
draw_cost (gconstpointer data, const TrominoSlide *slide, TrominoEasel easel)
{
  const Case *self = data;
  TrominoCost costs[] = { { 10 }, { 20 }, { 30 }, { 40 } };

  for (gsize i = 0; i < G_N_ELEMENTS (costs); i++) {
    costs[i].work[0] = tromino_stack_table_add_up (&self->table, costs[i].n);
    costs[i].work[1] = 2 * (guint64) costs[i].n;
  }

  tromino_cost_chart_draw (costs, G_N_ELEMENTS (costs),
                           (const char *[]){ _ ("Stacks to list"), _ ("Cells to fill") }, easel);
}

static void
describe_answer (gconstpointer data, TrominoSlide *slide)
{
  const Case *self = data;
  g_autofree char *digits = NULL;
  g_auto (TrominoInteger) count;

  mpz_init (count);
  tromino_fill_bar_sum_binomials (self->n, self->table.k, count, NULL, NULL);
  digits = tromino_abridge_integer (count, MAX_ANSWER_DIGITS);

  slide->formula = format_inputs (self);
  /* Translators: n, then the count, which may be very long. */
  slide->sentence = g_strdup_printf (_ ("The number of stacks that fit a bar of height %u is %s."),
                                     self->n, digits);
}

static void
draw_answer (gconstpointer data, const TrominoSlide *slide, TrominoEasel easel)
{
  const Case *self = data;

  tromino_shelf_draw (&(TrominoShelf){ get_stack, self, count_shown (self), self->shown_n }, easel);
}

/**
 * tromino_fill_bar_create_lessons:
 *
 * Returns: (transfer full): the story of @question, which says so if its n is another
 */
GPtrArray *
tromino_fill_bar_create_lessons (const TrominoQuestion *question)
{
  static const TrominoLessonClass problem = { "problem", N_ ("Fill Bar"), describe_problem,
                                              draw_problem };
  static const TrominoLessonClass idea = { "idea", N_ ("The Idea"), describe_idea, draw_idea };
  static const TrominoLessonClass cost = { "cost", N_ ("The Cost"), describe_cost, draw_cost };
  static const TrominoLessonClass answer = { "answer", N_ ("The Answer"), describe_answer,
                                             draw_answer };
  GPtrArray *story = tromino_story_new ();
  Case self = { .n = CLAMP (question->n, 1, TROMINO_MAX_LESSON_N) };

  tromino_stack_table_init (&self.table, question->parameter);
  self.shown_n = MIN (self.n, TROMINO_MAX_STACK_TABLE_HEIGHT);
  self.has_other_n = self.n != question->n;

  tromino_story_add (story, &problem, 0, g_memdup2 (&self, sizeof self), g_free);
  tromino_story_add (story, &idea, 0, g_memdup2 (&self, sizeof self), g_free);
  tromino_story_add_stack_table (story, self.n, self.table.k);
  tromino_story_add_binomials (story, self.shown_n, self.table.k);
  tromino_story_add (story, &cost, 0, g_memdup2 (&self, sizeof self), g_free);
  tromino_story_add (story, &answer, 0, g_memdup2 (&self, sizeof self), g_free);
  return story;
}
