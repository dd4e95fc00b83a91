#include "app/common/tromino-shell.h"

#include "app/common/tromino-compat.h"
#include "app/common/tromino-widgets.h"
#include "app/common/tromino-worker-bar.h"
#include "core/tromino-i18n.h"

/* A toast stays for a base time and a reading time. */
#define TOAST_SECONDS 3
#define TOAST_BYTES_PER_SECOND 15

#define TOAST_WIDTH_CHARS 60

struct _TrominoShell {
  AdwBin parent_instance;

  AdwToastOverlay *overlay;
  TrominoWorkerBar *worker_bar;
  AdwToast *toast; /* the one on view */
};

enum {
  PROP_CONTENT = 1,
};

G_DEFINE_FINAL_TYPE (TrominoShell, tromino_shell, ADW_TYPE_BIN)

static void
toast_dismissed (TrominoShell *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_object (&self->toast);
}

static void
work_cancelled (TrominoShell *self)
{
  tromino_shell_toast (self, _ ("Cancelled. Nothing was saved."));
}

static void
tromino_shell_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CONTENT)
    adw_toast_overlay_set_child (TROMINO_SHELL (object)->overlay, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tromino_shell_dispose (GObject *object)
{
  g_clear_object (&TROMINO_SHELL (object)->toast);

  G_OBJECT_CLASS (tromino_shell_parent_class)->dispose (object);
}

static void
tromino_shell_class_init (TrominoShellClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tromino_shell_set_property;
  object_class->dispose = tromino_shell_dispose;

  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (TROMINO_TYPE_WORKER_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-shell"));
  gtk_widget_class_bind_template_child (widget_class, TrominoShell, overlay);
  gtk_widget_class_bind_template_child (widget_class, TrominoShell, worker_bar);
}

static void
tromino_shell_init (TrominoShell *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (tromino_worker_bar_get_worker (self->worker_bar), "cancelled",
                           G_CALLBACK (work_cancelled), self, G_CONNECT_SWAPPED);
}

/**
 * tromino_shell_of:
 * @widget: a widget on one of the tabs
 *
 * Returns: (transfer none): the shell around it
 */
TrominoShell *
tromino_shell_of (gpointer widget)
{
  return TROMINO_SHELL (gtk_widget_get_ancestor (widget, TROMINO_TYPE_SHELL));
}

/**
 * tromino_shell_toast:
 * @text: plain text, which is shown whole however long it is
 *
 * Shows a toast in place of the last.
 *
 * Returns: (transfer none): the toast, in case it needs a button
 */
AdwToast *
tromino_shell_toast (TrominoShell *self, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", TOAST_WIDTH_CHARS,
                                   "xalign", 0.0, "margin-top", 6, "margin-bottom", 6, NULL);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);

  g_clear_object (&self->toast);
  self->toast = adw_toast_new ("");
  adw_toast_set_custom_title (self->toast, label);
  adw_toast_set_timeout (self->toast, TOAST_SECONDS + strlen (text) / TOAST_BYTES_PER_SECOND);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (toast_dismissed), self,
                           G_CONNECT_SWAPPED);

  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
  tromino_compat_announce (GTK_WIDGET (self), text);

  return self->toast;
}

/**
 * tromino_shell_get_toast_text:
 *
 * Returns: the text of the toast on view, or "" if there is none
 */
const char *
tromino_shell_get_toast_text (TrominoShell *self)
{
  return self->toast ? gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (self->toast)))
                     : "";
}

/**
 * tromino_shell_start:
 * @job: whose `done` gets the shell as its owner
 * @input: (transfer full): the job's input
 *
 * Saves or copies something off the main thread. A second job is refused: starting it would lose
 * the first one's file.
 */
void
tromino_shell_start (TrominoShell *self, const TrominoJob *job, gpointer input)
{
  if (tromino_shell_is_busy (self)) {
    tromino_shell_toast (self, _ ("Still saving. Wait for it, or cancel it."));
    job->free_input (input);
    return;
  }

  tromino_worker_start (tromino_worker_bar_get_worker (self->worker_bar), job, input, self);
}

gboolean
tromino_shell_is_busy (TrominoShell *self)
{
  return tromino_worker_is_busy (tromino_worker_bar_get_worker (self->worker_bar));
}
