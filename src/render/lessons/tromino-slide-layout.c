#include "render/lessons/tromino-slide-layout.h"

#include <math.h>

#include "core/base/tromino-i18n.h"
#include "render/export/tromino-recording.h"
#include "render/lessons/tromino-code-panel.h"

/* A slide is at least this many ems wide or high, which makes an em 21 pixels at 1280 × 720. In a
 * small window the em stays at its least, and less is shown. */
#define EMS_ACROSS 60
#define EMS_DOWN 34
#define MIN_EM 14

/* In ems. A narrower slide has small margins and letters, and its panel under the picture. */
#define WIDE 42
#define LINE_HEIGHT 1.3
#define FORMULA_HEIGHT 2.4
#define CHOICE_HEIGHT 2.4
#define CALL_HEIGHT 2.0
#define MIN_PICTURE 4
#define MIN_STACKED_BODY 20
#define MIN_SHARED_BODY 10

/* The most of the slide that the panel takes, beside the picture or under it. */
#define PANEL_WIDTH 0.56
#define PANEL_HEIGHT 0.48

static gboolean
is_wide (const TrominoEasel *easel)
{
  return easel->page->width >= WIDE * easel->em;
}

/* The title, and at the other end the remark or else the step. */
static void
draw_heading (const TrominoSlide *self, TrominoEasel *easel)
{
  const TrominoDiagramStyle *style = easel->style;
  double em = easel->em, size = (is_wide (easel) ? 1.7 : 1.15) * em, width;
  TrominoRect rect = tromino_easel_cut_top (easel, 1.4 * size);
  g_autofree char *count = g_strdup_printf ("%" G_GUINT64_FORMAT " / %" G_GUINT64_FORMAT,
                                            self->step, self->lesson->last);
  TrominoText title = { _ (self->lesson->class->title),
                        { rect.x, rect.y + rect.height / 2 },
                        size,
                        style->foreground,
                        TROMINO_ALIGN_LEFT,
                        TRUE };
  TrominoText end = { self->remark ? self->remark : count,
                      { rect.x + rect.width, title.anchor.y },
                      self->remark ? MAX (0.8 * size, em) : em,
                      style->dim,
                      TROMINO_ALIGN_RIGHT,
                      self->remark != NULL };
  gboolean both_fit;

  width = tromino_text_measure (&end) + em;
  both_fit = tromino_text_measure (&title) + width <= rect.width;
  if (self->remark != NULL) {
    TrominoColor fill = self->is_mistaken ? style->orange : style->green;

    tromino_canvas_draw_rect (easel->page->canvas,
                              (TrominoRect){ end.anchor.x - width, rect.y, width, rect.height },
                              em / 2, &(TrominoPaint){ fill });
    end.anchor.x -= em / 2;
    end.color = tromino_color_get_text (fill);
  }

  if (both_fit || self->remark == NULL)
    tromino_canvas_draw_text (easel->page->canvas, &title);
  if (self->remark != NULL || (both_fit && self->lesson->last > 0))
    tromino_canvas_draw_text (easel->page->canvas, &end);
}

/* Draws a question's choices at the bottom of @easel, and returns the height that they take. */
static double
draw_choices (const TrominoSlide *self, TrominoEasel *easel)
{
  int n_choices = g_strv_length (self->choices), across = TROMINO_MAX_CHOICES, down;
  double em = easel->em, widest = 0;
  TrominoRect all;

  for (int i = 0; i < n_choices; i++)
    widest = MAX (widest, tromino_text_measure (&(TrominoText){ self->choices[i], .size = em }));
  while (across > 1 && across * (widest + 2.8 * em) > easel->room.width)
    across /= 2;

  down = (n_choices + across - 1) / across;
  all = tromino_easel_cut_bottom (easel, down * CHOICE_HEIGHT * em);
  for (int i = 0; i < n_choices; i++) {
    int row = i / across;
    TrominoRect rect = { all.x + (i % across) * all.width / across, all.y + row * all.height / down,
                         all.width / across, all.height / down };
    TrominoText text = tromino_easel_get_text (
        easel, self->choices[i], (TrominoPoint){ rect.x + 2.3 * em, rect.y + rect.height / 2 });

    text.align = TROMINO_ALIGN_LEFT;
    text.size *= CLAMP ((rect.width - 2.8 * em) / widest, 1, 1.3);
    tromino_easel_draw_cell (easel, rect, 0, NULL);
    tromino_easel_draw_letter (easel, (TrominoPoint){ rect.x + 1.2 * em, text.anchor.y }, i);
    tromino_canvas_draw_text (easel->page->canvas, &text);
    tromino_picture_add_target (easel->page, (TrominoTarget){ rect, TROMINO_TARGET_CHOICE, i });
  }

  return all.height;
}

/* Breaks @text into lines of about the same length, so that the last is not one word. */
static GStrv
wrap_evenly (const TrominoText *text, double width)
{
  g_auto (GStrv) full = tromino_text_wrap (text, width);
  guint n_lines = g_strv_length (full);
  g_auto (GStrv) even =
      n_lines > 1 ? tromino_text_wrap (
                        text, MIN (tromino_text_measure (text) / n_lines + 4 * text->size, width))
                  : NULL;

  return even && g_strv_length (even) == n_lines ? g_steal_pointer (&even)
                                                 : g_steal_pointer (&full);
}

