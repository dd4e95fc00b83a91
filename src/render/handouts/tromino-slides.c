#include "render/handouts/tromino-slides.h"

#include "core/numbers/tromino-number-format.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"

typedef struct {
  TrominoPages parent;

  TrominoScene scene;
  TrominoFraming framing;
  TrominoFormat format;
} Slides;

static TrominoPicture *
create_page (const TrominoPages *pages, int index)
{
  const Slides *self = (const Slides *) pages;
  TrominoScene scene = self->scene;

  if (pages->n_pages > 1) {
    scene.step = tromino_step_new (scene.step.unit, index, scene.tiling->root);
    scene.frames_up = 0;
  }

  return tromino_board_picture_new (&scene, &self->framing, self->format, NULL);
}

static void
free_slides (TrominoPages *pages)
{
  tromino_scene_clear (&((Slides *) pages)->scene);
  g_free (pages);
}

static TrominoPages *
slides_new (const TrominoScene *scene,
            const TrominoFraming *framing,
            TrominoFormat format,
            int n_pages,
            GError **error)
{
  /* Every page has the same size, so one speaks for all. */
  g_autoptr (TrominoPicture) sample = tromino_board_picture_new (scene, framing, format, error);
  Slides *self;

  if (sample == NULL)
    return NULL;

  self = g_new (Slides, 1);
  *self = (Slides){ { n_pages, create_page, free_slides, framing->steps_per_second },
                    .framing = *framing,
                    .format = format };
  tromino_scene_copy (&self->scene, scene);

  return &self->parent;
}

/**
 * tromino_slides_new:
 * @scene: a constructed tiling; the unit of its step says what each page adds
 *
 * Returns: (nullable): a page for the empty board and one for each step, unless that is past a
 * limit
 */
TrominoPages *
tromino_slides_new (const TrominoScene *scene,
                    const TrominoFraming *framing,
                    TrominoFormat format,
                    GError **error)
{
  guint64 n_pages = tromino_step_get_last (scene->step.unit, scene->tiling->root) + 1;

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

  return slides_new (scene, framing, format, n_pages, error);
}

/**
 * tromino_single_slide_new:
 *
 * Returns: (nullable): @scene as one page to print, unless it is too large for that
 */
TrominoPages *
tromino_single_slide_new (const TrominoScene *scene, const TrominoFraming *framing, GError **error)
{
  if (MAX (framing->region.width, framing->region.height) > TROMINO_MAX_PRINT_SQUARES) {
    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
                 /* Translators: %d is 256. */
                 _ ("Printing is limited to %d squares a side; export a PDF instead"),
                 TROMINO_MAX_PRINT_SQUARES);
    return NULL;
  }

  return slides_new (scene, framing, TROMINO_FORMAT_PDF, 1, error);
}
