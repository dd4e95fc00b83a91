#include "render/export/tromino-recording.h"

/* No glyph reaches farther than this above or below its anchor, in ems. */
#define TEXT_REACH 2

/* A path, or else a text. */
typedef struct {
  TrominoPath *path;
  TrominoPaint paint;
  TrominoText text;
} Mark;

/* Keeps what is drawn on it, @factor times as large and moved to @corner. */
typedef struct {
  TrominoCanvas parent;
  GArray *marks;
  TrominoPoint corner;
  double factor;
} Recorder;

typedef struct {
  TrominoPicture parent;
  Recorder recorder;
  TrominoPicture *base; /* under the marks, or NULL */
} Recording;

static void
record_path (TrominoCanvas *canvas, const TrominoPath *path, const TrominoPaint *paint)
{
  const Recorder *self = (Recorder *) canvas;
  Mark mark = { g_array_copy ((GArray *) path), *paint };

  tromino_path_scale (mark.path, self->factor, self->corner);
  mark.paint.stroke_width *= self->factor;
  mark.paint.id = NULL; /* it lasts only for this call */
  g_array_append_val (self->marks, mark);
}

static void
record_text (TrominoCanvas *canvas, const TrominoText *text)
{
  const Recorder *self = (Recorder *) canvas;
  Mark mark = { .text = *text };

  mark.text.text = g_strdup (text->text);
  mark.text.anchor = (TrominoPoint){ self->corner.x + text->anchor.x * self->factor,
                                     self->corner.y + text->anchor.y * self->factor };
  mark.text.size *= self->factor;
  g_array_append_val (self->marks, mark);
}

static void
clear_mark (gpointer data)
{
  Mark *mark = data;

  g_clear_pointer (&mark->path, g_array_unref);
  g_free ((char *) mark->text.text);
}

/* A PNG is drawn in many bands, and text is too slow to lay out for those that it misses. */
static gboolean
reaches (const TrominoText *text, const TrominoRect *area)
{
  return text->anchor.y + TEXT_REACH * text->size > area->y &&
         text->anchor.y - TEXT_REACH * text->size < area->y + area->height;
}

static void
play_back (const TrominoPicture *picture, TrominoCanvas *canvas, const TrominoRect *area)
{
  const Recording *self = (const Recording *) picture;

  if (self->base != NULL)
    self->base->draw (self->base, canvas, area);

  for (guint i = 0; i < self->recorder.marks->len; i++) {
    const Mark *mark = &g_array_index (self->recorder.marks, Mark, i);

    if (mark->path != NULL)
      tromino_canvas_draw_path (canvas, mark->path, &mark->paint);
    else if (reaches (&mark->text, area))
      tromino_canvas_draw_text (canvas, &mark->text);
  }
}

static void
free_recording (TrominoPicture *picture)
{
  Recording *self = (Recording *) picture;

  g_array_unref (self->recorder.marks);
  g_clear_pointer (&self->base, tromino_picture_free);
  g_free (self);
}

/**
 * tromino_picture_new:
 *
 * Returns: an empty picture, whose canvas takes paths and text but neither clips nor stamps
 */
TrominoPicture *
tromino_picture_new (gint64 width, gint64 height, TrominoColor background)
{
  static const TrominoCanvasClass class = { record_path, record_text };
  Recording *self = g_new0 (Recording, 1);

  self->parent = (TrominoPicture){
    width, height, background, play_back, .free = free_recording, .canvas = &self->recorder.parent
  };
  self->recorder = (Recorder){ { &class }, g_array_new (FALSE, FALSE, sizeof (Mark)), .factor = 1 };
  g_array_set_clear_func (self->recorder.marks, clear_mark);

  return &self->parent;
}

/**
 * tromino_picture_set_base:
 * @self: a picture from tromino_picture_new() that has no base yet
 * @base: (transfer full): a picture of any kind, to go under all that is drawn
 */
void
tromino_picture_set_base (TrominoPicture *self, TrominoPicture *base)
{
  ((Recording *) self)->base = base;
}

/**
 * tromino_picture_add:
 * @self: a picture from tromino_picture_new()
 * @part: a picture of paths and text
 *
 * Copies @part, without its background, to @corner and @factor times as large.
 */
void
tromino_picture_add (TrominoPicture *self,
                     const TrominoPicture *part,
                     TrominoPoint corner,
                     double factor)
{
  Recorder recorder = ((Recording *) self)->recorder;

  recorder.corner = corner;
  recorder.factor = factor;
  part->draw (part, &recorder.parent, &(TrominoRect){ 0, 0, part->width, part->height });
}

/**
 * tromino_picture_magnify:
 * @original: (transfer full): a picture of paths and text
 *
 * Returns: the same picture, @factor times as wide and high
 */
TrominoPicture *
tromino_picture_magnify (TrominoPicture *original, double factor)
{
  TrominoPicture *self = tromino_picture_new (original->width * factor, original->height * factor,
                                              original->background);

  tromino_picture_add (self, original, (TrominoPoint){ 0 }, factor);
  tromino_picture_free (original);
  return self;
}
