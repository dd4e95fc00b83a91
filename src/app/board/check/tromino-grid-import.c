/* Pasting, opening and dropping a grid. Nothing on view changes until it has been read. */

#include "app/board/check/tromino-grid-import.h"

#include "app/board/check/tromino-check-mode.h"
#include "app/board/check/tromino-intake.h"
#include "app/common/tromino-compat.h"
#include "app/common/tromino-shell.h"
#include "app/common/tromino-worker-bar.h"
#include "core/tiling/check/tromino-check.h"
#include "core/tiling/tromino-coloring.h"
#include "core/tromino-i18n.h"

#define BAR_KEY "tromino-import-bar"

/* Where each stage ends, as a share of the time. */
#define COLLECTED 0.1
#define CHECKED 0.7

typedef struct {
  TrominoReport *report;
  char *name;
} Answer;

static void
answer_free (gpointer data)
{
  Answer *answer = data;

  g_clear_pointer (&answer->report, tromino_report_free);
  g_free (answer->name);
  g_free (answer);
}

static gpointer
run_check (gpointer intake, TrominoProgress *progress, GError **error)
{
  g_autoptr (TrominoProgress) collecting = tromino_progress_new_part (progress, 0, COLLECTED);
  g_autoptr (TrominoProgress) checking = tromino_progress_new_part (progress, COLLECTED, CHECKED);
  g_autoptr (TrominoProgress) coloring = tromino_progress_new_part (progress, CHECKED, 1);
  g_autoptr (GBytes) text = tromino_intake_collect (intake, collecting, error);
  g_autoptr (TrominoReport) report = text ? tromino_check (text, NULL, checking, error) : NULL;
  Answer *answer;

  g_clear_pointer (&text, g_bytes_unref);
  if (report == NULL || !tromino_layout_color (report->layout, coloring, error))
    return NULL;

  answer = g_new (Answer, 1);
  *answer = (Answer){ g_steal_pointer (&report), g_strdup (tromino_intake_get_name (intake)) };

  return answer;
}

static void
check_done (gpointer page, gpointer result, const GError *error)
{
  Answer *answer = result;

  if (error != NULL) {
    tromino_shell_toast (tromino_shell_of (page), error->message);
    return;
  }

  tromino_board_page_set_mode (page, "check");
  tromino_check_mode_take_report (TROMINO_CHECK_MODE (tromino_board_page_get_mode (page, "check")),
                                  g_steal_pointer (&answer->report), answer->name);
  answer_free (answer);
}

/* Its bar goes below the board, whatever the mode. It is built when it is first needed. */
static TrominoWorker *
get_worker (TrominoBoardPage *page)
{
  GtkWidget *view = GTK_WIDGET (tromino_board_page_get_view (page));
  GtkWidget *bar = g_object_get_data (G_OBJECT (page), BAR_KEY);

  if (bar == NULL) {
    bar = g_object_new (TROMINO_TYPE_WORKER_BAR, NULL);
    gtk_widget_add_css_class (bar, "bottom-bar");
    gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (view)), bar, view);
    g_object_set_data (G_OBJECT (page), BAR_KEY, bar);
  }

  return tromino_worker_bar_get_worker (TROMINO_WORKER_BAR (bar));
}

static void
start (TrominoBoardPage *page, TrominoIntake *intake)
{
  static const TrominoJob job = {
    run_check,
    (GDestroyNotify) tromino_intake_free,
    answer_free,
    check_done,
  };

  tromino_worker_start (get_worker (page), &job, intake, page);
}

/* A closed window can be kept alive for a while, but has no use for a result. */
static void
page_unrealized (TrominoBoardPage *page)
{
  if (g_object_get_data (G_OBJECT (page), BAR_KEY) != NULL)
    tromino_worker_stop (get_worker (page));
}

static void
paste_activated (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  start (page, tromino_intake_new_for_clipboard (gtk_widget_get_clipboard (page)));
}

static void
file_chosen (GtkWidget *page, GFile *file, int kind, gpointer user_data)
{
  if (file != NULL)
    start (TROMINO_BOARD_PAGE (page), tromino_intake_new_for_file (file));
  else
    tromino_shell_toast (tromino_shell_of (page),
                         _ ("Nothing was opened. Choose a file on this computer."));
}

static void
open_activated (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tromino_compat_ask_open (page, file_chosen);
}

static void
open_file_activated (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  start (page, tromino_intake_new_for_file (file));
}

static gboolean
dropped (TrominoBoardPage *page, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    start (page, tromino_intake_new_for_file (g_value_get_object (value)));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    start (page, tromino_intake_new_for_text (g_value_get_string (value)));
  else
    return FALSE;

  return TRUE;
}

static void
add_shortcut (GtkShortcutController *shortcuts, guint key, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      shortcuts, gtk_shortcut_new (gtk_keyval_trigger_new (key, GDK_CONTROL_MASK),
                                   gtk_named_action_new (action)));
}

/**
 * tromino_grid_import_attach:
 *
 * Gives @page the actions `paste`, `open` and `open-file` (a URI), their keys, and a drop target.
 */
void
tromino_grid_import_attach (TrominoBoardPage *page)
{
  static const GActionEntry actions[] = {
    { "paste", paste_activated },
    { "open", open_activated },
    { "open-file", open_file_activated, "s" },
  };
  GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };

  g_action_map_add_action_entries (tromino_page_get_actions (TROMINO_PAGE (page)), actions,
                                   G_N_ELEMENTS (actions), page);
  g_signal_connect (page, "unrealize", G_CALLBACK (page_unrealized), NULL);

  /* The window runs these last, so a text field with the focus keeps its Ctrl+V. */
  gtk_shortcut_controller_set_scope (shortcuts, GTK_SHORTCUT_SCOPE_MANAGED);
  add_shortcut (shortcuts, GDK_KEY_v, "board.paste");
  add_shortcut (shortcuts, GDK_KEY_o, "board.open");
  gtk_widget_add_controller (GTK_WIDGET (page), GTK_EVENT_CONTROLLER (shortcuts));

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (dropped), page);
  gtk_widget_add_controller (GTK_WIDGET (page), GTK_EVENT_CONTROLLER (target));
}
