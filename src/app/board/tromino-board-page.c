#include "app/board/tromino-board-page.h"

#include "app/board/base/tromino-board-export.h"
#include "app/board/base/tromino-board-variant.h"
#include "app/board/check/tromino-check-mode.h"
#include "app/board/check/tromino-grid-import.h"
#include "app/board/play/tromino-play-mode.h"
#include "app/board/print/tromino-print-window.h"
#include "app/board/steps/tromino-steps-mode.h"
#include "app/board/steps/tromino-tile-menu.h"
#include "app/board/tromino-board-fields.h"
#include "app/board/tromino-board-input.h"
#include "app/board/tromino-export-options.h"
#include "app/board/tromino-legend.h"
#include "app/board/tromino-status-bar.h"
#include "app/board/tromino-tile-mode.h"
#include "app/common/tromino-actions.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-split-view.h"
#include "app/common/tromino-statement.h"
#include "app/common/tromino-widgets.h"
#include "app/judge/tromino-test-actions.h"
#include "core/base/tromino-i18n.h"
#include "core/tiling/exam/tromino-tiling-problem.h"
#include "core/writing/tromino-style.h"

#define EXAMPLE_K 2

static const TrominoStackEntry modes[] = {
  /* Translators: a mode that shows the finished tiling. At most about eight letters. */
  { "tile", N_ ("Tiling"), tromino_tile_mode_get_type },
  /* Translators: a mode that steps through the recursion. At most about eight letters. */
  { "steps", N_ ("Steps"), tromino_steps_mode_get_type },
  /* Translators: a mode for tiling the board by hand. At most about eight letters. */
  { "play", N_ ("Play"), tromino_play_mode_get_type },
  /* Translators: a mode that checks a pasted tiling. At most about eight letters. */
  { "check", N_ ("Check"), tromino_check_mode_get_type },
};

struct _TrominoBoardPage {
  TrominoPage parent_instance;

  TrominoSplitView *split_view;
  GtkBox *mode_switcher;
  GtkBox *narrow_switcher;
  AdwViewStack *mode_stack;
  AdwBin *statement_holder;
  AdwBin *narrow_statement_holder;
  TrominoBoardFields *board_fields;
  TrominoLegend *legend;
  TrominoBoardView *view;
  TrominoGridImport *grid_import;
  GtkBox *stage;
  GtkLabel *view_caption;
  GtkBox *bar_holder;
  TrominoStatusBar *status_bar;

  TrominoBoardModel *model;
  TrominoBoardMode *mode;
  GBindingGroup *mode_bindings;
};

G_DEFINE_FINAL_TYPE (TrominoBoardPage, tromino_board_page, TROMINO_TYPE_PAGE)

static void
share_stage (TrominoBoardPage *self, GParamSpec *pspec, GtkWidget *aside)
{
  gboolean is_shown = gtk_widget_get_visible (aside);
  const char *title =
      is_shown && self->mode ? TROMINO_BOARD_MODE_GET_CLASS (self->mode)->view_title : NULL;

  tromino_label_take_text (self->view_caption, title ? g_strdup (_ (title)) : NULL);
  gtk_box_set_homogeneous (self->stage, is_shown && gtk_widget_get_hexpand (aside));
}

static TrominoPicture *
create_example (gconstpointer unused, int width, int height, const TrominoDiagramStyle *style)
{
  TrominoBoard board = tromino_board_of_k (EXAMPLE_K, (TrominoSquare){ 0, 3 });
  g_auto (TrominoScene) scene = {
    tromino_tiling_new (&board),
    .look.dark = adw_style_manager_get_dark (adw_style_manager_get_default ()),
  };
  TrominoFraming framing = { tromino_scene_get_region (&scene), MAX (width >> EXAMPLE_K, 1),
                             .transparent = TRUE };

  return tromino_board_drawing_new (&scene, &framing, TROMINO_FORMAT_SVG);
}

