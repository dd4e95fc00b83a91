#include "render/board/tromino-caption.h"

#include <math.h>

#include "render/board/base/tromino-palette.h"
#include "render/export/tromino-export.h"
#include "render/export/tromino-recording.h"
#include "render/lessons/tromino-code-panel.h"

/* The code is drawn at this font size, and then magnified to the height of the board. */
#define CODE_FONT 14

/* The sentence has the same room on every page, enough for the longest. In ems. */
#define SENTENCE_WIDTH 38
#define SENTENCE_LINES 3
#define LINE_HEIGHT 1.35

/* Centers the lines of @text on its anchor. */
static void
draw_sentence (TrominoCanvas *canvas, TrominoText text)
{
  g_auto (GStrv) lines = tromino_text_wrap (&text, SENTENCE_WIDTH * text.size);
  double first_line = text.anchor.y - (g_strv_length (lines) - 1) * LINE_HEIGHT * text.size / 2;

  for (int i = 0; lines[i] != NULL; i++) {
    text.text = lines[i];
    text.anchor.y = first_line + i * LINE_HEIGHT * text.size;
    tromino_canvas_draw_text (canvas, &text);
  }
}

static TrominoPicture *
create_code (const TrominoScene *scene, TrominoCodeLanguage language)
{
  TrominoDiagramStyle style = tromino_diagram_style_get (FALSE, scene->look.high_contrast);
  TrominoCodePlace place = tromino_step_get_code_place (&scene->step, scene->tiling->root,
                                                        scene->frames_up, scene->look.first);
  TrominoRect room = tromino_code_panel_measure (&place, language, CODE_FONT);
  TrominoPicture *code =
      tromino_picture_new (room.width + 2 * CODE_FONT, room.height + 2 * CODE_FONT, 0);

  room.x = room.y = CODE_FONT;
  tromino_code_panel_draw (&place, language, (TrominoEasel){ code, room, CODE_FONT, &style });
  return code;
}

/**
 * tromino_captioned_board_new:
 *
 * Returns: (nullable): the board with what @framing asks for, unless it is past the limit of
 *   @format
 */
TrominoPicture *
tromino_captioned_board_new (const TrominoScene *scene,
                             const TrominoFraming *framing,
                             TrominoFormat format,
                             GError **error)
{
  g_autoptr (TrominoPicture) board = tromino_board_drawing_new (scene, framing, format);
  g_autoptr (TrominoPicture) code = NULL;
  const TrominoTiling *tiling = scene->tiling;
  double board_width = board->width, font = board_width / (SENTENCE_WIDTH + 2);
  double sentence_height = framing->caption ? ceil ((SENTENCE_LINES * LINE_HEIGHT + 1) * font) : 0;
  gint64 width = board->width, height = board->height + sentence_height;
  TrominoPicture *page;

  if (framing->has_code && scene->step.unit != TROMINO_STEP_NONE &&
      tromino_sub_board_is_textbook (tiling->root)) {
    code = create_code (scene, framing->language);
    height = MAX (height, code->height);
    width += code->width * height / code->height;
  }

  if (!tromino_export_check_size (format, width, height, error))
    return NULL;
  if (code == NULL && !framing->caption)
    return g_steal_pointer (&board);

  page = tromino_picture_new (width, height, board->background);
  tromino_picture_set_base (page, g_steal_pointer (&board));
  if (framing->caption) {
    g_autofree char *sentence =
        tiling->root ? tromino_step_describe (&scene->step, tiling->root, scene->look.first)
                     : tromino_obstacle_describe (&tiling->obstacle);
    TrominoScene on_paper = *scene;
    TrominoPalette palette;

    on_paper.look.dark = FALSE;
    tromino_palette_init (&palette, &on_paper, FALSE);
    draw_sentence (page->canvas, (TrominoText){ sentence,
                                                { board_width / 2, height - sentence_height / 2 },
                                                font,
                                                palette.foreground });
  }
  if (code != NULL)
    tromino_picture_add (page, code, (TrominoPoint){ board_width, 0 },
                         (width - board_width) / code->width);

  return page;
}
