#include "app/tromino-window.h"

#include "app/board/tromino-board-page.h"
#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-actions.h"
#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-number-field.h"
#include "app/common/tromino-page.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-split-view.h"
#include "app/common/tromino-switch-row.h"
#include "app/common/tromino-widgets.h"
#include "app/common/tromino-worker-bar.h"
#include "app/fill-bar/tromino-fill-bar-page.h"
#include "app/lessons/tromino-presenter.h"
#include "app/partitions/tromino-partitions-page.h"
#include "app/tromino-fullscreen-exit.h"
#include "app/tromino-help.h"
#include "app/tromino-language.h"
#include "core/base/tromino-i18n.h"

/* A stored size beyond this is nonsense. */
#define MAX_WINDOW_SIDE 16384

static const TrominoStackEntry pages[] = {
  { "board", N_ ("Board"), tromino_board_page_get_type, "tromino-board-symbolic" },
  { "partitions", N_ ("Partitions"), tromino_partitions_page_get_type,
    "tromino-partitions-symbolic" },
  { "fill-bar", N_ ("Fill Bar"), tromino_fill_bar_page_get_type, "tromino-fill-bar-symbolic" },
};

struct _TrominoWindow {
  AdwApplicationWindow parent_instance;

  TrominoFeedbackOverlay *feedback;
  TrominoFullscreenExit *fullscreen_exit;
  AdwViewStack *stack;
  GtkBox *switcher;
  AdwBin *bar_holder;
  GtkBox *export_box;
  GtkMenuButton *export_button;
  GtkMenuButton *menu_button;

  TrominoPage *page;
  GtkWidget *export_options; /* built when it is first needed */
  guint adapt_source;
  GtkWindow *presenter; /* a weak pointer */
};

G_DEFINE_FINAL_TYPE (TrominoWindow, tromino_window, ADW_TYPE_APPLICATION_WINDOW)

/* A tab is built when it is first shown, which keeps the start quick. */
static void
visible_page_changed (TrominoWindow *self)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_visible_child (self->stack));
  const char *name = adw_view_stack_get_visible_child_name (self->stack);

  if (holder == NULL)
    return;

  if (adw_bin_get_child (holder) == NULL) {
    TrominoPage *page = g_object_new (tromino_stack_get_type (holder), NULL);

    adw_bin_set_child (holder, GTK_WIDGET (page));
    gtk_widget_insert_action_group (GTK_WIDGET (self), name,
                                    G_ACTION_GROUP (tromino_page_get_actions (page)));
  }

  g_settings_set_string (tromino_settings_get (), "tab", name);
  self->page = TROMINO_PAGE (adw_bin_get_child (holder));

  gtk_menu_button_popdown (self->menu_button);
  gtk_menu_button_popdown (self->export_button);
  if (self->export_options != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->export_options));
}

/* After a choice in a submenu, GTK leaves the focus in the hidden menu, or puts it back there a
 * moment later. Keys would be lost. */
static void
rescue_focus (TrominoWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *menu = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;
  GtkWidget *button = menu ? gtk_widget_get_ancestor (menu, GTK_TYPE_MENU_BUTTON) : NULL;

  if (button != NULL && !gtk_widget_get_visible (menu))
    gtk_widget_grab_focus (button);
}

/* Each tab gets a new menu, since GTK 4.8 keeps the pages of submenus that are removed. It is made
 * only as it opens, since GTK can crash if a menu goes while the pointer is on it. */
static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  TrominoWindow *self = user_data;
  g_autoptr (GtkBuilder) menus = NULL;

  if (g_object_get_data (G_OBJECT (button), "made-for") == self->page)
    return;

  menus = gtk_builder_new_from_resource (TROMINO_UI ("tromino-menus"));
  tromino_language_fill_menu (G_MENU (gtk_builder_get_object (menus, "languages")));
  TROMINO_PAGE_GET_CLASS (self->page)
      ->fill_menus (self->page, G_MENU (gtk_builder_get_object (menus, "tab_export")),
                    G_MENU (gtk_builder_get_object (menus, "tab_view")));

  g_object_set_data (G_OBJECT (button), "made-for", self->page);
  g_object_set (button, "menu-model",
                gtk_builder_get_object (menus, button == self->export_button ? "export" : "main"),
                NULL);
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (rescue_focus), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
export_activated (TrominoWindow *self)
{
  TROMINO_PAGE_GET_CLASS (self->page)->export_picture (self->page);
}

static void
export_options_activated (TrominoWindow *self)
{
  TrominoPageClass *class = TROMINO_PAGE_GET_CLASS (self->page);

  if (class->create_export_options == NULL)
    return;

  if (self->export_options == NULL) {
    self->export_options = class->create_export_options (self->page);
    gtk_box_append (self->export_box, self->export_options);
  }
  gtk_popover_popup (GTK_POPOVER (self->export_options));
}

static void
copy_picture_activated (TrominoWindow *self)
{
  TROMINO_PAGE_GET_CLASS (self->page)->copy_picture (self->page);
}