static void
show_statement_in (AdwBin *holder, gboolean is_shown)
{
  if (is_shown && adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (
        holder, tromino_statement_new (
                    "board", _ ("Cover every square but the special one with L-shaped tiles."),
                    create_example, NULL));

  gtk_widget_set_visible (GTK_WIDGET (holder), is_shown);
}

/* The first mode states the problem: in the panel or, where that is folded away, above the board.
 */
static void
place_statement (TrominoBoardPage *self)
{
  gboolean is_first = TROMINO_IS_TILE_MODE (self->mode);
  gboolean folded = tromino_split_view_get_folded (self->split_view);

  show_statement_in (self->statement_holder, is_first && !folded);
  show_statement_in (self->narrow_statement_holder,
                     is_first && folded && !tromino_split_view_get_show_panel (self->split_view));
}

/* A mode is built when it is first shown. */
static TrominoBoardMode *
ensure_visible_mode (TrominoBoardPage *self)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_visible_child (self->mode_stack));

  if (adw_bin_get_child (holder) == NULL) {
    TrominoBoardMode *mode =
        tromino_board_mode_new (tromino_stack_get_type (holder), self->view, self->model);

    adw_bin_set_child (holder, GTK_WIDGET (mode));
    g_object_bind_property (self->split_view, "show-panel", mode, "has-panel",
                            G_BINDING_SYNC_CREATE);

    /* A bar stays where it is put: on GTK 4.8, its buttons would lose their actions in a move. */
    if (tromino_board_mode_get_bar (mode) != NULL)
      gtk_box_append (self->bar_holder, tromino_board_mode_get_bar (mode));
    if (tromino_board_mode_get_aside (mode) != NULL) {
      gtk_box_append (self->stage, tromino_board_mode_get_aside (mode));
      g_signal_connect_object (tromino_board_mode_get_aside (mode), "notify::visible",
                               G_CALLBACK (share_stage), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (tromino_board_mode_get_aside (mode), "notify::hexpand",
                               G_CALLBACK (share_stage), self, G_CONNECT_SWAPPED);
    }
  }

  return TROMINO_BOARD_MODE (adw_bin_get_child (holder));
}

static void
set_mode (TrominoBoardPage *self, const char *name)
{
  if (adw_view_stack_get_child_by_name (self->mode_stack, name) != NULL)
    adw_view_stack_set_visible_child_name (self->mode_stack, name);
}

static void
leave_mode (TrominoBoardPage *self)
{
  if (self->mode != NULL)
    tromino_board_mode_set_active (g_steal_pointer (&self->mode), FALSE);
}

static void
visible_mode_changed (TrominoBoardPage *self)
{
  /* Every mode's keys work on the board. This comes first because GTK 4.8 leaks a widget when two
   * around the focus are hidden in one frame. */
  gtk_widget_grab_focus (GTK_WIDGET (self->view));

  leave_mode (self);
  self->mode = ensure_visible_mode (self);
  g_settings_set_string (tromino_settings_get (), "board-mode",
                         adw_view_stack_get_visible_child_name (self->mode_stack));
  place_statement (self);

  gtk_widget_set_visible (GTK_WIDGET (self->mode_stack),
                          adw_bin_get_child (ADW_BIN (self->mode)) != NULL);
  g_binding_group_set_source (self->mode_bindings, self->mode);
  tromino_board_mode_set_active (self->mode, TRUE);
  tromino_board_fields_arrange (self->board_fields, TROMINO_IS_CHECK_MODE (self->mode));

  tromino_split_view_rewind (GTK_WIDGET (self->view));

  /* A folded panel would crowd the new mode. An empty Check has its buttons in the panel. */
  if (tromino_split_view_get_folded (self->split_view))
    g_object_set (self->split_view, "show-panel",
                  TROMINO_IS_CHECK_MODE (self->mode) &&
                      tromino_check_mode_is_empty (TROMINO_CHECK_MODE (self->mode)),
                  NULL);
}

static void
view_changed (TrominoBoardPage *self)
{
  GActionMap *actions = tromino_page_get_actions (TROMINO_PAGE (self));
  const TrominoCamera *camera = tromino_board_view_get_camera (self->view);

  tromino_set_action_enabled (actions, "zoom-in", tromino_camera_can_zoom_in (camera));
  tromino_set_action_enabled (actions, "zoom-out", !camera->fitted);
  tromino_set_action_enabled (actions, "fit", !camera->fitted);
  tromino_set_action_enabled (actions, "go-to-special",
                              tromino_board_view_get_scene (self->view)->tiling->board.has_special);
}

