#include "render/diagrams/tromino-gallery.h"

#include "core/base/tromino-i18n.h"
#include "core/counting/tromino-items.h"
#include "core/numbers/tromino-number.h"

#define PADDING 10
#define NUMBER_SIZE 11
#define NUMBER_HEIGHT 20
#define SUM_SIZE 13
#define LINE_HEIGHT 17

/* A sum that would need more lines than there are is written with its equal terms gathered. */
#define CHARACTER_WIDTH (0.45 * SUM_SIZE)

/* With a space that does not break, so that no line begins with a plus. */
#define PLUS "\u00a0+ "

static const TrominoCardSize *
get_card_size (const TrominoListing *listing)
{
  const TrominoCardSize *size = listing->cards->sizes;

  while (listing->question.n > size->max_n)
    size++;

  return size;
}

/* Writes @item as a sum, and stops soon after @max_length bytes. A run of at least @min_run equal
 * terms becomes a product. */
static char *
write_sum (const TrominoItem *item, guint min_run, gsize max_length)
{
  GString *text = g_string_new (item->len == 0 ? _ ("No parts") : NULL);

  for (guint i = 0, run; i < item->len && text->len <= max_length; i += run) {
    guint term = tromino_item_get (item, i);

    for (run = 1; i + run < item->len && tromino_item_get (item, i + run) == term; run++)
      continue;

    g_string_append (text, i > 0 ? PLUS : "");
    if (run >= min_run)
      g_string_append_printf (text, "%u×", run);
    else
      run = 1;
    g_string_append_printf (text, "%u", term);
  }

  return g_string_free (text, FALSE);
}

static GStrv
wrap_sum (const TrominoItem *item, guint min_run, TrominoText text, double width, int n_lines)
{
  /* Twice what could fit, so that a sum that is cut short always overflows. */
  g_autofree char *sum = write_sum (item, min_run, 2 * n_lines * width / CHARACTER_WIDTH);

  text.text = sum;
  return tromino_text_wrap (&text, width);
}

static void
draw_sum (TrominoCanvas *canvas, const TrominoListingCell *cell, TrominoRect rect, guint n_lines)
{
  TrominoText text = { .anchor = { rect.x + rect.width / 2, rect.y + LINE_HEIGHT / 2.0 },
                       .size = SUM_SIZE,
                       .color = cell->style->foreground };
  g_auto (GStrv) lines = wrap_sum (cell->item, G_MAXUINT, text, rect.width, n_lines);

  if (g_strv_length (lines) > n_lines) {
    g_strfreev (lines);
    lines = wrap_sum (cell->item, 3, text, rect.width - SUM_SIZE / 2.0, n_lines);
  }

  for (guint i = 0; i < n_lines && lines[i] != NULL; i++) {
    gboolean cut = i + 1 == n_lines && lines[i + 1] != NULL;

    tromino_diagram_print (canvas, text, "%s%s", lines[i], cut ? " …" : "");
    text.anchor.y += LINE_HEIGHT;
  }
}

static void
draw_number (TrominoCanvas *canvas, const TrominoListingCell *cell, TrominoRect inside)
{
  g_autofree char *text = NULL;
  g_auto (TrominoInteger) number;

  mpz_init (number);
  mpz_add_ui (number, cell->index, 1);
  text = tromino_abridge_integer (number, inside.width / (0.8 * NUMBER_SIZE));
  tromino_canvas_draw_text (canvas, &(TrominoText){ text,
                                                    { inside.x, inside.y + NUMBER_SIZE / 2.0 },
                                                    NUMBER_SIZE,
                                                    cell->style->dim,
                                                    TROMINO_ALIGN_LEFT });
}

static void
draw_card (TrominoCanvas *canvas, const TrominoListingCell *cell)
{
  const TrominoListing *listing = cell->listing;
  TrominoRect inside = tromino_rect_inset (cell->rect, PADDING);
  int n_lines =
      CLAMP ((int) (inside.height / 3 / LINE_HEIGHT), 1, get_card_size (listing)->n_lines);
  TrominoRect sum = inside, picture = inside;

  sum.height = n_lines * LINE_HEIGHT;
  sum.y += inside.height - sum.height;
  picture.y += NUMBER_HEIGHT;
  picture.height = sum.y - picture.y - PADDING / 2.0;

  draw_number (canvas, cell, inside);
  listing->cards->draw (canvas, cell->style, cell->item, listing->question.n, picture);
  draw_sum (canvas, cell, sum, n_lines);
}

static char *
describe (const TrominoListing *listing, mpz_srcptr index)
{
  g_autoptr (TrominoItem) item = tromino_items_get (&listing->question, listing->length, index);
  GString *text = g_string_new (NULL);

  tromino_items_append_text (&listing->question, item, text);
  return g_string_free (text, FALSE);
}

/**
 * tromino_gallery_new:
 *
 * Returns: (transfer full) (nullable): a listing of all that @question counts, on cards that suit
 *   its n; %NULL if that is too large to browse
 */
TrominoListing *
tromino_gallery_new (const TrominoQuestion *question,
                     const TrominoCardDesign *cards,
                     GError **error)
{
  g_autoptr (TrominoListing) self = tromino_listing_new (question);

  if (!tromino_items_count (question, question->kind->max_shown_n, self->length, error))
    return NULL;

  self->cards = cards;
  self->cell_width = get_card_size (self)->width;
  self->cell_height = get_card_size (self)->height;
  self->draw_cell = draw_card;
  self->describe = describe;

  return g_steal_pointer (&self);
}