static void
copy_text_activated (TrominoWindow *self)
{
  TROMINO_PAGE_GET_CLASS (self->page)->copy_text (self->page);
}

static void
show_page_activated (TrominoWindow *self, GVariant *name)
{
  tromino_window_show_page (self, g_variant_get_string (name, NULL));
}

static void
help_activated (TrominoWindow *self)
{
  AdwViewStackPage *tab =
      adw_view_stack_get_page (self->stack, adw_view_stack_get_visible_child (self->stack));

  tromino_show_how_it_works (ADW_APPLICATION_WINDOW (self), adw_view_stack_page_get_title (tab),
                             _ (TROMINO_PAGE_GET_CLASS (self->page)->help));
}

static void
restart_activated (TrominoWindow *self)
{
  if (tromino_feedback_overlay_is_saving (self->feedback))
    tromino_toast (self->feedback, _ ("Still saving. Wait for it, or cancel it."));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "app.restart", NULL);
}

/* The user picks the moment: a pasted grid or a long count would not survive a restart. */
static void
language_changed (TrominoWindow *self)
{
  if (tromino_language_needs_restart ())
    tromino_toast_with_action (self->feedback, _ ("The language changes at the next start."),
                               _ ("_Restart"), "win.restart");
}

static void
present_activated (TrominoWindow *self)
{
  if (self->presenter != NULL)
    gtk_window_destroy (self->presenter);

  g_action_group_activate_action (G_ACTION_GROUP (tromino_page_get_actions (self->page)), "lesson",
                                  NULL);
  g_set_weak_pointer (&self->presenter, tromino_presenter_open (GTK_WIDGET (self->page)));
}

static void
fullscreen_activated (GtkWindow *window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static gboolean
leave_fullscreen (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  gboolean was_fullscreen = gtk_window_is_fullscreen (GTK_WINDOW (widget));

  gtk_window_unfullscreen (GTK_WINDOW (widget));
  return was_fullscreen;
}

static void
adapt_to_width (gpointer user_data)
{
  TrominoWindow *self = user_data;
  gboolean is_narrow =
      tromino_is_narrow (GTK_WIDGET (self), gtk_widget_get_width (GTK_WIDGET (self)));

  self->adapt_source = 0;

  /* The bar is built when it is first needed, which keeps the start quick. */
  if (is_narrow && adw_bin_get_child (self->bar_holder) == NULL)
    adw_bin_set_child (self->bar_holder, g_object_new (ADW_TYPE_VIEW_SWITCHER_BAR, "stack",
                                                       self->stack, "reveal", TRUE, NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->switcher), !is_narrow);
}

static void
tromino_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrominoWindow *self = TROMINO_WINDOW (widget);

  GTK_WIDGET_CLASS (tromino_window_parent_class)->size_allocate (widget, width, height, baseline);

  /* Widgets must not be shown or hidden during an allocation. */
  if (self->adapt_source == 0 &&
      tromino_is_narrow (widget, width) == gtk_widget_get_visible (GTK_WIDGET (self->switcher)))
    self->adapt_source = g_idle_add_once (adapt_to_width, self);
}

static void
restore_size (TrominoWindow *self)
{
  GSettings *settings = tromino_settings_get ();
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  if (MIN (width, height) <= 0 || MAX (width, height) > MAX_WINDOW_SIDE) {
    g_autoptr (GVariant) usual = g_settings_get_default_value (settings, "window-size");

    g_variant_get (usual, "(ii)", &width, &height);
  }

  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    tromino_compat_start_maximized (GTK_WINDOW (self));
}

static void
tromino_window_unmap (GtkWidget *widget)
{
  GSettings *settings = tromino_settings_get ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));

  GTK_WIDGET_CLASS (tromino_window_parent_class)->unmap (widget);
}

static gboolean
tromino_window_close_request (GtkWindow *window)
{
  return !tromino_window_confirm_closing (TROMINO_WINDOW (window)) ||
         GTK_WINDOW_CLASS (tromino_window_parent_class)->close_request (window);
}

static void
tromino_window_dispose (GObject *object)
{
  TrominoWindow *self = TROMINO_WINDOW (object);

  g_clear_handle_id (&self->adapt_source, g_source_remove);
  g_clear_weak_pointer (&self->presenter);
  if (self->stack != NULL) {
    /* GTK can keep the action for longer, and with it the tabs. */
    g_action_map_remove_action (G_ACTION_MAP (self), "tab");
    g_signal_handlers_disconnect_by_data (self->stack, self);
  }
  self->stack = NULL;

  G_OBJECT_CLASS (tromino_window_parent_class)->dispose (object);
}