static void
fill_switcher (GtkBox *switcher)
{
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    tromino_add_view_button (switcher, _ (modes[i].title), "board.mode", modes[i].name);
}

/* In a narrow window the modes move to the top, and the open panel takes the status line's room. */
static void
arrange (TrominoBoardPage *self)
{
  gboolean folded = tromino_split_view_get_folded (self->split_view);
  gboolean has_panel = tromino_split_view_get_show_panel (self->split_view);

  if (folded && gtk_widget_get_first_child (GTK_WIDGET (self->narrow_switcher)) == NULL)
    fill_switcher (self->narrow_switcher);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->stage),
                                  folded ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  place_statement (self);

  tromino_status_bar_arrange (
      self->status_bar, folded, has_panel,
      !(has_panel && gtk_widget_get_visible (GTK_WIDGET (self->board_fields))));
}

static void
zoom_in_activated (TrominoBoardView *view)
{
  tromino_board_view_zoom (view, TROMINO_ZOOM_STEP, NULL);
}

static void
zoom_out_activated (TrominoBoardView *view)
{
  tromino_board_view_zoom (view, 1 / TROMINO_ZOOM_STEP, NULL);
}

static void
go_to_special_activated (TrominoBoardView *view)
{
  tromino_board_view_go_to (view, tromino_board_view_get_scene (view)->tiling->board.special);
}

static void
show_rectangle_activated (TrominoBoardPage *self, GVariant *parameter)
{
  TrominoBoard board;

  if (!tromino_board_from_variant (&board, parameter))
    return;

  set_mode (self, "tile");
  tromino_board_model_set_board (self->model, &board);
  tromino_board_view_reveal (self->view, board.special);
}

static void
show_shape_activated (TrominoBoardPage *self, GVariant *text)
{
  TrominoShape shape;

  if (!tromino_shape_from_variant (&shape, text))
    return;

  set_mode (self, "tile");
  tromino_board_model_set_shape (self->model, &shape);
}

static void
show_step_activated (TrominoBoardPage *self, GVariant *number)
{
  set_mode (self, "steps");
  tromino_steps_mode_show_tile (TROMINO_STEPS_MODE (self->mode), g_variant_get_uint64 (number));
}

static void
text_checked (TrominoBoardPage *self, TrominoCheckedText **checked)
{
  set_mode (self, "check");
  tromino_split_view_uncover (GTK_WIDGET (self->view));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  tromino_check_mode_take_result (TROMINO_CHECK_MODE (self->mode), g_steal_pointer (checked));
}

static void
show_output (TrominoPage *page, const TrominoChosenOutput *output)
{
  TrominoGivenBoard board = { tromino_tiling_problem_get_board (output->test) };
  TrominoCheckedText *request = tromino_checked_text_new (
      output->text, output->name, output->form->takes == TROMINO_TAKES_ALL ? &board : NULL);

  request->style = output->form->style;
  request->is_test_case = TRUE;
  tromino_grid_import_check (TROMINO_BOARD_PAGE (page)->grid_import, request);

  /* The user may have gone to another tab meanwhile. */
  gtk_widget_activate_action (GTK_WIDGET (page), "win.show-page", "s", "board");
  gtk_window_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))));
}

static void
lesson_activated (TrominoBoardPage *self)
{
  set_mode (self, "steps");
}

