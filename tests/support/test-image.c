#include "test-image.h"

#include <gio/gio.h>
#include <string.h>

#include "render/board/base/tromino-palette.h"
#include "test-files.h"
#include "test-plain-tiling.h"

/* Readers round colors differently. */
#define COLOR_TOLERANCE 3

TestImage *
test_image_new (int width, int height)
{
  TestImage *self = g_new (TestImage, 1);

  *self = (TestImage){ width, height, g_new0 (guint32, (gsize) width * height) };
  return self;
}

void
test_image_free (TestImage *self)
{
  g_free (self->pixels);
  g_free (self);
}

/* Runs a program that must succeed, and returns what it printed. */
char *
test_capture (const char *const *command)
{
  g_autoptr (GError) error = NULL;
  char *printed = NULL;
  int status;

  g_spawn_sync (NULL, (GStrv) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &printed, NULL,
                &status, &error);
  g_assert_no_error (error);
  g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);

  return printed;
}

static TestImage *
read_png (const char *path)
{
  cairo_surface_t *surface = cairo_image_surface_create_from_png (path);
  TestImage *self;

  g_assert_cmpint (cairo_surface_status (surface), ==, CAIRO_STATUS_SUCCESS);
  self = test_image_new (cairo_image_surface_get_width (surface),
                         cairo_image_surface_get_height (surface));
  memcpy (self->pixels, cairo_image_surface_get_data (surface),
          (gsize) self->width * self->height * sizeof *self->pixels);
  cairo_surface_destroy (surface);

  return self;
}

/* @page counts from 1. */
TestImage *
test_image_read_page (const char *path, int page)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *stem = g_build_filename (folder, "page", NULL);
  g_autofree char *png = g_strconcat (stem, ".png", NULL);
  g_autofree char *number = g_strdup_printf ("%d", page);

  g_free (test_capture ((const char *[]){ "pdftocairo", "-png", "-r", "72", "-singlefile", "-f",
                                          number, "-l", number, path, stem, NULL }));
  return read_png (png);
}

/* The format goes by the contents, so a file of the wrong kind is not read by luck. */
TestImage *
test_image_read (const char *path)
{
  g_autofree char *contents = test_read_file (path);
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autoptr (TestFolder) folder = NULL;
  g_autofree char *png = NULL;

  if (g_str_has_prefix (contents, "%PDF")) {
    g_assert_true (g_str_has_suffix (lower, ".pdf"));
    return test_image_read_page (path, 1);
  }

  if (!g_str_has_prefix (contents, "<?xml")) {
    g_assert_true (g_str_has_suffix (lower, ".png"));
    return read_png (path);
  }

  g_assert_true (g_str_has_suffix (lower, ".svg"));
  folder = test_folder_new ();
  png = g_build_filename (folder, "image.png", NULL);
  g_free (test_capture ((const char *[]){ "rsvg-convert", "--output", png, path, NULL }));

  return read_png (png);
}

int
test_count_pages (const char *path)
{
  g_autofree char *info = test_capture ((const char *[]){ "pdfinfo", path, NULL });
  const char *line = strstr (info, "Pages:");

  g_assert_nonnull (line);
  return g_ascii_strtoll (line + strlen ("Pages:"), NULL, 10);
}

TrominoPixels
test_image_get_pixels (TestImage *self)
{
  return (TrominoPixels){
    (guint8 *) self->pixels, self->width * sizeof *self->pixels, 0, 0, self->width, self->height,
  };
}

guint32
test_image_get (const TestImage *self, double x, double y)
{
  g_assert_true (x >= 0 && x < self->width && y >= 0 && y < self->height);

  return self->pixels[(gsize) y * self->width + (gsize) x];
}

int
test_color_distance (guint32 a, guint32 b)
{
  int largest = 0;

  for (int shift = 0; shift < 32; shift += 8)
    largest = MAX (largest, ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));

  return largest;
}

/* What the plain recursion has on a square: its tile's number, 0 if special, -1 if not yet covered.
 */
