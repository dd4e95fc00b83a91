#include "app/counting/tromino-counting-page.h"

#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-number-field.h"
#include "app/common/tromino-picture-view.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-settings.h"
#include "app/common/tromino-split-view.h"
#include "app/common/tromino-statement.h"
#include "app/common/tromino-widgets.h"
#include "app/counting/tromino-answer-view.h"
#include "app/counting/tromino-listing-pane.h"
#include "app/counting/tromino-stored-fields.h"
#include "app/judge/tromino-test-actions.h"
#include "app/lessons/tromino-lesson-view.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/numbers/tromino-number-format.h"
#include "render/diagrams/tromino-plot-picture.h"
#include "render/export/tromino-recording.h"

#define MAX_TITLE_DIGITS 24

/* Above, between and below the statement and the fields, as style.css has it. */
#define PANEL_PADDING 36

/* What a phone leaves for the statement. */
#define NARROW_PANEL_WIDTH 320

typedef struct {
  TrominoSplitView *split_view;
  GtkScrolledWindow *panel_scroller;
  AdwBin *statement_holder;
  GtkListBox *fields_list;
  TrominoNumberField *n_field;
  TrominoNumberField *parameter_field;
  TrominoNumberField *modulus_field;
  AdwBin *panel_holder;
  TrominoAnswerView *answer_view;
  GtkWidget *views_box;
  GtkWidget *view_switcher;
  GtkStack *views;
  TrominoListingPane *list_pane;
  GtkStackPage *detail_page;
  AdwBin *detail_holder;
  TrominoPictureView *plot_view;
  TrominoLessonView *lesson_view;

  TrominoCountingSetup setup;
  TrominoQuestion question; /* the last valid one */
} TrominoCountingPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TrominoCountingPage, tromino_counting_page, TROMINO_TYPE_PAGE)

static TrominoCountingPagePrivate *
get_private (gpointer self)
{
  return tromino_counting_page_get_instance_private (self);
}

/* How large n may be depends on all the rest. */
static gboolean
read_question (TrominoCountingPage *self)
{
  TrominoCountingPagePrivate *priv = get_private (self);
  TrominoCountingPageClass *class = TROMINO_COUNTING_PAGE_GET_CLASS (self);
  mpz_srcptr parameter = tromino_number_field_get_big_value (priv->parameter_field);
  TrominoQuestion question = { priv->setup.kind };
  gboolean valid = TRUE;

  if (priv->setup.kind->has_parameter) {
    valid = parameter != NULL;
    question.parameter =
        valid ? tromino_parameter_from_integer (parameter) : TROMINO_HUGE_PARAMETER;
  }

  if (class->add_limits != NULL)
    valid &= class->add_limits (self, &question);

  tromino_number_field_set_range (priv->n_field, 0, question.kind->max_n);
  if (!valid || !tromino_number_field_get_value (priv->n_field, &question.n) ||
      !tromino_number_field_is_valid (priv->modulus_field))
    return FALSE;

  priv->question = question;
  return TRUE;
}

static char *
abridge_field (TrominoNumberField *field)
{
  mpz_srcptr value = tromino_number_field_get_big_value (field);

  return value ? tromino_abridge_integer (value, MAX_TITLE_DIGITS) : NULL;
}

static char *
add_modulus (TrominoCountingPagePrivate *priv, const char *text)
{
  g_autofree char *modulus = abridge_field (priv->modulus_field);

  return modulus ? g_strdup_printf ("%s (mod %s)", text, modulus) : g_strdup (text);
}

static void
show_list (TrominoCountingPagePrivate *priv)
{
  g_autoptr (GError) error = NULL;
  TrominoListing *gallery = tromino_gallery_new (&priv->question, priv->setup.cards, &error);

  if (gallery != NULL)
    tromino_listing_pane_show (priv->list_pane, gallery);
  else
    tromino_listing_pane_show_message (priv->list_pane, error->message);
}

/* In a narrow window the panel is above the answer, so all that follows the fields is scrolled to.
 */