static void
tromino_window_class_init (TrominoWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tromino_window_dispose;
  widget_class->size_allocate = tromino_window_size_allocate;
  widget_class->unmap = tromino_window_unmap;
  GTK_WINDOW_CLASS (klass)->close_request = tromino_window_close_request;

  /* Any template may use the common widgets, as the window's class is the first to be made. */
  g_type_ensure (TROMINO_TYPE_FEEDBACK_OVERLAY);
  g_type_ensure (TROMINO_TYPE_NUMBER_FIELD);
  g_type_ensure (TROMINO_TYPE_SPLIT_VIEW);
  g_type_ensure (TROMINO_TYPE_SWITCH_ROW);
  g_type_ensure (TROMINO_TYPE_WORKER_BAR);

  g_type_ensure (TROMINO_TYPE_FULLSCREEN_EXIT);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-window"));
  gtk_widget_class_bind_template_child (widget_class, TrominoWindow, feedback);
  gtk_widget_class_bind_template_child (widget_class, TrominoWindow, fullscreen_exit);
  gtk_widget_class_bind_template_child (widget_class, TrominoWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, TrominoWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, TrominoWindow, bar_holder);
  gtk_widget_class_bind_template_child (widget_class, TrominoWindow, export_box);
  gtk_widget_class_bind_template_child (widget_class, TrominoWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, TrominoWindow, menu_button);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_fullscreen, NULL);
}

/* The keys are not the application's accelerators, so that a text field gets Ctrl+C first. */
static void
add_actions (TrominoWindow *self)
{
  static const TrominoAction actions[] = {
    { "export", G_CALLBACK (export_activated), "<Control>s" },
    { "export-options", G_CALLBACK (export_options_activated) },
    { "copy-picture", G_CALLBACK (copy_picture_activated), "<Control>c" },
    { "copy-text", G_CALLBACK (copy_text_activated), "<Shift><Control>c" },
    { "show-page", G_CALLBACK (show_page_activated), .parameter_type = "s" },
    { "present", G_CALLBACK (present_activated), TROMINO_PRESENT_KEYS },
    { "fullscreen", G_CALLBACK (fullscreen_activated), "F11" },
    { "help", G_CALLBACK (help_activated), "F1" },
    { "shortcuts", G_CALLBACK (tromino_show_shortcuts), "<Control>question" },
    { "about", G_CALLBACK (tromino_show_about) },
    { "restart", G_CALLBACK (restart_activated) },
    { NULL },
  };
  g_autoptr (GPropertyAction) tab =
      g_property_action_new ("tab", self->stack, "visible-child-name");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (tab));
  tromino_add_actions (self, actions, self);
  tromino_add_action_keys (self, "win", actions);
  tromino_add_shortcut (self, "<Control>w", "window.close", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    g_autofree char *keys = g_strdup_printf ("<Alt>%u", i + 1);

    tromino_add_shortcut (self, keys, "win.show-page", g_variant_new_string (pages[i].name));
    tromino_add_view_button (self->switcher, _ (pages[i].title), "win.tab", pages[i].name);
  }
}

static void
tromino_window_init (TrominoWindow *self)
{
  g_autofree char *last_tab = g_settings_get_string (tromino_settings_get (), "tab");

  gtk_widget_init_template (GTK_WIDGET (self));
  tromino_stack_fill (self->stack, pages, G_N_ELEMENTS (pages));
  add_actions (self);
  gtk_menu_button_set_create_popup_func (self->export_button, create_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (rescue_focus), NULL);
  tromino_fullscreen_exit_watch (self->fullscreen_exit, GTK_WINDOW (self));
  restore_size (self);

  g_signal_connect_object (tromino_settings_get (), "changed::language",
                           G_CALLBACK (language_changed), self, G_CONNECT_SWAPPED);

  if (adw_view_stack_get_child_by_name (self->stack, last_tab) != NULL)
    adw_view_stack_set_visible_child_name (self->stack, last_tab);
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (visible_page_changed),
                            self);
  visible_page_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

/**
 * tromino_window_new:
 *
 * Returns: (transfer none): the main window, on the tab that was last used, and not yet shown
 */
TrominoWindow *
tromino_window_new (GtkApplication *application)
{
  TrominoWindow *self = g_object_new (TROMINO_TYPE_WINDOW, "application", application, NULL);

  if (!tromino_settings_are_kept (G_APPLICATION (application)))
    tromino_toast (
        self->feedback,
        _ ("There is no session bus, so the board, the puzzle and the settings will not be kept after you quit."));

  return self;
}

/**
 * tromino_window_confirm_closing:
 *
 * Returns: whether closing would lose nothing; if it would, the user is asked
 */
gboolean
tromino_window_confirm_closing (TrominoWindow *self)
{
  if (!tromino_feedback_overlay_is_saving (self->feedback))
    return TRUE;

  tromino_toast_with_action (self->feedback, _ ("A file is still being saved. Quit without it?"),
                             _ ("_Quit Anyway"), "app.force-quit");
  return FALSE;
}

/**
 * tromino_window_show_page:
 *
 * Shows the tab called @name, if there is one, and gives it the focus.
 */
void
tromino_window_show_page (TrominoWindow *self, const char *name)
{
  if (adw_view_stack_get_child_by_name (self->stack, name) == NULL)
    return;

  adw_view_stack_set_visible_child_name (self->stack, name);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
}