static void
add_actions (TrominoBoardPage *self)
{
  static const TrominoAction view_actions[] = {
    { "zoom-in", G_CALLBACK (zoom_in_activated), "<Control>plus|<Control>equal|<Control>KP_Add" },
    { "zoom-out", G_CALLBACK (zoom_out_activated), "<Control>minus|<Control>KP_Subtract" },
    { "fit", G_CALLBACK (tromino_board_view_fit), "<Control>0|<Control>KP_0" },
    { "go-to-special", G_CALLBACK (go_to_special_activated), "<Control>g" },
    { "save-numbers", G_CALLBACK (tromino_board_save_numbers) },
    { "print", G_CALLBACK (tromino_print_window_present), "<Control>p" },
    { NULL },
  };
  static const TrominoAction page_actions[] = {
    { "show-rectangle", G_CALLBACK (show_rectangle_activated), NULL, TROMINO_RECTANGLE_TYPE },
    { "show-shape", G_CALLBACK (show_shape_activated), NULL, "s" },
    { "show-step", G_CALLBACK (show_step_activated), NULL, "t" },
    { "lesson", G_CALLBACK (lesson_activated) },
    { NULL },
  };
  static const char *const settings[] = { "text-style",  "colors",         "numbers",
                                          "coordinates", "count-from-one", "special-fields" };
  GActionMap *actions = tromino_page_get_actions (TROMINO_PAGE (self));
  g_autoptr (GPropertyAction) panel =
      g_property_action_new ("show-panel", self->split_view, "show-panel");
  g_autoptr (GPropertyAction) mode =
      g_property_action_new ("mode", self->mode_stack, "visible-child-name");

  tromino_add_actions (actions, view_actions, self->view);
  tromino_add_action_keys (self, "board", view_actions);
  tromino_add_actions (actions, page_actions, self);
  tromino_add_test_actions (TROMINO_PAGE (self), &tromino_tiling_problem, show_output);
  g_action_map_add_action (actions, G_ACTION (mode));
  g_action_map_add_action (actions, G_ACTION (panel));
  tromino_add_shortcut (self, "F9", "board.show-panel", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++) {
    g_autoptr (GAction) setting = g_settings_create_action (tromino_settings_get (), settings[i]);

    g_action_map_add_action (actions, setting);
  }

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++) {
    g_autofree char *keys = g_strdup_printf ("<Control>%u", i + 1);

    tromino_add_shortcut (self, keys, "board.mode", g_variant_new_string (modes[i].name));
  }
}

static void
tromino_board_page_export_picture (TrominoPage *page)
{
  tromino_board_export_picture (TROMINO_BOARD_PAGE (page)->view);
}

static void
tromino_board_page_copy_picture (TrominoPage *page)
{
  tromino_board_copy_picture (TROMINO_BOARD_PAGE (page)->view);
}

static void
tromino_board_page_copy_text (TrominoPage *page)
{
  tromino_board_copy_numbers (TROMINO_BOARD_PAGE (page)->view);
}

static void
tromino_board_page_fill_menus (TrominoPage *page, GMenu *export, GMenu *view)
{
  g_autoptr (GtkBuilder) menus = gtk_builder_new_from_resource (TROMINO_UI ("tromino-board-menus"));

  for (guint i = 0; i < tromino_style_count (); i++) {
    g_autofree char *choice = g_strconcat ("board.text-style::", tromino_style_get (i)->name, NULL);

    g_menu_append (G_MENU (gtk_builder_get_object (menus, "styles")),
                   tromino_style_get_title (tromino_style_get (i)), choice);
  }

  g_menu_append_section (export, NULL, G_MENU_MODEL (gtk_builder_get_object (menus, "export")));
  g_menu_append_section (view, NULL, G_MENU_MODEL (gtk_builder_get_object (menus, "view")));
}

static GtkWidget *
tromino_board_page_create_export_options (TrominoPage *page)
{
  return tromino_export_options_new (TROMINO_BOARD_PAGE (page)->view);
}

static gboolean
tromino_board_page_grab_focus (GtkWidget *widget)
{
  TrominoBoardPage *self = TROMINO_BOARD_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->view)) ||
                                        self->mode == NULL
                                    ? GTK_WIDGET (self->view)
                                    : tromino_board_mode_get_aside (self->mode));
}

