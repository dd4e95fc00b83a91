#include "render/lessons/tromino-code-panel.h"

#include <math.h>
#include <string.h>

/* In ems. */
#define ROW_HEIGHT 1.4
#define PADDING 0.5
#define VARIABLES_HEIGHT 2.0

/* However deep a language indents, the panel has this many characters to a level. The rest of a
 * line that is broken stands two levels deeper. */
#define INDENT 2

#define MIN_COLUMNS 24

/* A line of the function, or a part of one that is too long. */
typedef struct {
  char text[96];
  int indent;
  gboolean is_marked;
  gboolean is_shown;
} Row;

typedef enum {
  INK_PLAIN,
  INK_KEYWORD,
  INK_NUMBER,
  INK_FUNCTION,
} Ink;

static TrominoText
get_font (double em)
{
  return (TrominoText){ "0", .size = em, .align = TROMINO_ALIGN_LEFT, .monospace = TRUE };
}

static double
measure_character (double em)
{
  TrominoText font = get_font (em);

  return tromino_text_measure (&font);
}

/* Returns how much of @text to put in a row of @n_columns: up to a space, after a comma if it can.
 */
static int
find_break (const char *text, int n_columns)
{
  const char *comma, *space;

  if ((int) strlen (text) <= n_columns)
    return strlen (text);

  comma = g_strrstr_len (text, n_columns + 1, ", ");
  space = g_strrstr_len (text, n_columns + 1, " ");
  return comma ? comma + 1 - text : space ? space - text : n_columns;
}

static GArray *
create_rows (const TrominoCodePlace *place, TrominoCodeLanguage language, int n_columns)
{
  g_auto (GStrv) lines = tromino_example_get_function (place->program, language);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  for (int i = 0; lines[i] != NULL; i++) {
    const char *rest = lines[i] + strspn (lines[i], " ");
    int indent = (rest - lines[i]) / strspn (lines[1], " ") * INDENT;
    Row row = { .indent = indent, .is_marked = tromino_code_place_marks (place, lines, i) };

    for (; *rest != '\0'; row.indent = indent + 2 * INDENT) {
      int length = find_break (rest, n_columns - row.indent);

      g_snprintf (row.text, sizeof row.text, "%.*s", length, rest);
      g_array_append_val (rows, row);
      rest += length + (rest[length] == ' ');
    }
  }

  return rows;
}

/* Each run of hidden rows takes one row, for its dots. */
static int
count_rows (const GArray *rows)
{
  const Row *row = (const Row *) rows->data;
  int count = 0;

  for (guint i = 0; i < rows->len; i++)
    count += row[i].is_shown || (i > 0 && row[i - 1].is_shown);

  return count;
}

/* Shows the rows nearest to the marked ones, or else to the first, as far as there is room. */
static void
choose_rows (GArray *rows, int room)
{
  Row *row = (Row *) rows->data;
  int n_rows = rows->len;
  gboolean has_marks = FALSE;

  for (int i = 0; i < n_rows; i++)
    has_marks |= row[i].is_marked;

  for (int distance = 0; distance < n_rows; distance++) {
    for (int i = 0; i < n_rows; i++) {
      gboolean is_near = has_marks ? (i + distance < n_rows && row[i + distance].is_marked) ||
                                         (i >= distance && row[i - distance].is_marked)
                                   : i == distance;

      if (!is_near || row[i].is_shown)
        continue;

      row[i].is_shown = TRUE;
      if (count_rows (rows) > room + (distance == 0)) {
        row[i].is_shown = FALSE;
        return;
      }
    }
  }
}

/* Hides a line that opens a block, such as an `if`, when its body is hidden: it would seem to
 * govern the lines below the dots. */
static void
hide_cut_openings (GArray *rows)
{
  Row *row = (Row *) rows->data;

  for (int i = (int) rows->len - 3; i > 0; i--)
    if (!row[i].is_marked && !row[i + 1].is_shown && !row[i + 2].is_shown &&
        row[i + 1].indent > row[i].indent)
      row[i].is_shown = FALSE;
}

/* Returns the ink of the word, number or sign at @text, and moves past it. */
static Ink
read_token (const char **text)
{
  static const char *const keywords[] = { "and", "def",  "elif", "else",   "for",    "if",   "in",
                                          "int", "long", "or",   "return", "static", "void", NULL };
  gsize length = MAX (strspn (*text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS), 1);
  g_autofree char *token = g_strndup (*text, length);

  *text += length;
  if (g_strv_contains (keywords, token))
    return INK_KEYWORD;
  if (g_ascii_isdigit (token[0]))
    return INK_NUMBER;

  return g_ascii_isalpha (token[0]) && **text == '(' ? INK_FUNCTION : INK_PLAIN;
}