static void
arrange_panel (TrominoCountingPage *self)
{
  TrominoCountingPagePrivate *priv = get_private (self);
  gboolean folded = tromino_split_view_get_folded (priv->split_view);
  int width = NARROW_PANEL_WIDTH * tromino_get_text_scale (GTK_WIDGET (self)), height;

  (folded ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (priv->view_switcher, "roomy");
  gtk_widget_set_visible (GTK_WIDGET (priv->parameter_field), priv->setup.kind->has_parameter);

  gtk_widget_measure (GTK_WIDGET (priv->fields_list), GTK_ORIENTATION_VERTICAL, width, NULL,
                      &height, NULL, NULL);
  height += tromino_measure_minimum (GTK_WIDGET (priv->statement_holder), GTK_ORIENTATION_VERTICAL,
                                     width);
  gtk_scrolled_window_set_max_content_height (priv->panel_scroller,
                                              folded ? height + PANEL_PADDING : -1);
}

static void
fields_changed (TrominoCountingPage *self)
{
  TrominoCountingPagePrivate *priv = get_private (self);
  gboolean valid = read_question (self);
  g_autofree char *n = abridge_field (priv->n_field);
  g_autofree char *parameter = priv->question.parameter < TROMINO_HUGE_PARAMETER
                                   ? tromino_number_format (priv->question.parameter)
                                   : abridge_field (priv->parameter_field);
  g_autofree char *words = NULL;
  g_autofree char *title = NULL;

  tromino_set_action_enabled (tromino_page_get_actions (TROMINO_PAGE (self)), "copy-table", valid);
  gtk_widget_set_visible (priv->views_box, valid);
  arrange_panel (self);
  if (!valid) {
    tromino_answer_view_clear (priv->answer_view);
    return;
  }

  words = TROMINO_COUNTING_PAGE_GET_CLASS (self)->describe (&priv->question, n, parameter);
  title = add_modulus (priv, words);
  tromino_answer_view_ask (priv->answer_view, &priv->question,
                           tromino_number_field_get_big_value (priv->modulus_field), title);
  tromino_picture_view_show (priv->plot_view, tromino_plot_picture_new, &priv->question);
  tromino_lesson_view_set_lessons (priv->lesson_view, priv->setup.create_lessons (&priv->question));
  show_list (priv);
}

/* Only a lesson can hide the panel, and has the button that brings it back. In a narrow window it
 * needs the room. */
static void
show_panel (TrominoCountingPage *self)
{
  TrominoCountingPagePrivate *priv = get_private (self);

  if (priv->split_view != NULL)
    g_object_set (priv->split_view, "show-panel",
                  !tromino_split_view_get_folded (priv->split_view) ||
                      !gtk_widget_get_visible (priv->views_box) ||
                      gtk_stack_get_visible_child (priv->views) != GTK_WIDGET (priv->lesson_view),
                  NULL);
}

static void
answer_changed (TrominoCountingPage *self)
{
  TrominoCountingPagePrivate *priv = get_private (self);
  g_autofree char *digits = tromino_answer_view_abridge (priv->answer_view);
  g_autofree char *text = digits ? add_modulus (priv, digits) : NULL;

  /* A modulus is offered once the counts are long or slow enough to want one. */
  if (priv->question.n > TROMINO_MAX_BROWSE_N || tromino_answer_view_is_long (priv->answer_view) ||
      tromino_number_field_get_big_value (priv->modulus_field) != NULL)
    gtk_widget_set_visible (GTK_WIDGET (priv->modulus_field), TRUE);

  if (gtk_widget_get_visible (priv->views_box))
    TROMINO_COUNTING_PAGE_GET_CLASS (self)->update (self, &priv->question, text);
}

static char *
get_stem (TrominoCountingPagePrivate *priv)
{
  const TrominoQuestion *question = &priv->question;
  GString *stem = g_string_new (priv->setup.stem);

  g_string_append_printf (stem, "-%" G_GUINT64_FORMAT, question->n);
  if (question->parameter > 0 && question->parameter < TROMINO_HUGE_PARAMETER)
    g_string_append_printf (stem, "-%u", question->parameter);

  return g_string_free (stem, FALSE);
}

static TrominoPicture *
find_picture (GtkWidget *widget)
{
  TrominoPicture *picture = NULL;

  if (TROMINO_IS_DIAGRAM_VIEW (widget))
    return tromino_diagram_view_export (TROMINO_DIAGRAM_VIEW (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && picture == NULL;
       child = gtk_widget_get_next_sibling (child))
    picture = find_picture (child);

  return picture;
}

/* Tells the user if there is none. */
static TrominoPicture *
take_picture (gpointer self)
{
  TrominoPicture *picture = find_picture (GTK_WIDGET (get_private (self)->views));

  if (picture == NULL)
    tromino_toast (self, _ ("There is no picture on view"));

  return picture;
}

static void
tromino_counting_page_export_picture (TrominoPage *page)
{
  TrominoPicture *picture = take_picture (page);
  g_autofree char *stem = get_stem (get_private (page));

  if (picture != NULL)
    tromino_save_diagram (GTK_WIDGET (page), stem, picture);
}

static void
tromino_counting_page_copy_picture (TrominoPage *page)
{
  TrominoPicture *picture = take_picture (page);

  if (picture != NULL)
    tromino_copy_picture (GTK_WIDGET (page), picture);
}

static void
tromino_counting_page_copy_text (TrominoPage *page)
{
  tromino_answer_view_copy (get_private (page)->answer_view);
}

static void
save_answer_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *stem = get_stem (get_private (self));

  tromino_answer_view_save (get_private (self)->answer_view, stem);
}

static void
copy_table_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tromino_answer_view_copy_table (get_private (self)->answer_view);
}

