#include "app/judge/tromino-class-view.h"

#include "app/common/tromino-widgets.h"
#include "app/judge/tromino-result-view.h"
#include "core/base/tromino-error.h"
#include "core/judge/tromino-result-text.h"

#define ORDER_BY_VERDICT 1

struct _TrominoClassView {
  GtkBox parent_instance;

  GtkLabel *summary_label;
  GtkDropDown *order;
  GtkListBox *class_list;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (TrominoClassView, tromino_class_view, GTK_TYPE_BOX)

static TrominoResult *
get_result (gconstpointer row)
{
  return g_object_get_data (G_OBJECT (row), "result");
}

static void
row_activated (TrominoClassView *self, GtkListBoxRow *row)
{
  g_signal_emit (self, chosen_signal, 0, get_result (row));
}

/* By verdict, those that need the teacher's eye come first. */
static int
compare_rows (GtkListBoxRow *first, GtkListBoxRow *second, gpointer user_data)
{
  const TrominoResult *a = get_result (first), *b = get_result (second);

  if (gtk_drop_down_get_selected (TROMINO_CLASS_VIEW (user_data)->order) == ORDER_BY_VERDICT &&
      a->grade != b->grade)
    return (int) b->grade - (int) a->grade;

  return (int) a->place - (int) b->place;
}

static void
tromino_class_view_class_init (TrominoClassViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", TROMINO_TYPE_CLASS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-class-view"));
  gtk_widget_class_bind_template_child (widget_class, TrominoClassView, summary_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoClassView, order);
  gtk_widget_class_bind_template_child (widget_class, TrominoClassView, class_list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_list_box_invalidate_sort);
}

static void
tromino_class_view_init (TrominoClassView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_sort_func (self->class_list, compare_rows, self, NULL);
}

static GtkWidget *
create_row (TrominoResult *result)
{
  g_autofree char *name = tromino_make_printable (result->short_name);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *verdict = tromino_result_describe (result);
  g_autofree char *form = tromino_result_describe_form (result);
  g_autofree char *cause = tromino_result_describe_cause (result);
  g_autofree char *subtitle =
      g_markup_printf_escaped ("%s%s%s%s%s", verdict, form ? " · " : "", form ? form : "",
                               cause ? "\n" : "", cause ? cause : "");
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable", TRUE, NULL);
  GtkImage *icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  tromino_show_grade (icon, result->grade);
  adw_action_row_add_prefix (row, GTK_WIDGET (icon));
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  g_object_set_data_full (G_OBJECT (row), "result", tromino_result_ref (result),
                          (GDestroyNotify) tromino_result_unref);

  return GTK_WIDGET (row);
}

/**
 * tromino_class_view_clear:
 *
 * Removes every row.
 */
void
tromino_class_view_clear (TrominoClassView *self)
{
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->class_list))) != NULL)
    gtk_list_box_remove (self->class_list, row);
}

/**
 * tromino_class_view_put:
 *
 * Gives @result a row, in place of any earlier one of the same submission.
 */
void
tromino_class_view_put (TrominoClassView *self, TrominoResult *result)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->class_list));
  g_autoptr (GPtrArray) results = NULL;

  while (row != NULL && !g_str_equal (get_result (row)->name, result->name))
    row = gtk_widget_get_next_sibling (row);

  if (row != NULL && get_result (row) == result)
    return;
  if (row != NULL)
    gtk_list_box_remove (self->class_list, row);

  gtk_list_box_append (self->class_list, create_row (result));
  results = tromino_class_view_list (self);
  tromino_label_take_text (self->summary_label, tromino_results_summarize (results));
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) (*(TrominoResult *const *) a)->place - (int) (*(TrominoResult *const *) b)->place;
}

/**
 * tromino_class_view_list:
 *
 * Returns: (element-type TrominoResult) (transfer full): the results, in the class's own order
 */
GPtrArray *
tromino_class_view_list (TrominoClassView *self)
{
  GPtrArray *results = g_ptr_array_new_with_free_func ((GDestroyNotify) tromino_result_unref);

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->class_list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    g_ptr_array_add (results, tromino_result_ref (get_result (row)));

  g_ptr_array_sort (results, compare_places);
  return results;
}
