#include <time.h>

#include "bench-row.h"
#include "core/fill-bar/tromino-fill-bar.h"
#include "core/partitions/tromino-partitions.h"
#include "render/board/tromino-board-lesson.h"
#include "render/canvas/tromino-cairo-canvas.h"
#include "render/export/tromino-export.h"
#include "render/fill-bar/tromino-fill-bar-lessons.h"
#include "render/lessons/tromino-deck.h"
#include "render/partitions/tromino-partition-lessons.h"
#include "support/test-files.h"
#include "support/test-plain-tiling.h"

#define WIDTH 1920
#define HEIGHT 1080
#define N_TRIES 5
#define N_SLIDES 100

/* As the window does it: from the step's number to the pixels. The best of a few tries, in CPU
 * time, since the worst of many steps would otherwise be whichever one was interrupted. */
static double
time_step (TrominoLesson *lesson, guint64 step, cairo_t *cr)
{
  TrominoSlideLook look = { tromino_diagram_style_get (FALSE, FALSE) };
  double best = G_MAXDOUBLE;

  for (int i = 0; i < N_TRIES; i++) {
    clock_t start = clock ();
    g_autoptr (TrominoSlide) slide = tromino_lesson_get_slide (lesson, step, 0);
    g_autoptr (TrominoPicture) page = tromino_slide_lay_out (slide, &look, WIDTH, HEIGHT);
    g_autoptr (TrominoCanvas) canvas = tromino_cairo_canvas_new (cr);

    tromino_picture_draw (page, canvas);
    best = MIN (best, (double) (clock () - start) / CLOCKS_PER_SEC);
  }

  return best;
}

static void
draw_steps (gconstpointer data)
{
  g_auto (TrominoScene) scene = { tromino_tiling_new (TEST_BOARD (3, 2, 5)), .look.numbers = TRUE };
  g_autoptr (GPtrArray) lessons = tromino_board_create_lessons (&scene);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  double worst = 0;

  g_ptr_array_extend_and_steal (lessons, tromino_partitions_create_lessons (
                                             &(TrominoQuestion){ TROMINO_COUNT_PARTITIONS, 6 }));
  g_ptr_array_extend_and_steal (lessons, tromino_fill_bar_create_lessons (
                                             &(TrominoQuestion){ TROMINO_COUNT_FILL_BAR, 5, 3 }));

  for (guint i = 0; i < lessons->len; i++) {
    TrominoLesson *lesson = lessons->pdata[i];

    for (guint64 step = 0; !lesson->is_extra && step <= lesson->last; step++) {
      double seconds = time_step (lesson, step, cr);

      if (seconds > worst)
        bench_report_note ("%s, step %d", lesson->class->name, (int) step);
      worst = MAX (worst, seconds);
    }
  }

  bench_report_seconds (worst);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
save_slides (gconstpointer name)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GPtrArray) story =
      tromino_partitions_create_lessons (&(TrominoQuestion){ TROMINO_COUNT_PARTITIONS, 7 });
  TrominoDeckOptions options = { .look.style = tromino_diagram_style_get (FALSE, FALSE),
                                 .per_second = 1 };
  g_autoptr (TrominoPages) pages = NULL;

  g_assert_true (tromino_format_from_path (path, &options.format, NULL));
  pages = tromino_deck_new (story, &options, NULL);
  g_assert_cmpint (pages->n_pages, >=, N_SLIDES);
  pages->n_pages = N_SLIDES;
  g_assert_true (tromino_pages_save (pages, path, NULL, NULL));
}

const BenchRow bench_lesson_rows[] = {
  { "slide-step",
    "The slowest slide of the three default lessons, at 1920 x 1080 (CPU time)",
    { .func = draw_steps },
    .max_seconds = 0.008 },
  { "slides-pdf",
    "100 slides on the partitions of 7, as a PDF",
    { .func = save_slides, .data = "slides.pdf" },
    .max_seconds = 3 },
  { "slides-gif",
    "The same as a GIF of 1280 x 720",
    { .func = save_slides, .data = "slides.gif" },
    .max_seconds = 3 },
  { NULL },
};
