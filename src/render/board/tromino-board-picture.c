#include "render/board/tromino-board-picture.h"

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/numbers/tromino-number-format.h"
#include "render/board/tromino-caption.h"

/* A page for @first, and one for each step after the empty board. */
typedef struct {
  TrominoPages parent;
  TrominoScene first;
  TrominoFraming framing;
} Steps;

/* A vector format is limited by its number of shapes too, and not just by its size. */
static gboolean
check_squares (const TrominoScene *scene, gint64 side, TrominoFormat format, GError **error)
{
  gboolean has_own_tiles = scene->look.numbers || scene->look.scheme == TROMINO_SCHEME_ORDER ||
                           scene->tiling->root == NULL;
  gint64 limit = has_own_tiles ? TROMINO_MAX_VECTOR_SQUARES_UNSTAMPED : TROMINO_MAX_VECTOR_SQUARES;
  g_autofree char *limit_text = NULL;
  g_autofree char *side_text = NULL;

  if (format == TROMINO_FORMAT_TIKZ)
    limit = TROMINO_MAX_TIKZ_SQUARES;
  if (format == TROMINO_FORMAT_PNG || format == TROMINO_FORMAT_GIF || side <= limit)
    return TRUE;

  limit_text = tromino_number_format (limit);
  side_text = tromino_number_format (side);
  g_set_error (
      error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
      limit == TROMINO_MAX_VECTOR_SQUARES_UNSTAMPED
          /* Translators: a format such as SVG, its limit, and the size that was asked for. */
          ? _ ("With numbers or a color per tile, %s is limited to %s squares a side; this picture would have %s")
          /* Translators: a format such as SVG, its limit, and the size that was asked for. */
          : _ ("%s is limited to %s squares a side; this picture would have %s"),
      tromino_format_get_name (format), limit_text, side_text);
  return FALSE;
}

/**
 * tromino_board_picture_new:
 *
 * Returns: (nullable): the picture of @scene, unless it is past a limit of @format
 */
TrominoPicture *
tromino_board_picture_new (const TrominoScene *scene,
                           const TrominoFraming *framing,
                           TrominoFormat format,
                           GError **error)
{
  TrominoFraming fitting = *framing;

  if (!check_squares (scene, MAX (framing->region.width, framing->region.height), format, error))
    return NULL;

  fitting.caption = framing->caption && format != TROMINO_FORMAT_TIKZ &&
                    (scene->step.unit != TROMINO_STEP_NONE ||
                     scene->tiling->obstacle.kind != TROMINO_OBSTACLE_NONE);
  fitting.has_code = framing->has_code && format != TROMINO_FORMAT_TIKZ;
  return tromino_captioned_board_new (scene, &fitting, format, error);
}

static TrominoPicture *
create_page (const TrominoPages *pages, int index)
{
  const Steps *self = (const Steps *) pages;
  TrominoScene scene = self->first;

  if (index > 0)
    scene.step = tromino_step_new (scene.step.unit, index, scene.tiling->root);

  return tromino_board_picture_new (&scene, &self->framing, pages->format, NULL);
}

static void
free_steps (TrominoPages *pages)
{
  tromino_scene_clear (&((Steps *) pages)->first);
  g_free (pages);
}

static TrominoPages *
create_pages (const TrominoScene *first,
              int n_pages,
              const TrominoFraming *framing,
              TrominoFormat format,
              GError **error)
{
  g_autoptr (TrominoPicture) sample = tromino_board_picture_new (first, framing, format, error);
  Steps self = { { n_pages, format, create_page, free_steps, framing->steps_per_second },
                 .framing = *framing };

  if (sample == NULL)
    return NULL;

  tromino_scene_copy (&self.first, first);
  return g_memdup2 (&self, sizeof self);
}

/**
 * tromino_board_steps_new:
 * @scene: a constructed tiling; the unit of its step says what each page adds
 *
 * Returns: (nullable): a page for the empty board and one for each step, unless that is past a
 *   limit
 */
TrominoPages *
tromino_board_steps_new (const TrominoScene *scene,
                         const TrominoFraming *framing,
                         TrominoFormat format,
                         GError **error)
{
  guint64 n_pages = tromino_step_get_last (scene->step.unit, scene->tiling->root) + 1;
  TrominoScene first = { scene->tiling, .step.unit = scene->step.unit, .look = scene->look };

  if (n_pages > TROMINO_MAX_PAGES) {
    g_autofree char *count = tromino_number_format (n_pages);

    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
                 /* Translators: a large number, then 500. */
                 ngettext ("That would be %s page; the limit is %d. Go level by level instead.",
                           "That would be %s pages; the limit is %d. Go level by level instead.",
                           tromino_number_plural (n_pages)),
                 count, TROMINO_MAX_PAGES);
    return NULL;
  }

  return create_pages (&first, n_pages, framing, format, error);
}

/**
 * tromino_board_printout_new:
 *
 * Returns: (nullable): @scene as one page to print, unless it is too large for that
 */
TrominoPages *
tromino_board_printout_new (const TrominoScene *scene,
                            const TrominoFraming *framing,
                            GError **error)
{
  if (MAX (framing->region.width, framing->region.height) > TROMINO_MAX_PRINT_SQUARES) {
    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
                 /* Translators: %d is 256. */
                 _ ("Printing is limited to %d squares a side; export a PDF instead"),
                 TROMINO_MAX_PRINT_SQUARES);
    return NULL;
  }

  return create_pages (scene, 1, framing, TROMINO_FORMAT_PDF, error);
}
