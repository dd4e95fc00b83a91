#include "render/report/tromino-result-pages.h"

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/judge/tromino-result-text.h"
#include "render/board/tromino-board-picture.h"
#include "render/export/tromino-recording.h"
#include "render/report/tromino-timing-plot.h"

/* In points. */
#define PAGE_WIDTH 595
#define PAGE_HEIGHT 842
#define MARGIN 54
#define TEXT_WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define TITLE_FONT 17
#define TEXT_FONT 10.5
#define CODE_FONT 8.5
#define LINE_SPACING 1.45
#define GAP 9
#define BOARD_SIZE 230
#define PLOT_HEIGHT 230

/* Larger boards are a blur at that size. */
#define MAX_BOARD_SIDE 64
#define MAX_SIDE_WITH_NUMBERS 16

#define RIGHT_COLOR 0xff1b7a46
#define WRONG_COLOR 0xffc01c28
#define ADVICE_COLOR 0xff8a5300

/* @y is where the next thing goes on the last page. */
typedef struct {
  TrominoPages parent;

  GPtrArray *pages;
  double y;
} ResultPages;

/* Returns the page that has room for @height more. */
static TrominoPicture *
make_room (ResultPages *self, double height)
{
  if (self->pages->len == 0 || self->y + height > PAGE_HEIGHT - MARGIN) {
    g_ptr_array_add (self->pages, tromino_picture_new (PAGE_WIDTH, PAGE_HEIGHT, TROMINO_WHITE));
    self->parent.n_pages++;
    self->y = MARGIN;
  }

  return self->pages->pdata[self->pages->len - 1];
}

static void
add_text (ResultPages *self, TrominoText text)
{
  g_auto (GStrv) lines = tromino_text_wrap (&text, TEXT_WIDTH);
  double height = text.size * LINE_SPACING;

  text.align = TROMINO_ALIGN_LEFT;
  for (char **line = lines; *line != NULL; line++) {
    TrominoPicture *page = make_room (self, height);

    text.text = *line;
    text.anchor = (TrominoPoint){ MARGIN, self->y + height / 2 };
    tromino_canvas_draw_text (page->canvas, &text);
    self->y += height;
  }
}

/* A heading stays with the first lines below it. */
static void
add_heading (ResultPages *self, const char *heading, double height_below)
{
  self->y += GAP;
  make_room (self, TEXT_FONT * LINE_SPACING + height_below);
  add_text (self, (TrominoText){ heading, .size = TEXT_FONT, TROMINO_BLACK, .bold = TRUE });
}

static void
add_picture (ResultPages *self, const TrominoPicture *picture, double height)
{
  TrominoPicture *page = make_room (self, height + GAP);

  tromino_picture_add (page, picture, (TrominoPoint){ MARGIN, self->y + GAP },
                       MIN (height / picture->height, (double) TEXT_WIDTH / picture->width));
  self->y += height + GAP;
}

static void
add_board (ResultPages *self, const TrominoResult *result)
{
  TrominoAnswer answer = tromino_result_get_answer (result, result->failed_case);
  g_autoptr (TrominoTiling) tiling =
      answer.problem->read_board && answer.output ? answer.problem->read_board (&answer) : NULL;
  gint64 side = tiling ? MAX (tiling->board.height, tiling->board.width) : 0;
  TrominoScene scene = { tiling, .look = { .numbers = side <= MAX_SIDE_WITH_NUMBERS,
                                           .coordinates = TRUE,
                                           .first = answer.form->from_one } };
  g_autoptr (TrominoPicture) picture = NULL;

  if (tiling == NULL || side > MAX_BOARD_SIDE)
    return;

  picture = tromino_board_drawing_new (
      &scene, &(TrominoFraming){ tromino_scene_get_region (&scene) }, TROMINO_FORMAT_PDF);
  add_heading (self, _ ("The board that it printed"), BOARD_SIZE + GAP);
  add_picture (self, picture, BOARD_SIZE);
}

static void
add_paragraph (ResultPages *self, const TrominoParagraph *paragraph)
{
  gboolean is_listing = paragraph->heading != NULL;

  if (is_listing)
    add_heading (self, paragraph->heading, 3 * CODE_FONT * LINE_SPACING);
  else
    self->y += GAP;

  add_text (self, (TrominoText){ paragraph->text, .size = is_listing ? CODE_FONT : TEXT_FONT,
                                 paragraph->is_advice ? ADVICE_COLOR : TROMINO_BLACK,
                                 .monospace = is_listing });
}

static TrominoPicture *
create_page (const TrominoPages *pages, int index)
{
  TrominoPicture *page = tromino_picture_new (PAGE_WIDTH, PAGE_HEIGHT, TROMINO_WHITE);

  tromino_picture_add (page, ((const ResultPages *) pages)->pages->pdata[index],
                       (TrominoPoint){ 0 }, 1);
  return page;
}

static void
free_pages (TrominoPages *pages)
{
  g_ptr_array_unref (((ResultPages *) pages)->pages);
  g_free (pages);
}

/**
 * tromino_result_pages_new:
 *
 * Returns: the pages of a PDF, with real text
 */
TrominoPages *
tromino_result_pages_new (const TrominoResult *result)
{
  ResultPages *self = g_new (ResultPages, 1);
  g_autoptr (GArray) paragraphs = tromino_result_tell (result, result->failed_case);
  g_autofree char *name = tromino_make_printable (result->short_name);
  g_autofree char *verdict = tromino_result_describe (result);
  TrominoDiagramStyle style = tromino_diagram_style_get (FALSE, FALSE);
  g_autoptr (TrominoPicture) plot = NULL;

  *self = (ResultPages){ { 0, TROMINO_FORMAT_PDF, create_page, free_pages },
                         g_ptr_array_new_with_free_func ((GDestroyNotify) tromino_picture_free) };

  add_text (self,
            (TrominoText){ _ (result->exam->rules.problem->title), .size = TEXT_FONT, style.dim });
  add_text (self, (TrominoText){ name, .size = TITLE_FONT, TROMINO_BLACK, .bold = TRUE });
  add_text (self, (TrominoText){ verdict, .size = (TITLE_FONT + TEXT_FONT) / 2,
                                 result->grade == TROMINO_GRADE_CORRECT  ? RIGHT_COLOR
                                 : tromino_grade_is_open (result->grade) ? ADVICE_COLOR
                                                                         : WRONG_COLOR,
                                 .bold = TRUE });

  for (guint i = 0; i < paragraphs->len; i++)
    add_paragraph (self, &g_array_index (paragraphs, TrominoParagraph, i));

  if (result->grade == TROMINO_GRADE_WRONG)
    add_board (self, result);

  if (tromino_result_has_timings (result)) {
    style.background = 0;
    plot = tromino_timing_plot_new (result, TEXT_WIDTH, PLOT_HEIGHT, &style);
    add_picture (self, plot, PLOT_HEIGHT);
  }

  return &self->parent;
}