static void
modulus_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TrominoCountingPagePrivate *priv = get_private (self);

  g_object_set (priv->split_view, "show-panel", TRUE, NULL);
  gtk_widget_set_visible (GTK_WIDGET (priv->modulus_field), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (priv->modulus_field));
}

static void
lesson_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_stack_set_visible_child_name (get_private (self)->views, "lesson");
}

static void
tromino_counting_page_fill_menus (TrominoPage *page, GMenu *export, GMenu *view)
{
  const char *name = get_private (page)->setup.name;
  g_autofree char *table_action = g_strconcat (name, ".copy-table", NULL);
  g_autofree char *save_action = g_strconcat (name, ".save-answer", NULL);
  g_autofree char *modulus_action = g_strconcat (name, ".modulus", NULL);
  g_autoptr (GMenuItem) copy = g_menu_item_new (_ ("Copy _Answer"), "win.copy-text");

  g_menu_item_set_attribute (copy, "accel", "s", "<Shift><Control>c");
  g_menu_append_item (export, copy);
  g_menu_append (export, _ ("Copy Ta_ble"), table_action);
  g_menu_append (export, _ ("_Save Answer…"), save_action);
  g_menu_append (view, _ ("Count With a _Modulus"), modulus_action);
}

/* GTK also calls this when the field with the focus goes away, as it does with the panel. */
static gboolean
tromino_counting_page_grab_focus (GtkWidget *widget)
{
  TrominoCountingPagePrivate *priv = get_private (widget);

  return gtk_widget_grab_focus (tromino_split_view_get_show_panel (priv->split_view)
                                    ? GTK_WIDGET (priv->n_field)
                                    : GTK_WIDGET (priv->lesson_view));
}

static void
tromino_counting_page_class_init (TrominoCountingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TrominoPageClass *page_class = TROMINO_PAGE_CLASS (klass);

  widget_class->grab_focus = tromino_counting_page_grab_focus;
  page_class->export_picture = tromino_counting_page_export_picture;
  page_class->copy_picture = tromino_counting_page_copy_picture;
  page_class->copy_text = tromino_counting_page_copy_text;
  page_class->fill_menus = tromino_counting_page_fill_menus;

  g_type_ensure (TROMINO_TYPE_ANSWER_VIEW);
  g_type_ensure (TROMINO_TYPE_LESSON_VIEW);
  g_type_ensure (TROMINO_TYPE_LISTING_PANE);
  g_type_ensure (TROMINO_TYPE_NUMBER_FIELD);
  g_type_ensure (TROMINO_TYPE_PICTURE_VIEW);
  g_type_ensure (TROMINO_TYPE_SPLIT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-counting-page"));
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, split_view);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, panel_scroller);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage,
                                                statement_holder);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, fields_list);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, n_field);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, parameter_field);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, modulus_field);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, panel_holder);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, answer_view);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, views_box);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, view_switcher);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, views);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, list_pane);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, detail_page);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, detail_holder);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, plot_view);
  gtk_widget_class_bind_template_child_private (widget_class, TrominoCountingPage, lesson_view);
  gtk_widget_class_bind_template_callback (widget_class, fields_changed);
  gtk_widget_class_bind_template_callback (widget_class, answer_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_panel);
  gtk_widget_class_bind_template_callback (widget_class, arrange_panel);
}

