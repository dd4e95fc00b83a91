#include "app/lessons/tromino-slide-view.h"

#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-widgets.h"

struct _TrominoSlideView {
  TrominoDiagramView parent_instance;

  TrominoPlayback *playback;
};

G_DEFINE_FINAL_TYPE (TrominoSlideView, tromino_slide_view, TROMINO_TYPE_DIAGRAM_VIEW)

static TrominoPicture *
tromino_slide_view_create_picture (TrominoDiagramView *view,
                                   const TrominoDiagramStyle *style,
                                   gboolean for_export)
{
  const TrominoSlide *slide = tromino_playback_get_slide (TROMINO_SLIDE_VIEW (view)->playback);
  TrominoSlideLook look = tromino_playback_get_look (style);

  return slide ? tromino_slide_lay_out (slide, &look, tromino_diagram_view_get_width (view),
                                        tromino_diagram_view_get_height (view))
               : NULL;
}

static void
tromino_slide_view_clicked (TrominoDiagramView *view, TrominoPoint point)
{
  TrominoDiagramStyle style = tromino_diagram_style_get (FALSE, FALSE);
  g_autoptr (TrominoPicture) picture = tromino_slide_view_create_picture (view, &style, FALSE);
  const TrominoTarget *target = picture ? tromino_picture_find_target (picture, point) : NULL;

  if (target != NULL)
    tromino_playback_follow_target (TROMINO_SLIDE_VIEW (view)->playback, target);
}

/* A right click works too, since in the board view that is what leads to a tile's step. */
static void
secondary_released (TrominoDiagramView *view, int n_presses, double x, double y)
{
  double scale = tromino_get_text_scale (GTK_WIDGET (view));

  tromino_slide_view_clicked (view, (TrominoPoint){ x / scale, y / scale });
}

static char *
put_into_words (const TrominoSlide *slide)
{
  GString *words = g_string_new (slide->sentence);

  if (slide->remark != NULL)
    g_string_prepend (g_string_prepend (words, ". "), slide->remark);
  if (slide->formula != NULL)
    g_string_append_printf (words, " %s", slide->formula);
  for (int i = 0; slide->choices != NULL && slide->choices[i] != NULL; i++)
    g_string_append_printf (words, " %c: %s.", 'A' + i, slide->choices[i]);

  return g_string_free (words, FALSE);
}

/* What the panel shows: the line that runs, the variables and the calls. */
static char *
put_panel_into_words (const TrominoSlide *slide)
{
  GString *words = g_string_new (slide->place.variables);

  if (slide->place.program != NULL) {
    g_auto (GStrv) lines = tromino_example_get_function (
        slide->place.program, g_settings_get_uint (tromino_settings_get (), "code-language"));

    for (int i = 0; lines[i] != NULL; i++)
      if (tromino_code_place_marks (&slide->place, lines, i))
        g_string_append_printf (words, "\n%s", lines[i]);
  }

  for (int i = 0; slide->calls != NULL && slide->calls[i] != NULL; i++)
    g_string_append_printf (words, "\n%s", slide->calls[i]);

  return g_string_free (words, FALSE);
}

static void
slide_changed (TrominoSlideView *self)
{
  const TrominoSlide *slide = tromino_playback_get_slide (self->playback);
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *words = NULL;
  g_autofree char *panel = NULL;

  gtk_widget_queue_draw (widget);

  /* A screen reader could not keep up while the lesson plays. */
  if (slide == NULL || tromino_playback_is_playing (self->playback))
    return;

  words = put_into_words (slide);
  panel = put_panel_into_words (slide);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, words,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, panel, -1);
  if (!gtk_widget_get_mapped (widget) ||
      !gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget))))
    return;

  tromino_compat_announce (widget, words);

  /* A field with the focus would take the key of the answer. */
  if (slide->choices != NULL)
    gtk_widget_grab_focus (widget);
}

static void
tromino_slide_view_finalize (GObject *object)
{
  g_object_unref (TROMINO_SLIDE_VIEW (object)->playback);

  G_OBJECT_CLASS (tromino_slide_view_parent_class)->finalize (object);
}

static void
tromino_slide_view_class_init (TrominoSlideViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tromino_slide_view_finalize;
  TROMINO_DIAGRAM_VIEW_CLASS (klass)->create_picture = tromino_slide_view_create_picture;
  TROMINO_DIAGRAM_VIEW_CLASS (klass)->clicked = tromino_slide_view_clicked;
}

static void
tromino_slide_view_init (TrominoSlideView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "released", G_CALLBACK (secondary_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_object (tromino_settings_get (), "changed", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
}

/**
 * tromino_slide_view_new:
 *
 * Returns: a view that follows @playback
 */
GtkWidget *
tromino_slide_view_new (TrominoPlayback *playback)
{
  TrominoSlideView *self =
      g_object_new (TROMINO_TYPE_SLIDE_VIEW, "hexpand", TRUE, "vexpand", TRUE, NULL);

  self->playback = g_object_ref (playback);
  g_signal_connect_object (playback, "changed", G_CALLBACK (slide_changed), self,
                           G_CONNECT_SWAPPED);
  slide_changed (self);
  return GTK_WIDGET (self);
}