static void
draw_row (const TrominoEasel *easel, const Row *row, TrominoRect rect, double character)
{
  const TrominoDiagramStyle *style = easel->style;
  const TrominoColor colors[] = { style->foreground, style->is_dark ? 0xffdc8add : 0xff8a2ba3,
                                  style->is_dark ? 0xffffa348 : 0xffa84300,
                                  style->is_dark ? 0xff99c1f1 : 0xff1a5fb4 };
  TrominoText text = get_font (easel->em);

  if (row->is_marked)
    tromino_canvas_draw_rect (easel->page->canvas, rect, 0,
                              &(TrominoPaint){ tromino_color_mix (style->card, style->orange,
                                                                  style->is_dark ? 0.3 : 0.6) });

  text.bold = row->is_marked;
  for (const char *start = row->text, *end; *start != '\0'; start = end) {
    Ink ink;

    end = start;
    ink = read_token (&end);
    for (const char *next = end; *next != '\0' && read_token (&next) == ink;)
      end = next;

    /* SVG would drop a space at the start. */
    start += strspn (start, " ");
    text.color = colors[ink];
    text.anchor = (TrominoPoint){ rect.x + PADDING * easel->em +
                                      (double) (row->indent + start - row->text) * character,
                                  rect.y + rect.height / 2 };
    if (start < end)
      tromino_diagram_print (easel->page->canvas, text, "%.*s", (int) (end - start), start);
  }
}

/* Draws the variables at the bottom of @easel, and takes their room from it. */
static void
draw_variables (TrominoEasel *easel, const char *variables)
{
  TrominoText text = get_font (easel->em);
  g_auto (GStrv) lines = NULL;

  text.text = variables;
  text.color = easel->style->accent;
  text.bold = TRUE;
  lines = tromino_text_wrap (&text, easel->room.width - 2 * PADDING * easel->em);

  for (int i = (int) g_strv_length (lines) - 1; i >= 0; i--) {
    TrominoRect rect = tromino_easel_cut_bottom (easel, ROW_HEIGHT * easel->em);

    text.text = lines[i];
    text.anchor = (TrominoPoint){ rect.x + PADDING * easel->em, rect.y + rect.height / 2 };
    tromino_canvas_draw_text (easel->page->canvas, &text);
  }
  tromino_easel_cut_bottom (easel, (VARIABLES_HEIGHT - ROW_HEIGHT) * easel->em / 2);
}

/**
 * tromino_code_panel_measure:
 *
 * Returns: the room for the whole function, with no line broken but its heading
 */
TrominoRect
tromino_code_panel_measure (const TrominoCodePlace *place, TrominoCodeLanguage language, double em)
{
  g_autoptr (GArray) rows = create_rows (place, language, G_MAXINT);
  gsize n_columns = MIN_COLUMNS;

  for (guint i = 1; i < rows->len; i++) {
    const Row *row = &g_array_index (rows, Row, i);

    n_columns = MAX (n_columns, row->indent + strlen (row->text));
  }

  return (TrominoRect){
    .width = ceil ((double) n_columns * measure_character (em) + 2 * PADDING * em) + 1,
    .height = ceil (((rows->len + 1) * ROW_HEIGHT + 2 * PADDING + VARIABLES_HEIGHT) * em),
  };
}

/**
 * tromino_code_panel_draw:
 *
 * Where the room is short, it shows the part of the function that is running.
 */
void
tromino_code_panel_draw (const TrominoCodePlace *place,
                         TrominoCodeLanguage language,
                         TrominoEasel easel)
{
  double em = easel.em, character = measure_character (em);
  g_autoptr (GArray) rows = create_rows (
      place, language, MAX ((easel.room.width - 2 * PADDING * em) / character, MIN_COLUMNS));
  const Row *row = (const Row *) rows->data;

  tromino_canvas_draw_rect (easel.page->canvas, easel.room, PADDING * em,
                            &(TrominoPaint){ easel.style->card, easel.style->card_edge, 1 });
  tromino_easel_cut_top (&easel, PADDING * em);
  tromino_easel_cut_bottom (&easel, PADDING * em / 2);
  draw_variables (&easel, place->variables);
  choose_rows (rows, easel.room.height / (ROW_HEIGHT * em));
  hide_cut_openings (rows);

  for (guint i = 0; i < rows->len && easel.room.height >= ROW_HEIGHT * em; i++) {
    /* Dots would take as much room as the one row that they stand for. */
    gboolean is_cut = !row[i].is_shown && i + 1 < rows->len && !row[i + 1].is_shown;

    if (row[i].is_shown || (i > 0 && row[i - 1].is_shown))
      draw_row (&easel, is_cut ? &(Row){ "...", INDENT } : &row[i],
                tromino_easel_cut_top (&easel, ROW_HEIGHT * em), character);
  }
}
