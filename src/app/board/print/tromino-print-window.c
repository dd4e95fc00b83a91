#include "app/board/print/tromino-print-window.h"

#include <math.h>

#include "app/board/base/tromino-board-export.h"
#include "app/board/print/tromino-print.h"
#include "app/common/tromino-number-field.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "render/handouts/tromino-worksheet-pages.h"

#define USUAL_K 3
#define KIND_ON_VIEW (TROMINO_N_LEVELS + 1)
#define MAX_SUGGESTED_SEED 10000
#define PAPER_EDGE_OPACITY 0.2

struct _TrominoPrintWindow {
  AdwWindow parent_instance;

  GtkToggleButton *worksheet_button;
  GtkDrawingArea *preview;
  GtkLabel *pages_label;
  AdwComboRow *kind_row; /* plain boards, the levels, and the board on view */
  TrominoNumberField *sheet_k_field;
  TrominoNumberField *boards_field;
  TrominoNumberField *seed_field;
  GtkWidget *buttons;

  TrominoBoardView *view;
  TrominoShape on_view;
  TrominoPages *pages; /* NULL while something is wrong */
};

G_DEFINE_FINAL_TYPE (TrominoPrintWindow, tromino_print_window, ADW_TYPE_WINDOW)

/* The board on view comes first, and puzzles that ask the same question may follow it. */
static gboolean
read_board_on_view (TrominoPrintWindow *self, TrominoWorksheet *sheet, GError **error)
{
  const TrominoTiling *tiling = tromino_board_view_get_scene (self->view)->tiling;
  TrominoRegion whole = tromino_board_get_region (&tiling->board);

  self->on_view = (TrominoShape){ whole.height, whole.width };
  if (!tromino_worksheet_check_drawn (&self->on_view, error))
    return FALSE;

  for (gint64 i = 0; i < whole.height * whole.width; i++) {
    TrominoSquare square = tromino_region_get_square (&whole, i);
    TrominoTile tile;

    tromino_square_set_put (&self->on_view.missing, square,
                            tromino_tiling_find (tiling, square, &tile) == TROMINO_COVER_SPECIAL);
  }

  sheet->level = TROMINO_LEVEL_MIXED;
  sheet->drawn = &self->on_view;
  sheet->n_drawn = 1;
  return TRUE;
}

/* Fills in what the boards of @sheet are. */
static gboolean
read_kind (TrominoPrintWindow *self, TrominoWorksheet *sheet, GError **error)
{
  guint kind = adw_combo_row_get_selected (self->kind_row);
  gboolean has_k;
  guint64 k;

  sheet->size = *tromino_scene_get_board (tromino_board_view_get_scene (self->view));
  sheet->has_puzzles = kind > 0;
  sheet->level = MAX (kind, 1) - 1;

  /* Any other rectangle has no k, and lends the sheet its own size. */
  has_k = !sheet->has_puzzles && tromino_board_get_k (&sheet->size) >= 0;
  gtk_widget_set_visible (GTK_WIDGET (self->sheet_k_field), has_k);
  if (has_k) {
    if (!tromino_number_field_get_value (self->sheet_k_field, &k))
      return FALSE;
    sheet->size = tromino_board_of_k (k, (TrominoSquare){ 0 });
  }

  if (kind == KIND_ON_VIEW)
    return read_board_on_view (self, sheet, error);

  return sheet->has_puzzles || tromino_worksheet_check_size (&sheet->size, error);
}

static TrominoPages *
create_worksheet (TrominoPrintWindow *self, GError **error)
{
  TrominoWorksheet sheet = {
    .first = tromino_board_view_get_scene (self->view)->look.first,
    .letter = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER),
  };
  guint64 n_boards, seed;

  if (!read_kind (self, &sheet, error))
    return NULL;

  tromino_number_field_set_range (self->boards_field, 1, tromino_worksheet_get_max_boards (&sheet));
  if (!tromino_number_field_get_value (self->boards_field, &n_boards) ||
      !tromino_number_field_get_value (self->seed_field, &seed))
    return NULL;

  sheet.n_boards = n_boards;
  sheet.seed = seed;
  return tromino_worksheet_create_pages (&sheet);
}

static TrominoPages *
create_picture (TrominoPrintWindow *self, GError **error)
{
  TrominoScene scene;
  TrominoFraming framing;

  tromino_board_export_describe (self->view, &scene, &framing);
  return tromino_board_printout_new (&scene, &framing, error);
}

