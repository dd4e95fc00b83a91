/* Gives a tab its window for testing programs, which is made when it is first asked for. */

#include "app/judge/tromino-test-actions.h"

#include "app/common/tromino-actions.h"

#define OPENER_KEY "tromino-test-opener"

typedef struct {
  TrominoChosenOutputFunc show_output;
  GtkWindow *window;
  const TrominoProblem *problem;
} Opener;

static void
test_activated (GtkWidget *page)
{
  Opener *self = g_object_get_data (G_OBJECT (page), OPENER_KEY);

  if (self->window == NULL) {
    self->window = GTK_WINDOW (tromino_test_window_new (
        gtk_window_get_application (GTK_WINDOW (gtk_widget_get_root (page))), self->problem));
    if (self->show_output != NULL)
      g_signal_connect_swapped (self->window, "output-chosen", G_CALLBACK (self->show_output),
                                page);
  }

  gtk_window_present (self->window);
}

/* Only a window that was already on view runs, so that the user has seen what will. */
static void
run_again_activated (GtkWidget *page)
{
  Opener *self = g_object_get_data (G_OBJECT (page), OPENER_KEY);
  gboolean was_on_view = self->window != NULL && gtk_widget_get_visible (GTK_WIDGET (self->window));

  test_activated (page);
  if (was_on_view)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "test.run", NULL);
}

static void
page_unrealized (Opener *self)
{
  g_clear_pointer (&self->window, gtk_window_destroy);
}

/**
 * tromino_add_test_actions:
 * @show_output: (nullable): shows, in the tab, what a program printed
 *
 * Adds the action `test-program`, and F5 to run again.
 */
void
tromino_add_test_actions (TrominoPage *page,
                          const TrominoProblem *problem,
                          TrominoChosenOutputFunc show_output)
{
  static const TrominoAction actions[] = { { "test-program", G_CALLBACK (test_activated) },
                                           { NULL } };
  static const TrominoAction keys[] = { { "run-again", G_CALLBACK (run_again_activated), "F5" },
                                        { NULL } };
  Opener *self = g_new0 (Opener, 1);

  *self = (Opener){ show_output, NULL, problem };
  g_object_set_data_full (G_OBJECT (page), OPENER_KEY, self, g_free);
  tromino_add_actions (tromino_page_get_actions (page), actions, page);
  tromino_install_actions (page, "judge", keys, page);
  g_signal_connect_swapped (page, "unrealize", G_CALLBACK (page_unrealized), self);
}
