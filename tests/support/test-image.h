/* Reads exports back with other people's code: libpng through cairo, librsvg and Poppler. */

#pragma once

#include "render/board/base/tromino-scene.h"
#include "render/canvas/tromino-canvas.h"

typedef struct {
  int width;
  int height;
  guint32 *pixels; /* premultiplied, row by row */
} TestImage;

TestImage *test_image_new (int width, int height);
TestImage *test_image_read (const char *path);
TestImage *test_image_read_page (const char *path, int page);
void test_image_free (TestImage *self);

int test_count_pages (const char *path);
char *test_capture (const char *const *command);

TrominoPixels test_image_get_pixels (TestImage *self);
guint32 test_image_get (const TestImage *self, double x, double y);
int test_color_distance (guint32 a, guint32 b);

void test_image_assert_board (const TestImage *self,
                              const TrominoScene *scene,
                              TrominoRegion region,
                              TrominoRect place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestImage, test_image_free)
