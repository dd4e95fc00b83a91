/* A board as an export: always true squares, on a light background. */

#include "render/board/tromino-board-picture.h"

#include "core/numbers/tromino-number-format.h"
#include "core/tromino-error.h"
#include "core/tromino-i18n.h"
#include "core/tromino-limits.h"
#include "render/board/marks/tromino-labels.h"
#include "render/board/tromino-indexed-board.h"
#include "render/board/tromino-layers.h"
#include "render/diagrams/tromino-magnifier.h"
#include "render/export/tromino-export.h"
#include "render/lessons/tromino-code-figure.h"

/* What suits, in pixels: a slide, a blog's column, and the text block of a page. */
#define USUAL_SIDE 1024
#define USUAL_GIF_SIDE 512
#define USUAL_TIKZ_SIDE 300
#define MAX_USUAL_SQUARE 128
#define MIN_USUAL_SQUARE 4

/* The row and column labels, as parts of a square's side and of the picture's. */
#define COORDINATES_FONT_OF_SQUARE 0.26
#define COORDINATES_FONT_OF_PICTURE 0.014
#define MIN_COORDINATES_FONT 7

/* A caption has the same room on every page, enough for the longest. In ems, but for the pixels. */
#define CAPTION_WIDTH 38
#define CAPTION_LINES 3
#define CAPTION_LINE_HEIGHT 1.35
#define MIN_CAPTIONED_PIXELS 480

typedef struct {
  TrominoPicture parent;

  TrominoScene scene;
  TrominoPalette palette;
  TrominoPainter painter; /* all but the canvas and the area */
  double coordinates_font;
  char *caption;
  int board_width; /* the code is to the right of this */
  TrominoFigure *code;
} BoardPicture;

static double
get_caption_font (double picture_width)
{
  return picture_width / (CAPTION_WIDTH + 2);
}

static double
get_caption_height (double picture_width)
{
  return ceil ((CAPTION_LINES * CAPTION_LINE_HEIGHT + 1) * get_caption_font (picture_width));
}

static void
draw_caption (const BoardPicture *self, TrominoCanvas *canvas)
{
  const TrominoPicture *picture = &self->parent;
  double height = get_caption_height (self->board_width);
  TrominoText text = { self->caption, .size = get_caption_font (self->board_width),
                       .color = self->palette.foreground };
  g_auto (GStrv) lines = tromino_text_wrap (&text, CAPTION_WIDTH * text.size);
  double first_line = picture->height - height / 2 -
                      (g_strv_length (lines) - 1) * CAPTION_LINE_HEIGHT * text.size / 2;

  for (int i = 0; lines[i] != NULL; i++) {
    text.text = lines[i];
    text.anchor =
        (TrominoPoint){ self->board_width / 2.0, first_line + i * CAPTION_LINE_HEIGHT * text.size };
    tromino_canvas_draw_text (canvas, &text);
  }
}

static void
draw (const TrominoPicture *picture, TrominoCanvas *canvas, const TrominoRect *area)
{
  const BoardPicture *self = (const BoardPicture *) picture;
  TrominoPainter painter = self->painter;
  TrominoRect board = tromino_viewport_get_rect (&painter.viewport, painter.shown);
  TrominoRegion whole = tromino_scene_get_region (&self->scene);
  gboolean is_part = painter.shown.width < whole.width || painter.shown.height < whole.height;

  painter.canvas = canvas;
  painter.area = *area;

  if (is_part)
    tromino_canvas_push_clip (canvas, board);
  tromino_paint_board (&painter);
  if (is_part)
    tromino_canvas_pop_clip (canvas);

  if (self->scene.look.coordinates)
    tromino_paint_coordinates (&painter, (TrominoPoint){ board.x, board.y },
                               self->coordinates_font);
  if (self->caption != NULL && area->y + area->height > board.y + board.height)
    draw_caption (self, canvas);
  if (self->code != NULL)
    tromino_picture_draw_magnified (
        &self->code->picture, canvas, (TrominoPoint){ self->board_width, 0 },
        (double) (picture->width - self->board_width) / self->code->picture.width);
}

static TrominoIndexedImage *
index_picture (const TrominoPicture *picture)
{
  return tromino_indexed_board_new (picture, &((const BoardPicture *) picture)->painter);
}

static void
free_picture (TrominoPicture *picture)
{
  tromino_scene_clear (&((BoardPicture *) picture)->scene);
  g_free (((BoardPicture *) picture)->caption);
  g_clear_pointer (&((BoardPicture *) picture)->code, tromino_figure_free);
  g_free (picture);
}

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
  if (tromino_format_has_pixels (format) || side <= limit)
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

