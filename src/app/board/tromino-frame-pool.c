#include "app/board/tromino-frame-pool.h"

struct _TrominoFramePool {
  GMutex lock; /* GTK may drop a texture on any thread */
  guint8 *spare;
  gsize spare_size;
};

typedef struct {
  TrominoFramePool *pool;
  guint8 *data;
  gsize size;
} Loan;

TrominoFramePool *
tromino_frame_pool_new (void)
{
  TrominoFramePool *self = g_atomic_rc_box_new0 (TrominoFramePool);

  g_mutex_init (&self->lock);
  return self;
}

static void
clear_pool (gpointer data)
{
  TrominoFramePool *self = data;

  g_mutex_clear (&self->lock);
  g_free (self->spare);
}

void
tromino_frame_pool_unref (TrominoFramePool *self)
{
  g_atomic_rc_box_release_full (self, clear_pool);
}

/**
 * tromino_frame_pool_take:
 *
 * Returns: uninitialized pixels, to be handed to tromino_frame_pool_finish()
 */
TrominoPixels
tromino_frame_pool_take (TrominoFramePool *self, int width, int height)
{
  TrominoPixels pixels = { .stride = width * sizeof (guint32), .width = width, .height = height };

  g_mutex_lock (&self->lock);
  if (self->spare_size == pixels.stride * height)
    pixels.data = g_steal_pointer (&self->spare);
  g_mutex_unlock (&self->lock);

  if (pixels.data == NULL)
    pixels.data = g_malloc (pixels.stride * height);

  return pixels;
}

static void
repay (gpointer data)
{
  Loan *loan = data;
  TrominoFramePool *self = loan->pool;

  g_mutex_lock (&self->lock);
  g_free (self->spare);
  self->spare = loan->data;
  self->spare_size = loan->size;
  g_mutex_unlock (&self->lock);

  tromino_frame_pool_unref (self);
  g_free (loan);
}

/**
 * tromino_frame_pool_finish:
 *
 * Returns: (transfer full): a texture that owns @pixels
 */
GdkTexture *
tromino_frame_pool_finish (TrominoFramePool *self, const TrominoPixels *pixels)
{
  Loan loan = { g_atomic_rc_box_acquire (self), pixels->data, pixels->stride * pixels->height };
  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (loan.data, loan.size, repay, g_memdup2 (&loan, sizeof loan));

  return gdk_memory_texture_new (pixels->width, pixels->height, GDK_MEMORY_DEFAULT, bytes,
                                 pixels->stride);
}