/* The words have the same room on most slides, so that the picture does not jump. */
static void
draw_words (const TrominoSlide *self, TrominoEasel *easel)
{
  double em = easel->em, height = 5.4 * em - (self->choices ? draw_choices (self, easel) : 0);
  TrominoText text = { self->sentence, .size = (is_wide (easel) ? 1.45 : 1.05) * em,
                       .color = easel->style->foreground, .bold = self->choices != NULL };
  g_auto (GStrv) lines = wrap_evenly (&text, easel->room.width);
  TrominoRect rect;
  int n_lines;

  while (g_strv_length (lines) * LINE_HEIGHT * text.size > height && text.size > em) {
    text.size = MAX (text.size - 0.15 * em, em);
    g_strfreev (lines);
    lines = wrap_evenly (&text, easel->room.width);
  }

  n_lines = g_strv_length (lines);
  rect = tromino_easel_cut_bottom (easel, MAX (height, n_lines * LINE_HEIGHT * text.size));
  for (int i = 0; i < n_lines; i++) {
    text.text = lines[i];
    text.anchor = tromino_rect_get_center (rect);
    text.anchor.y += (i - (n_lines - 1) / 2.0) * LINE_HEIGHT * text.size;
    tromino_canvas_draw_text (easel->page->canvas, &text);
  }
}

static void
draw_stack (const TrominoSlide *self, TrominoEasel easel)
{
  int n_calls = g_strv_length (self->calls);
  double height = CALL_HEIGHT * easel.em;
  TrominoSpan rows;

  tromino_easel_draw_label (&easel, tromino_easel_cut_top (&easel, height), easel.style->dim,
                            "ChessBoard(tr, tc, dr, dc, size)");
  rows = tromino_span_fit (n_calls, self->frames_up + 1, 0, easel.room.height, height, height);
  for (int i = rows.first; i < n_calls && tromino_span_has (rows, i); i++) {
    TrominoRect rect = tromino_easel_cut_top (&easel, height);

    tromino_easel_draw_cell (&easel, rect, i == self->frames_up ? easel.style->orange : 0,
                             self->calls[i]);
    tromino_picture_add_target (easel.page, (TrominoTarget){ rect, TROMINO_TARGET_CALLER, i });
  }
}

/* Takes the room for the panel from @easel, if the slide has one and it fits. */
static void
draw_panel (const TrominoSlide *self, const TrominoSlideLook *look, TrominoEasel *easel)
{
  const TrominoLesson *lesson = self->lesson;
  gboolean has_code = self->place.program != NULL;
  gboolean is_tree = look->panel == TROMINO_PANEL_TREE && has_code && lesson->class->draw_tree;
  gboolean is_stack = self->calls != NULL && (look->panel == TROMINO_PANEL_STACK || !has_code);
  TrominoEasel panel = *easel;
  TrominoRect wanted = easel->room;

  if (look->panel == TROMINO_PANEL_NONE || !(has_code || is_stack))
    return;
  if (!is_tree && !is_stack)
    wanted = tromino_code_panel_measure (&self->place, look->language, easel->em);

  if (is_wide (easel) && easel->room.width > easel->room.height) {
    double width = MIN (wanted.width, PANEL_WIDTH * easel->room.width);

    easel->room = tromino_easel_cut_left (&panel, panel.room.width - width);
    easel->room.width -= easel->em;
    tromino_easel_cut_top (&panel, MAX (panel.room.height - wanted.height, 0) / 2);
    panel.room.height = MIN (panel.room.height, wanted.height);
  } else if (easel->room.height >=
             (look->needs_panel ? MIN_SHARED_BODY : MIN_STACKED_BODY) * easel->em) {
    panel.room =
        tromino_easel_cut_bottom (easel, MIN (wanted.height, PANEL_HEIGHT * easel->room.height));
    easel->room.height -= easel->em / 2;
  } else {
    return;
  }

  if (is_tree)
    lesson->class->draw_tree (lesson->data, self, panel);
  else if (is_stack)
    draw_stack (self, panel);
  else
    tromino_code_panel_draw (&self->place, look->language, panel);
}

/**
 * tromino_slide_lay_out:
 *
 * Returns: (transfer full): the slide with its title, picture, panel and sentence. Its targets are
 *   of a #TrominoTargetKind
 */
TrominoPicture *
tromino_slide_lay_out (const TrominoSlide *self,
                       const TrominoSlideLook *look,
                       int width,
                       int height)
{
  double em = MAX (MIN (width / EMS_ACROSS, height / EMS_DOWN), MIN_EM);
  TrominoEasel easel = { tromino_picture_new (width, height, look->style.background),
                         { 0, 0, width, height },
                         em,
                         &look->style };
  double margin = (width >= EMS_ACROSS * em ? 1.5 : 0.7) * em;

  easel.room = tromino_rect_inset (easel.room, margin);
  draw_heading (self, &easel);
  tromino_easel_cut_top (&easel, margin / 2);
  draw_words (self, &easel);

  if (self->formula != NULL && easel.room.height >= FORMULA_HEIGHT * em) {
    tromino_diagram_draw_equation (easel.page->canvas, easel.style, self->formula,
                                   tromino_easel_cut_bottom (&easel, FORMULA_HEIGHT * em));
    tromino_easel_cut_bottom (&easel, margin / 2);
  }

  if (easel.room.height >= MIN_PICTURE * em) {
    draw_panel (self, look, &easel);
    self->lesson->class->draw (self->lesson->data, self, easel);
  }

  return easel.page;
}