static int
choose_square_size (const TrominoScene *scene, gint64 side, TrominoFormat format)
{
  gint64 size = CLAMP ((format == TROMINO_FORMAT_GIF ? USUAL_GIF_SIDE : USUAL_SIDE) / side,
                       MIN_USUAL_SQUARE, MAX_USUAL_SQUARE);
  gint64 largest = format == TROMINO_FORMAT_PNG ? TROMINO_MAX_PNG_PIXELS : TROMINO_MAX_PAGE_POINTS;

  if (format == TROMINO_FORMAT_TIKZ)
    return MIN (USUAL_TIKZ_SIDE / side, MAX_USUAL_SQUARE / 2);

  if (scene->look.numbers)
    size = MAX (size, ceil (tromino_numbers_get_min_square (scene, TRUE)));

  /* Labels and captions need some of the room. */
  if (scene->look.coordinates || scene->step.unit != TROMINO_STEP_NONE)
    largest -= largest / 4;

  return MAX (MIN (size, largest / side), 1);
}

static TrominoFigure *
create_code (const TrominoScene *scene, const TrominoFraming *framing, TrominoFormat format)
{
  TrominoDiagramStyle style = tromino_diagram_style_get (FALSE, scene->look.high_contrast);
  TrominoCodePlace place;

  if (!framing->has_code || scene->step.unit == TROMINO_STEP_NONE ||
      format == TROMINO_FORMAT_TIKZ || !tromino_sub_board_is_textbook (scene->tiling->root))
    return NULL;

  place = tromino_scene_get_code_place (scene);
  return tromino_code_figure_new (&place, framing->language, TRUE, &style);
}

/**
 * tromino_board_picture_new:
 *
 * Returns: (nullable): the picture, unless it is past a limit of @format
 */
TrominoPicture *
tromino_board_picture_new (const TrominoScene *scene,
                           const TrominoFraming *framing,
                           TrominoFormat format,
                           GError **error)
{
  const TrominoRegion *region = &framing->region;
  gint64 side = MAX (region->width, region->height);
  gboolean has_caption = framing->caption &&
                         (scene->step.unit != TROMINO_STEP_NONE ||
                          scene->tiling->obstacle.kind != TROMINO_OBSTACLE_NONE) &&
                         format != TROMINO_FORMAT_TIKZ;
  TrominoPoint gutter = { 0 };
  double font = 0, rim = 0;
  g_autoptr (TrominoFigure) code = create_code (scene, framing, format);
  gint64 size, width, height, board_width;
  BoardPicture *self;

  if (!check_squares (scene, side, format, error))
    return NULL;

  size = framing->square_size ? framing->square_size : choose_square_size (scene, side, format);
  if (scene->look.coordinates) {
    font = MAX (size * COORDINATES_FONT_OF_SQUARE,
                MIN (side * size, TROMINO_MAX_PAGE_POINTS) * COORDINATES_FONT_OF_PICTURE);
    font = MAX (round (font), MIN_COORDINATES_FONT);
    gutter =
        tromino_coordinates_get_gutter (region->top + region->height - 1 + scene->look.first, font);
    rim = ceil (font / 2);
  }

  width = region->width * size + gutter.x + rim;
  height = region->height * size + gutter.y + rim;
  if (has_caption) {
    gutter.x += ceil (MAX (MIN_CAPTIONED_PIXELS - width, 0) / 2.0);
    width = MAX (width, MIN_CAPTIONED_PIXELS);
    height += get_caption_height (width);
  }

  board_width = width;
  if (code != NULL) {
    height = MAX (height, code->picture.height);
    width += code->picture.width * height / code->picture.height;
  }

  if (!tromino_export_check_size (format, width, height, error))
    return NULL;

  self = g_new0 (BoardPicture, 1);
  tromino_scene_copy (&self->scene, scene);
  self->scene.look.dark = FALSE;
  tromino_palette_init (&self->palette, &self->scene,
                        framing->transparent && format != TROMINO_FORMAT_GIF);

  self->parent = (TrominoPicture){ width, height,        self->palette.background,
                                   draw,  index_picture, free_picture };
  self->coordinates_font = font;
  self->board_width = board_width;
  self->code = g_steal_pointer (&code);
  self->caption = has_caption ? tromino_scene_describe (scene) : NULL;
  self->painter = (TrominoPainter){
    .scene = &self->scene,
    .palette = &self->palette,
    .viewport = { size, region->left * size - (gint64) gutter.x,
                  region->top * size - (gint64) gutter.y, .density = 1 },
    .shown = *region,
  };

  /* A whole TikZ picture is a third as many points as a slide is pixels, and so are its lines. */
  if (format == TROMINO_FORMAT_TIKZ)
    self->painter.viewport.density = (double) USUAL_TIKZ_SIDE / USUAL_SIDE;

  return &self->parent;
}
