#include "app/board/play/tromino-map-view.h"

#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"
#include "core/base/tromino-i18n.h"
#include "core/puzzle/tromino-square-map.h"

struct _TrominoMapView {
  GtkBox parent_instance;

  GtkLabel *map_label;
  AdwBin *map_holder;
  GtkWidget *clear_map_button;

  TrominoGame *game;
  GtkGrid *grid;
  int side; /* of the grid */
};

G_DEFINE_FINAL_TYPE (TrominoMapView, tromino_map_view, GTK_TYPE_BOX)

static guint64
load_map (int side)
{
  guint64 small, large;

  g_settings_get (tromino_settings_get (), "puzzle-maps", "(tt)", &small, &large);
  return side == TROMINO_SMALL_MAP_SIDE ? small : large;
}

static void
store_map (int side, guint64 map)
{
  guint64 small = load_map (TROMINO_SMALL_MAP_SIDE), large = load_map (TROMINO_LARGE_MAP_SIDE);

  *(side == TROMINO_SMALL_MAP_SIDE ? &small : &large) = map;
  g_settings_set (tromino_settings_get (), "puzzle-maps", "(tt)", small, large);
}

static void
square_clicked (TrominoMapView *self, GtkWidget *button)
{
  int row, column;

  gtk_grid_query_child (self->grid, button, &column, &row, NULL, NULL);
  tromino_game_set_board (self->game,
                          &(TrominoBoard){ self->side, self->side, TRUE, { row, column } });
}

static void
clear_clicked (TrominoMapView *self)
{
  store_map (self->side, 0);
  tromino_game_set_board (self->game, &(TrominoBoard){ self->side, self->side, TRUE });
  tromino_game_restart (self->game);
}

static void
build_grid (TrominoMapView *self, int side)
{
  self->side = side;
  self->grid =
      g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self->grid), GTK_TEXT_DIR_LTR);
  adw_bin_set_child (self->map_holder, GTK_WIDGET (self->grid));

  for (int i = 0; i < side * side; i++) {
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);

    g_signal_connect_swapped (button, "clicked", G_CALLBACK (square_clicked), self);
    gtk_grid_attach (self->grid, button, i % side, i / side, 1, 1);
  }
}

static void
show_square (TrominoMapView *self, const TrominoBoard *board, gboolean is_settled)
{
  static const struct {
    const char *sign;
    const char *style;
    const char *name;
  } looks[] = {
    { "?", "flat", N_ ("Not yet known") },
    { "✗", "failed", N_ ("Impossible") },
    { "✓", "passed", N_ ("Possible") },
  };
  int look = is_settled ? 1 + tromino_board_can_be_tiled (board) : 0;
  int first = g_settings_get_boolean (tromino_settings_get (), "count-from-one");
  GtkWidget *button = gtk_grid_get_child_at (self->grid, board->special.column, board->special.row);
  g_autofree char *name =
      g_strdup_printf ("(%d, %d) %s", (int) board->special.row + first,
                       (int) board->special.column + first, _ (looks[look].name));

  gtk_button_set_label (GTK_BUTTON (button), looks[look].sign);
  gtk_widget_set_css_classes (button, (const char *[]){ looks[look].style, NULL });
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  tromino_set_accessible_label (button, name);
}

static void
show_map (TrominoMapView *self, guint64 map, TrominoBoard board)
{
  TrominoRegion whole = tromino_board_get_region (&board);
  TrominoSquare current = board.special;

  if (self->side != board.width)
    build_grid (self, board.width);

  for (int i = 0; i < self->side * self->side; i++) {
    board.special = tromino_region_get_square (&whole, i);
    show_square (self, &board, tromino_square_map_has (map, &board));
  }

  gtk_widget_add_css_class (gtk_grid_get_child_at (self->grid, current.column, current.row),
                            "current");
  gtk_widget_set_sensitive (self->clear_map_button, map != 0);
  gtk_label_set_text (self->map_label, tromino_square_map_find_open (map, &board)
                                           ? _ ("For which special squares is there a tiling?")
                                           : _ ("The map is complete. Do you see a pattern?"));
}

/* A dead end of the player's making says nothing about the board. */
static gboolean
has_settled_board (TrominoGame *game)
{
  const TrominoPosition *position = tromino_game_get_position (game);
  const TrominoPositionAnalysis *verdict = tromino_game_get_verdict (game);

  return tromino_position_is_finished (position) ||
         (verdict != NULL && (verdict->can_finish || position->n_pieces == 0));
}

static void
tromino_map_view_class_init (TrominoMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-map-view"));
  gtk_widget_class_bind_template_child (widget_class, TrominoMapView, map_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoMapView, map_holder);
  gtk_widget_class_bind_template_child (widget_class, TrominoMapView, clear_map_button);
  gtk_widget_class_bind_template_callback (widget_class, clear_clicked);
}

static void
tromino_map_view_init (TrominoMapView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * tromino_map_view_follow:
 * @game: it belongs to the same mode, and lives as long
 *
 * Enters what @game has settled in the map of its board and shows that, or hides if there is none.
 */
void
tromino_map_view_follow (TrominoMapView *self, TrominoGame *game)
{
  TrominoBoard board;
  gboolean has_map = tromino_shape_is_mapped (&tromino_game_get_position (game)->shape, &board);

  self->game = game;
  gtk_widget_set_visible (GTK_WIDGET (self), has_map);
  if (!has_map)
    return;

  if (has_settled_board (game))
    store_map (board.width, tromino_square_map_add (load_map (board.width), &board));
  show_map (self, load_map (board.width), board);
}

/**
 * tromino_map_find_next:
 * @board: (out): with the first special square that is open on the map of that @side, or else with
 *   the corner
 *
 * Returns: whether one is open
 */
gboolean
tromino_map_find_next (TrominoBoard *board, int side)
{
  *board = (TrominoBoard){ side, side, TRUE };
  return tromino_square_map_find_open (load_map (side), board);
}
