#include "render/board/base/tromino-palette.h"

/* In the dark style each tile is this much nearer to the background, so that the white special
 * square is the brightest thing on the board. */
#define DARK_DIMMING 0.14

/* The same for the wrong pieces of a scene that mutes them. */
#define MUTING 0.8

typedef struct {
  TrominoColor background, foreground, accent, empty, special, unfinished, fault;
} Theme;

static const Theme light_theme = {
  TROMINO_WHITE, 0xff241f31, 0xffc01c5a, 0xffcfced6, 0xff241f31, 0xffb9cff2, 0xffd5232f,
};
static const Theme dark_theme = {
  0xff1e1e21, 0xfff6f5f4, 0xffff4f9a, 0xff47474f, TROMINO_WHITE, 0xff465c85, 0xffd5232f,
};
static const Theme mono_theme = {
  TROMINO_WHITE, TROMINO_BLACK, TROMINO_BLACK, TROMINO_WHITE, TROMINO_BLACK, 0xfff0f0f0, 0xff606060,
};

#define HINT 0xff1a8f5a
#define DARK_HINT 0xff57e389
#define MARKED 0xfff8d23c
#define MONO_MARKED 0xffb8b8b8
#define MONO_GRID 0xffa0a0a0
#define MONO_TILE 0xffe4e4e4

/* The first three differ in lightness and along blue to yellow, which the common kinds of color
 * blindness both leave. The textbook's board needs no more. */
static const TrominoColor map_colors[TROMINO_LAYOUT_N_COLORS] = {
  0xff649ee9, 0xffbce4d4, 0xfff9a03f, 0xffb592d6, 0xfff7e184, 0xffb9b4ae,
};
static const TrominoColor dark_map_colors[TROMINO_LAYOUT_N_COLORS] = {
  0xff3a6bb8, 0xff8dbfb0, 0xffd9832b, 0xff8f66b0, 0xffcdb860, 0xff77767b,
};

static const TrominoColor shape_colors[TROMINO_N_CORNERS] = {
  0xff649ee9,
  0xfff8d662,
  0xffef8169,
  0xff98dabb,
};

/* From the smallest sub-boards up. Three tiles in four are of the first kind, so it is quietest. */
static const TrominoColor depth_colors[TROMINO_N_DEPTH_INKS] = {
  0xffcfe3f5, 0xff6fb1e6, 0xff52bd98, 0xfff8d662, 0xfff79a45,
  0xffe5585f, 0xffc061cb, 0xff7453c6, 0xff1c60b8, 0xff1d7f6b,
};

static const TrominoColor order_stops[] = {
  0xfffbe78e, 0xffaee0a6, 0xff63c5bd, 0xff5b9be0, 0xff8a76d4, 0xffcf6fb0,
};

static void
add_ink (TrominoPalette *self, TrominoColor fill, TrominoColor edge)
{
  self->inks[self->n_inks++] = (TrominoInk){ fill, edge, tromino_color_get_text (fill) };
}

static TrominoColor
get_order_color (int index)
{
  gsize last = G_N_ELEMENTS (order_stops) - 1;
  double position = (double) index * last / (TROMINO_MAX_TILE_INKS - 1);
  gsize stop = MIN ((gsize) position, last - 1);

  return tromino_color_mix (order_stops[stop], order_stops[stop + 1], position - stop);
}

static TrominoColor
dim (TrominoColor color, gboolean dark)
{
  return tromino_color_mix (color, dark_theme.background, dark ? DARK_DIMMING : 0);
}

static void
add_tile_inks (TrominoPalette *self, const TrominoScene *scene, TrominoColor edge)
{
  gboolean dark = scene->look.dark;

  switch (self->inking.scheme) {
  case TROMINO_SCHEME_THREE:
    for (int i = 0; i < scene->tiling->n_colors; i++)
      add_ink (self, dark ? dark_map_colors[i] : map_colors[i], edge);
    break;
  case TROMINO_SCHEME_SHAPE:
    for (int i = 0; i < TROMINO_N_CORNERS; i++)
      add_ink (self, dim (shape_colors[i], dark), edge);
    break;
  case TROMINO_SCHEME_DEPTH:
    for (int i = 0; i < TROMINO_N_DEPTH_INKS; i++)
      add_ink (self, dim (depth_colors[i], dark), edge);
    break;
  case TROMINO_SCHEME_ORDER:
    for (int i = 0; i < TROMINO_MAX_TILE_INKS; i++)
      add_ink (self, dim (get_order_color (i), dark), edge);
    break;
  case TROMINO_SCHEME_MONO:
    add_ink (self, MONO_TILE, edge);
    break;
  }
}

/**
 * tromino_palette_init:
 * @transparent: whether the background, and so the gaps, are left unpainted
 */
void
tromino_palette_init (TrominoPalette *self, const TrominoScene *scene, gboolean transparent)
{
  const TrominoLook *look = &scene->look;
  const Theme *page = look->dark ? &dark_theme : &light_theme;
  gboolean mono = look->scheme == TROMINO_SCHEME_MONO;
  const Theme *theme = mono ? &mono_theme : page;
  TrominoColor edge;

  *self = (TrominoPalette){
    .inking = tromino_tiling_get_inking (scene->tiling, look->scheme,
                                         &(TrominoBlocks){ .rows.level = 0 }),
    .outlined = mono || look->high_contrast,
    .background = transparent ? 0 : page->background,
    .foreground = mono && !look->dark ? TROMINO_BLACK : page->foreground,
    .accent = theme->accent,
    .hint = mono         ? theme->accent
            : look->dark ? DARK_HINT
                         : HINT,
  };

  edge = self->outlined ? TROMINO_BLACK : self->background;
  add_ink (self, theme->empty, self->outlined ? MONO_GRID : edge);
  add_ink (self, theme->special, edge);
  add_ink (self, theme->unfinished, edge);
  add_ink (self,
           tromino_color_mix (theme->fault, theme->background, scene->mutes_faults ? MUTING : 0),
           edge);
  add_ink (self, mono ? MONO_MARKED : MARKED, edge);
  add_tile_inks (self, scene, edge);
}
