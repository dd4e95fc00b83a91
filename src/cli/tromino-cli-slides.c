#include "cli/tromino-cli-board.h"
#include "cli/tromino-cli-commands.h"
#include "cli/tromino-cli-counting.h"
#include "cli/tromino-cli-progress.h"
#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/fill-bar/tromino-fill-bar.h"
#include "core/numbers/tromino-number.h"
#include "core/partitions/tromino-partitions.h"
#include "render/board/tromino-board-lesson.h"
#include "render/export/tromino-export.h"
#include "render/fill-bar/tromino-fill-bar-lessons.h"
#include "render/lessons/tromino-deck.h"
#include "render/partitions/tromino-partition-lessons.h"

/* Without --speed, a GIF leaves time to read each sentence. */
#define USUAL_SPEED 0.4

static struct {
  char *path;
  char *lesson;
  char *code;
  char *speed;
  gboolean questions;
  gboolean from_one;
} given;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given.path, N_ ("The file to write: .pdf or .gif"),
    "FILE" },
  { "lesson", 0, 0, G_OPTION_ARG_FILENAME, &given.lesson,
    N_ ("Put only this lesson between the problem and the answer"), "NAME" },
  { "code", 0, 0, G_OPTION_ARG_FILENAME, &given.code,
    /* Translators: leave the three names as they are. */
    N_ ("Show the function beside the step: c, python or java"), "NAME" },
  { "questions", 0, 0, G_OPTION_ARG_NONE, &given.questions,
    N_ ("Ask about a step on the page before it") },
  { "from-one", 0, 0, G_OPTION_ARG_NONE, &given.from_one, N_ ("Label rows and columns from 1") },
  { "speed", 0, 0, G_OPTION_ARG_FILENAME, &given.speed, N_ ("Pages per second in a GIF"), "N" },
  { NULL },
};

static GPtrArray *
read_tiling (GStrv arguments, GError **error)
{
  g_auto (TrominoScene) scene = { .look = { .numbers = TRUE, .first = given.from_one } };
  TrominoGivenBoard board;

  if (!tromino_cli_read_board (&tromino_command_slides, arguments, TROMINO_MAX_K, &board, NULL,
                               error))
    return NULL;

  scene.tiling = tromino_cli_tile_board (&board, error);
  if (scene.tiling == NULL)
    return NULL;
  if (scene.tiling->root != NULL)
    return tromino_board_create_lessons (&scene);

  g_set_error_literal (error, TROMINO_ERROR, TROMINO_ERROR_INVALID, tromino_step_describe_lack ());
  return NULL;
}

static gboolean
read_question (TrominoQuestion *question, GStrv numbers, GError **error)
{
  return tromino_number_read (numbers[0], "N", 1, TROMINO_MAX_LESSON_N, &question->n, error) &&
         tromino_cli_read_parameter (numbers[1], "K", question->kind->min_parameter,
                                     &question->parameter, error);
}

static GPtrArray *
read_story (GStrv arguments, GError **error)
{
  static const struct {
    const char *name;
    const TrominoCountKind *kind;
    GPtrArray *(*create_lessons) (const TrominoQuestion *question);
  } counting[] = {
    { "partitions", TROMINO_COUNT_PARTITIONS, tromino_partitions_create_lessons },
    { "fillbar", TROMINO_COUNT_FILL_BAR, tromino_fill_bar_create_lessons },
  };

  if (g_strcmp0 (arguments[0], "tile") == 0)
    return read_tiling (arguments + 1, error);

  for (gsize i = 0; i < G_N_ELEMENTS (counting); i++) {
    TrominoQuestion question = { counting[i].kind };

    if (g_strcmp0 (arguments[0], counting[i].name) == 0 &&
        g_strv_length (arguments + 1) == (question.kind->has_parameter ? 2 : 1))
      return read_question (&question, arguments + 1, error)
                 ? counting[i].create_lessons (&question)
                 : NULL;
  }

  tromino_command_refuse_arguments (&tromino_command_slides, error);
  return NULL;
}

static gboolean
read_format (TrominoFormat *format, GError **error)
{
  g_autofree char *name = g_filename_display_basename (given.path);
  g_autofree char *quoted = tromino_excerpt (name, -1);

  if (tromino_format_from_path (given.path, format, NULL) && tromino_format_has_pages (*format))
    return TRUE;

  /* Translators: %s is a file's name. */
  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID, _ ("“%s” must end in .pdf or .gif"),
               quoted);
  return FALSE;
}

static gboolean
read_lesson (const TrominoLesson **lesson, const GPtrArray *story, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *quoted = tromino_excerpt (given.lesson, -1);

  *lesson = tromino_story_find (story, given.lesson);
  if (*lesson != NULL)
    return TRUE;

  for (guint i = 1; i + 1 < story->len; i++)
    g_string_append_printf (names, "%s%s", i > 1 ? ", " : "",
                            ((const TrominoLesson *) story->pdata[i])->class->name);

  g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
               /* Translators: what was typed, then a list of names. */
               _ ("There is no lesson “%s” on this case; choose from: %s"), quoted, names->str);
  return FALSE;
}

static gboolean
read_options (TrominoDeckOptions *deck, const GPtrArray *story, GError **error)
{
  guint64 speed = 0;

  if (given.speed != NULL &&
      !tromino_number_read (given.speed, "--speed", 1, TROMINO_MAX_PAGES_PER_SECOND, &speed, error))
    return FALSE;

  *deck = (TrominoDeckOptions){ .look.style = tromino_diagram_style_get (FALSE, FALSE),
                                .asks = given.questions,
                                .per_second = speed ? (double) speed : USUAL_SPEED };

  return read_format (&deck->format, error) &&
         (given.lesson == NULL || read_lesson (&deck->only, story, error)) &&
         (given.code == NULL ||
          tromino_code_language_read (&deck->look.language, given.code, error));
}

static TrominoStatus
run (GStrv arguments, TrominoOutput *output, GError **error)
{
  g_autoptr (GPtrArray) story = NULL;
  g_autoptr (TrominoPages) pages = NULL;
  g_autoptr (TrominoMeter) meter = NULL;
  TrominoDeckOptions deck;

  if (given.path == NULL)
    return tromino_command_refuse_arguments (&tromino_command_slides, error);

  tromino_cli_cancel_on_interrupt ();
  story = read_story (arguments, error);
  if (story != NULL && read_options (&deck, story, error))
    pages = tromino_deck_new (story, &deck, error);
  if (pages == NULL)
    return TROMINO_STATUS_FAILED;

  meter = tromino_meter_new ();
  return tromino_pages_save (pages, given.path, tromino_meter_get_progress (meter), error)
             ? TROMINO_STATUS_DONE
             : TROMINO_STATUS_FAILED;
}

const TrominoCommand tromino_command_slides = {
  .name = "slides",
  .usage = "tile K ROW COL | partitions N | fillbar N K  -o FILE",
  .shared = &tromino_cli_board_options,
  .summary = N_ ("Save a lesson as 16:9 slides, in a PDF or a GIF"),
  .details = N_ ("Examples:\n"
                 "  tromino-cli slides tile 3 2 5 -o tiling.pdf --code python\n"
                 "  tromino-cli slides tile 2 0 1 -o lines.gif --lesson lines\n"
                 "  tromino-cli slides partitions 6 -o quiz.pdf --questions\n"
                 "  tromino-cli slides fillbar 5 3 -o bar.pdf"),
  .options = options,
  .run = run,
};