static void
tromino_board_page_dispose (GObject *object)
{
  TrominoBoardPage *self = TROMINO_BOARD_PAGE (object);

  if (self->model != NULL) {
    tromino_board_model_save (self->model);

    g_signal_handlers_disconnect_by_data (self->mode_stack, self);
    g_signal_handlers_disconnect_by_data (self->view, self);
    g_signal_handlers_disconnect_by_data (self->view, self->status_bar);
    g_signal_handlers_disconnect_by_data (self->split_view, self);
    g_clear_object (&self->mode_bindings);
    leave_mode (self);
  }
  g_clear_object (&self->model);

  G_OBJECT_CLASS (tromino_board_page_parent_class)->dispose (object);
}

static void
tromino_board_page_class_init (TrominoBoardPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TrominoPageClass *page_class = TROMINO_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tromino_board_page_dispose;
  widget_class->grab_focus = tromino_board_page_grab_focus;
  page_class->export_picture = tromino_board_page_export_picture;
  page_class->copy_picture = tromino_board_page_copy_picture;
  page_class->copy_text = tromino_board_page_copy_text;
  page_class->fill_menus = tromino_board_page_fill_menus;
  page_class->create_export_options = tromino_board_page_create_export_options;
  page_class->help = N_ (
      "A board of 2^k × 2^k squares has one special square. The rest can always be covered with L-trominoes, by divide and conquer.\n\n"
      "Cut the board into four sub-boards. One of them holds the special square. Put a tile at the center, on the other three. Now each sub-board has exactly one square taken, and is the same problem at half the size.\n\n"
      "That makes (4^k − 1) / 3 tiles, numbered in the order top left, top right, bottom left, bottom right. Seen from afar, the tiles group into large L’s that tile a smaller board; those are what you see when you zoom out.\n\n"
      "Click the board’s size for other shapes. On any rectangle the same recursion works, with strips trimmed off where it cannot quarter. A board that you draw is tiled by search.");

  g_type_ensure (TROMINO_TYPE_BOARD_FIELDS);
  g_type_ensure (TROMINO_TYPE_BOARD_VIEW);
  g_type_ensure (TROMINO_TYPE_GRID_IMPORT);
  g_type_ensure (TROMINO_TYPE_LEGEND);
  g_type_ensure (TROMINO_TYPE_TILE_MENU);
  g_type_ensure (TROMINO_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-board-page"));
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, split_view);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, mode_switcher);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, narrow_switcher);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, mode_stack);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, board_fields);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, legend);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, view);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, grid_import);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, stage);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, view_caption);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, bar_holder);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, status_bar);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, statement_holder);
  gtk_widget_class_bind_template_child (widget_class, TrominoBoardPage, narrow_statement_holder);
  gtk_widget_class_bind_template_callback (widget_class, view_changed);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, text_checked);
  gtk_widget_class_bind_template_callback (widget_class, tromino_tile_menu_open);
}

static void
tromino_board_page_init (TrominoBoardPage *self)
{
  g_autofree char *last_mode = g_settings_get_string (tromino_settings_get (), "board-mode");

  gtk_widget_init_template (GTK_WIDGET (self));
  add_actions (self);
  tromino_board_input_attach (self->view);

  self->model = g_object_new (TROMINO_TYPE_BOARD_MODEL, NULL);
  tromino_board_fields_bind (self->board_fields, self->model, self->view);
  tromino_legend_bind (self->legend, self->view);
  tromino_grid_import_bind (self->grid_import, self->model, TROMINO_PAGE (self));
  tromino_status_bar_bind (self->status_bar, self->model, self->view);

  self->mode_bindings = g_binding_group_new ();
  g_binding_group_bind (self->mode_bindings, "hint", self->status_bar, "hint",
                        G_BINDING_SYNC_CREATE);
  g_binding_group_bind (self->mode_bindings, "shows-fields", self->board_fields, "visible",
                        G_BINDING_SYNC_CREATE);

  tromino_stack_fill (self->mode_stack, modes, G_N_ELEMENTS (modes));
  fill_switcher (self->mode_switcher);
  set_mode (self, last_mode);

  /* After the action has told the buttons. On GTK 4.8, a new mode's own button for that action
   * would leave the last mode marked. */
  g_signal_connect_swapped (self->mode_stack, "notify::visible-child-name",
                            G_CALLBACK (visible_mode_changed), self);
  visible_mode_changed (self);
}