static int
get_placed (const PlainTiling *plain, const TrominoStep *step, int row, int column)
{
  int number = plain_tiling_get (plain, row, column);

  if (number == 0 || step->unit == TROMINO_STEP_NONE)
    return number;
  if (step->unit == TROMINO_STEP_TILES)
    return number <= (int) step->count ? number : -1;

  return g_array_index (plain->calls, PlainCall, number - 1).depth < (int) step->count ? number
                                                                                       : -1;
}

static int
get_expected_ink (const PlainTiling *plain, const TrominoScene *scene, int number)
{
  const PlainCall *call;
  int half;

  if (number <= 0)
    return number == 0 ? TROMINO_INK_SPECIAL : TROMINO_INK_EMPTY;

  call = &g_array_index (plain->calls, PlainCall, number - 1);
  half = call->size / 2;

  switch (scene->look.scheme) {
  case TROMINO_SCHEME_THREE:
    return TROMINO_INK_FIRST_TILE + (call->size > 2 ? 2 : (call->top + call->left) / 2 % 2);
  case TROMINO_SCHEME_SHAPE:
    return TROMINO_INK_FIRST_TILE + 2 * (call->special_row >= call->top + half) +
           (call->special_column >= call->left + half);
  case TROMINO_SCHEME_DEPTH:
  case TROMINO_SCHEME_ORDER:
    return tromino_inking_find (
        &(TrominoInking){ scene->look.scheme, plain->calls->len, g_bit_nth_msf (plain->side, -1) },
        &(TrominoTile){ .number = number, .depth = call->depth });
  default:
    return TROMINO_INK_FIRST_TILE;
  }
}

/* Whether the color runs on unbroken across the edge at @x, @y. */
static gboolean
is_joined (const TestImage *self, double x, double y, gboolean vertical_edge, guint32 color)
{
  return test_color_distance (test_image_get (self, x, y), color) <= COLOR_TOLERANCE &&
         test_color_distance (test_image_get (self, x - vertical_edge, y - !vertical_edge),
                              color) <= COLOR_TOLERANCE;
}

/**
 * test_image_assert_board:
 * @place: where in the image @region is
 *
 * Compares with the plain recursion, square by square: each has its tile's color, and two are
 * joined exactly if they are one tile.
 */
void
test_image_assert_board (const TestImage *self,
                         const TrominoScene *scene,
                         TrominoRegion region,
                         TrominoRect place)
{
  g_autoptr (PlainTiling) plain = plain_tiling_new (&scene->tiling->board);
  double size = place.width / region.width;
  TrominoPalette palette;

  /* Clear of a number and of the dot; a step's ring lies further out, but not in the corner. */
  gboolean has_marks = scene->step.unit != TROMINO_STEP_NONE;
  double inset = has_marks ? 0.18 : 0.26;

  tromino_palette_init (&palette, scene, FALSE);

  for (int i = 0; i < region.height * region.width; i++) {
    int row = region.top + i / region.width;
    int column = region.left + i % region.width;
    int number = get_placed (plain, &scene->step, row, column);
    guint32 color = palette.inks[get_expected_ink (plain, scene, number)].fill;
    double x = place.x + (column - region.left) * size;
    double y = place.y + (row - region.top) * size;
    guint32 found = test_image_get (self, x + inset * size, y + inset * size);

    if (test_color_distance (found, color) > COLOR_TOLERANCE)
      g_error ("Square %d, %d is %08x, not %08x", row, column, found, color);

    if (has_marks || number <= 0 || size < 3)
      continue;
    if (column > region.left)
      g_assert_cmpint (is_joined (self, x, y + size / 2, TRUE, color), ==,
                       plain_tiling_get (plain, row, column - 1) == number);
    if (row > region.top)
      g_assert_cmpint (is_joined (self, x + size / 2, y, FALSE, color), ==,
                       plain_tiling_get (plain, row - 1, column) == number);
  }
}