static void
tromino_counting_page_init (TrominoCountingPage *self)
{
  static const GActionEntry actions[] = { { "save-answer", save_answer_activated },
                                          { "copy-table", copy_table_activated },
                                          { "modulus", modulus_activated },
                                          { "lesson", lesson_activated } };
  GActionMap *map = tromino_page_get_actions (TROMINO_PAGE (self));
  TrominoCountingPagePrivate *priv = get_private (self);
  g_autoptr (GtkSizeGroup) titles = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  g_autoptr (GPropertyAction) view = NULL;
  g_autoptr (GPropertyAction) panel = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  tromino_number_field_line_up (priv->n_field, titles);
  tromino_number_field_line_up (priv->parameter_field, titles);
  tromino_number_field_line_up (priv->modulus_field, titles);

  view = g_property_action_new ("view", priv->views, "visible-child-name");
  g_action_map_add_action (map, G_ACTION (view));
  panel = g_property_action_new ("show-panel", priv->split_view, "show-panel");
  g_action_map_add_action (map, G_ACTION (panel));
  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "counting", G_ACTION_GROUP (map));
}

/* The statement leads to the lesson, so its button here only says where the user is. */
static void
add_view_buttons (TrominoCountingPagePrivate *priv)
{
  g_autoptr (GListModel) pages = G_LIST_MODEL (gtk_stack_get_pages (priv->views));

  for (guint i = 0; i < g_list_model_get_n_items (pages); i++) {
    GtkStackPage *page = g_list_model_get_item (pages, i);
    GtkWidget *button =
        tromino_add_view_button (GTK_BOX (priv->view_switcher), gtk_stack_page_get_title (page),
                                 "counting.view", gtk_stack_page_get_name (page));

    if (gtk_stack_page_get_child (page) == GTK_WIDGET (priv->lesson_view))
      g_object_bind_property (button, "active", button, "visible", G_BINDING_SYNC_CREATE);
    g_object_unref (page);
  }
}

static TrominoPicture *
create_example (gconstpointer data, int width, int height, const TrominoDiagramStyle *style)
{
  const TrominoCountingSetup *setup = data;
  TrominoPicture *picture = tromino_picture_new (width, height, 0);
  g_autoptr (GArray) item = g_array_new (FALSE, FALSE, sizeof (guint));
  guint sum = 0;

  for (const guint *term = setup->example; *term != 0; term++) {
    g_array_append_vals (item, term, 1);
    sum += *term;
  }

  setup->cards->draw (picture->canvas, style, item, sum,
                      (TrominoRect){ 2, 2, width - 4, height - 4 });
  return picture;
}

/**
 * tromino_counting_page_set_up:
 *
 * A subclass calls this once, as it starts.
 */
void
tromino_counting_page_set_up (TrominoCountingPage *self, const TrominoCountingSetup *setup)
{
  TrominoCountingPagePrivate *priv = get_private (self);
  g_autofree char *inputs_key = g_strconcat (setup->name, "-inputs", NULL);
  g_autofree char *view_key = g_strconcat (setup->name, "-view", NULL);

  priv->setup = *setup;
  adw_bin_set_child (priv->statement_holder, tromino_statement_new (setup->name, setup->statement,
                                                                    create_example, &priv->setup));
  if (setup->first_row != NULL)
    gtk_list_box_prepend (priv->fields_list, setup->first_row);
  tromino_add_test_actions (TROMINO_PAGE (self), setup->problem, NULL);

  adw_bin_set_child (priv->panel_holder, setup->panel);
  adw_bin_set_child (priv->detail_holder, setup->detail);
  gtk_stack_page_set_title (priv->detail_page, setup->detail_title);
  add_view_buttons (priv);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (priv->n_field), setup->n_title);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (priv->parameter_field),
                                 setup->parameter_title);
  tromino_number_field_set_big_range (priv->modulus_field, 1, NULL);
  tromino_stored_fields_bind (
      inputs_key,
      (TrominoNumberField *[]){ priv->n_field, priv->parameter_field, priv->modulus_field }, 3);
  g_settings_bind (tromino_settings_get (), view_key, priv->views, "visible-child-name",
                   G_SETTINGS_BIND_DEFAULT);

  tromino_counting_page_set_kind (self, setup->kind);
}

/**
 * tromino_counting_page_set_kind:
 *
 * Changes what is counted, shows the fields for it, and counts.
 */
void
tromino_counting_page_set_kind (TrominoCountingPage *self, const TrominoCountKind *kind)
{
  TrominoCountingPagePrivate *priv = get_private (self);

  priv->setup.kind = kind;
  tromino_number_field_set_big_range (priv->parameter_field, kind->min_parameter, NULL);
  fields_changed (self);
}
