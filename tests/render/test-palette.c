#include <math.h>

#include "render/board/base/tromino-palette.h"

/* In CIELAB, where 2 is just noticeable side by side. */
#define PLAINLY_DIFFERENT 20

/* On linear RGB: Machado, Oliveira and Fernandes (2009), at full severity. */
static const double visions[][3][3] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } },
  { { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } },
  { { 1.256, -0.077, -0.179 }, { -0.078, 0.931, 0.148 }, { 0.005, 0.691, 0.304 } },
};

/* To XYZ, relative to white. */
static const double to_xyz[3][3] = {
  { 0.434, 0.376, 0.190 },
  { 0.213, 0.715, 0.072 },
  { 0.018, 0.109, 0.873 },
};

typedef struct {
  double v[3];
} Triple;

static Triple
multiply (const double matrix[3][3], Triple in)
{
  Triple out;

  for (int i = 0; i < 3; i++)
    out.v[i] =
        CLAMP (matrix[i][0] * in.v[0] + matrix[i][1] * in.v[1] + matrix[i][2] * in.v[2], 0.009, 1);

  return out;
}

static Triple
see (TrominoColor color, int vision)
{
  Triple rgb = { { pow (TROMINO_RED (color) / 255.0, 2.2), pow (TROMINO_GREEN (color) / 255.0, 2.2),
                   pow (TROMINO_BLUE (color) / 255.0, 2.2) } };
  Triple xyz = multiply (to_xyz, multiply (visions[vision], rgb));
  double x = cbrt (xyz.v[0]), y = cbrt (xyz.v[1]), z = cbrt (xyz.v[2]);

  return (Triple){ { 116 * y - 16, 500 * (x - y), 200 * (y - z) } };
}

static void
assert_told_apart (TrominoColor a, TrominoColor b)
{
  for (gsize vision = 0; vision < G_N_ELEMENTS (visions); vision++) {
    Triple p = see (a, vision), q = see (b, vision);

    g_assert_cmpfloat (hypot (p.v[0] - q.v[0], hypot (p.v[1] - q.v[1], p.v[2] - q.v[2])), >,
                       PLAINLY_DIFFERENT);
  }
}

static void
test_color_blindness (void)
{
  g_autoptr (TrominoTiling) tiling = tromino_tiling_new (&(TrominoBoard){ 8, 8, TRUE });

  for (int dark = 0; dark <= 1; dark++) {
    TrominoPalette palette;
    const TrominoInk *tiles = &palette.inks[TROMINO_INK_FIRST_TILE];

    tromino_palette_init (&palette, &(TrominoScene){ tiling, .look.dark = dark }, FALSE);
    for (int i = 0; i < 3; i++) {
      assert_told_apart (tiles[i].fill, tiles[(i + 1) % 3].fill);
      assert_told_apart (tiles[i].fill, palette.inks[TROMINO_INK_SPECIAL].fill);
    }
  }
}

/* A projector washes out a smaller difference in lightness. */
static void
test_empty_squares_stand_out (void)
{
  g_autoptr (TrominoTiling) tiling = tromino_tiling_new (&(TrominoBoard){ 8, 8, TRUE });

  for (int dark = 0; dark <= 1; dark++) {
    TrominoPalette palette;

    tromino_palette_init (&palette, &(TrominoScene){ tiling, .look.dark = dark }, FALSE);
    g_assert_cmpfloat (fabs (see (palette.inks[TROMINO_INK_EMPTY].fill, 0).v[0] -
                             see (palette.background, 0).v[0]),
                       >, 15);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/palette/color-blindness", test_color_blindness);
  g_test_add_func ("/palette/empty-squares", test_empty_squares_stand_out);

  return g_test_run ();
}