static void
update (TrominoPrintWindow *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *count = NULL;

  g_clear_pointer (&self->pages, tromino_pages_free);
  self->pages = gtk_toggle_button_get_active (self->worksheet_button)
                    ? create_worksheet (self, &error)
                    : create_picture (self, &error);
  if (self->pages != NULL)
    count = g_strdup_printf (ngettext ("%d page", "%d pages", self->pages->n_pages),
                             self->pages->n_pages);

  gtk_label_set_label (self->pages_label, error ? error->message : count);
  gtk_widget_set_sensitive (self->buttons, self->pages != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
kind_changed (TrominoPrintWindow *self)
{
  TrominoWorksheet sheet = { 0 };

  tromino_number_field_set_value (
      self->boards_field,
      read_kind (self, &sheet, NULL) ? tromino_worksheet_suggest_boards (&sheet) : 1);
  update (self);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  TrominoPrintWindow *self = user_data;
  g_autoptr (TrominoPicture) picture = self->pages ? self->pages->create (self->pages, 0) : NULL;
  TrominoRect paper;

  if (picture == NULL)
    return;

  /* White paper needs an edge in a light window. */
  cairo_translate (cr, 1, 1);
  paper = tromino_draw_fitted (picture, cr, width - 2, height - 2);
  cairo_rectangle (cr, round (paper.x) - 0.5, round (paper.y) - 0.5, round (paper.width) + 1,
                   round (paper.height) + 1);
  cairo_set_source_rgba (cr, 0, 0, 0, PAPER_EDGE_OPACITY);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static char *
get_stem (TrominoPrintWindow *self)
{
  return gtk_toggle_button_get_active (self->worksheet_button)
             /* Translators: a file's name. */
             ? g_strdup (_ ("worksheet"))
             : tromino_board_export_get_stem (self->view);
}

/* This window makes way for the dialog that @deliver opens. */
static void
hand_over (TrominoPrintWindow *self,
           void (*deliver) (GtkWidget *owner, const char *stem, TrominoPages *pages))
{
  GtkWidget *view = GTK_WIDGET (self->view);
  TrominoPages *pages = g_steal_pointer (&self->pages);
  g_autofree char *stem = get_stem (self);

  gtk_window_destroy (GTK_WINDOW (self));
  deliver (view, stem, pages);
}

static void
print_clicked (TrominoPrintWindow *self)
{
  hand_over (self, tromino_print_pages);
}

static void
save_clicked (TrominoPrintWindow *self)
{
  hand_over (self, tromino_save_pages);
}

static void
tromino_print_window_dispose (GObject *object)
{
  g_clear_pointer (&TROMINO_PRINT_WINDOW (object)->pages, tromino_pages_free);

  G_OBJECT_CLASS (tromino_print_window_parent_class)->dispose (object);
}

static void
tromino_print_window_class_init (TrominoPrintWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tromino_print_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-print-window"));
  gtk_widget_class_bind_template_child (widget_class, TrominoPrintWindow, worksheet_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoPrintWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, TrominoPrintWindow, pages_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoPrintWindow, kind_row);
  gtk_widget_class_bind_template_child (widget_class, TrominoPrintWindow, sheet_k_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoPrintWindow, boards_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoPrintWindow, seed_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoPrintWindow, buttons);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, print_clicked);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tromino_print_window_init (TrominoPrintWindow *self)
{
  g_autoptr (GtkStringList) kinds =
      gtk_string_list_new ((const char *[]){ _ ("Plain Boards"), NULL });

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int level = 0; level < TROMINO_N_LEVELS; level++)
    gtk_string_list_append (kinds, tromino_level_get_title (level));
  /* Translators: a kind of worksheet, which begins with the board in the window. */
  gtk_string_list_append (kinds, _ ("My Board First"));
  adw_combo_row_set_model (self->kind_row, G_LIST_MODEL (kinds));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);

  tromino_number_field_set_range (self->sheet_k_field, 1, TROMINO_MAX_WORKSHEET_K);
  tromino_number_field_set_range (self->seed_field, 0, G_MAXUINT32);
  tromino_number_field_set_value (self->sheet_k_field, USUAL_K);
  tromino_number_field_set_value (self->seed_field, g_random_int_range (1, MAX_SUGGESTED_SEED));
}

/**
 * tromino_print_window_present:
 * @view: it outlives the window, which is modal and goes when the view's own window does
 */
void
tromino_print_window_present (TrominoBoardView *view)
{
  TrominoPrintWindow *self = g_object_new (TROMINO_TYPE_PRINT_WINDOW, "transient-for",
                                           gtk_widget_get_root (GTK_WIDGET (view)), NULL);

  self->view = view;
  g_signal_connect_swapped (self->kind_row, "notify::selected", G_CALLBACK (kind_changed), self);
  kind_changed (self);
  gtk_window_present (GTK_WINDOW (self));
}
