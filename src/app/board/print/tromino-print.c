#include "app/board/print/tromino-print.h"

#include "app/common/tromino-feedback-overlay.h"
#include "core/base/tromino-i18n.h"
#include "render/canvas/tromino-cairo-canvas.h"

/* The printer and paper that the user chose last. */
static GtkPrintSettings *last_settings;

/**
 * tromino_draw_fitted:
 *
 * Draws @picture as large as fits, in the middle of @width × @height.
 *
 * Returns: where it went
 */
TrominoRect
tromino_draw_fitted (const TrominoPicture *picture, cairo_t *cr, double width, double height)
{
  double scale = MIN (width / picture->width, height / picture->height);
  TrominoRect place = { .width = picture->width * scale, .height = picture->height * scale };
  TrominoCanvas *canvas;

  place.x = (width - place.width) / 2;
  place.y = (height - place.height) / 2;

  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, scale, scale);

  canvas = tromino_cairo_canvas_new (cr);
  tromino_picture_draw (picture, canvas);
  tromino_canvas_free (canvas);
  cairo_restore (cr);

  return place;
}

typedef struct {
  const TrominoPages *pages;
  int index;
} PageRequest;

static void
create_page (GTask *task, gpointer operation, gpointer data, GCancellable *cancellable)
{
  const PageRequest *request = data;

  g_task_return_pointer (task, request->pages->create (request->pages, request->index), NULL);
}

static void
page_created (GObject *operation, GAsyncResult *result, gpointer context)
{
  g_autoptr (TrominoPicture) picture = g_task_propagate_pointer (G_TASK (result), NULL);

  tromino_draw_fitted (picture, gtk_print_context_get_cairo_context (context),
                       gtk_print_context_get_width (context),
                       gtk_print_context_get_height (context));
  gtk_print_operation_draw_page_finish (GTK_PRINT_OPERATION (operation));
}

/* The page is made on another thread, since an answer key may need a long search. */
static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index, TrominoPages *pages)
{
  g_autoptr (GTask) task = g_task_new (operation, NULL, page_created, context);
  PageRequest request = { pages, index };

  gtk_print_operation_set_defer_drawing (operation);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  g_task_run_in_thread (task, create_page);
}

static void
report_failure (GtkWidget *owner, GError *error)
{
  g_autofree char *message = NULL;

  g_dbus_error_strip_remote_error (error);
  /* Translators: %s is the system's reason. */
  message = g_strdup_printf (_ ("Could not print: %s"), error->message);
  tromino_toast (owner, message);
}

static void
free_pages (gpointer pages, GClosure *closure)
{
  tromino_pages_free (pages);
}

/**
 * tromino_print_pages:
 * @stem: the name to suggest for Print to File, without an extension
 * @pages: (transfer full): the pages
 *
 * Opens the system's print dialog, and runs the main loop until that is answered.
 */
void
tromino_print_pages (GtkWidget *owner, const char *stem, TrominoPages *pages)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPrintSettings) settings =
      last_settings ? gtk_print_settings_copy (last_settings) : gtk_print_settings_new ();
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (gtk_widget_get_root (owner)));
  g_autoptr (GError) error = NULL;
  GtkPrintOperationResult result;

  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, stem);

  gtk_print_operation_set_job_name (operation, _ ("Tromino"));
  gtk_print_operation_set_n_pages (operation, pages->n_pages);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_print_settings (operation, settings);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);

  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page), pages, free_pages, 0);

  /* Not asynchronously: a failure of the portal would then never be reported. */
  result =
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error);

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&last_settings, gtk_print_operation_get_print_settings (operation));
  if (error != NULL && gtk_widget_get_realized (GTK_WIDGET (window)))
    report_failure (owner, error);
}
