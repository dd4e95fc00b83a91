#include "app/counting/tromino-listing-pane.h"

#include "app/common/toolkit/tromino-compat.h"
#include "app/common/tromino-number-field.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-widgets.h"
#include "app/counting/tromino-listing-view.h"
#include "core/base/tromino-i18n.h"
#include "core/counting/tromino-items.h"
#include "core/numbers/tromino-number.h"

/* A list this short is seen at a glance. Its bar comes only when an entry is chosen. */
#define MAX_SHORT_LENGTH 20

struct _TrominoListingPane {
  GtkBox parent_instance;

  GtkLabel *message_label;
  TrominoListingView *listing_view;
  GtkWidget *jump_bar;
  TrominoNumberField *jump_field;
  GtkWidget *random_button;
};

G_DEFINE_FINAL_TYPE (TrominoListingPane, tromino_listing_pane, GTK_TYPE_BOX)

static char *
describe_selected (TrominoListingPane *self)
{
  const TrominoListing *listing = tromino_listing_view_get_listing (self->listing_view);

  return listing->describe (listing, tromino_listing_view_get_selected (self->listing_view));
}

/* Returns the entry's text. */
static char *
follow_selection (TrominoListingPane *self)
{
  char *text = describe_selected (self);
  g_auto (TrominoInteger) number;

  mpz_init (number);
  mpz_add_ui (number, tromino_listing_view_get_selected (self->listing_view), 1);
  tromino_number_field_set_big_value (self->jump_field, number);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->listing_view),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);

  return text;
}

static void
selection_moved (TrominoListingPane *self)
{
  g_autofree char *text = follow_selection (self);

  gtk_widget_set_visible (self->jump_bar, TRUE);
  tromino_compat_announce (GTK_WIDGET (self), text);
}

static void
jump_changed (TrominoListingPane *self)
{
  mpz_srcptr number = tromino_number_field_get_big_value (self->jump_field);
  g_auto (TrominoInteger) index;

  mpz_init (index);
  if (number == NULL)
    return;

  mpz_sub_ui (index, number, 1);
  tromino_listing_view_select (self->listing_view, index);
  selection_moved (self);
}

static void
random_clicked (TrominoListingPane *self)
{
  g_auto (TrominoInteger) index;

  mpz_init (index);
  tromino_items_pick_index (tromino_listing_view_get_listing (self->listing_view)->length, index);
  tromino_listing_view_select (self->listing_view, index);
  selection_moved (self);
}

static void
copy_clicked (TrominoListingPane *self)
{
  tromino_copy_string (GTK_WIDGET (self), describe_selected (self));
}

static void
tromino_listing_pane_class_init (TrominoListingPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TROMINO_TYPE_LISTING_VIEW);
  g_type_ensure (TROMINO_TYPE_NUMBER_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-listing-pane"));
  gtk_widget_class_bind_template_child (widget_class, TrominoListingPane, message_label);
  gtk_widget_class_bind_template_child (widget_class, TrominoListingPane, listing_view);
  gtk_widget_class_bind_template_child (widget_class, TrominoListingPane, jump_bar);
  gtk_widget_class_bind_template_child (widget_class, TrominoListingPane, jump_field);
  gtk_widget_class_bind_template_child (widget_class, TrominoListingPane, random_button);
  gtk_widget_class_bind_template_callback (widget_class, selection_moved);
  gtk_widget_class_bind_template_callback (widget_class, jump_changed);
  gtk_widget_class_bind_template_callback (widget_class, random_clicked);
  gtk_widget_class_bind_template_callback (widget_class, copy_clicked);
}

static void
tromino_listing_pane_init (TrominoListingPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * tromino_listing_pane_show:
 * @listing: (transfer full): what to show
 *
 * Shows @listing, or says that it is empty.
 */
void
tromino_listing_pane_show (TrominoListingPane *self, TrominoListing *listing)
{
  if (mpz_sgn (listing->length) == 0) {
    tromino_listing_pane_show_message (self, _ ("The list is empty"));
    tromino_listing_free (listing);
    return;
  }

  tromino_listing_view_set_listing (self->listing_view, listing);
  tromino_number_field_set_big_range (self->jump_field, 1, listing->length);
  g_free (follow_selection (self));

  gtk_widget_set_visible (self->jump_bar,
                          mpz_cmp_ui (listing->length, MAX_SHORT_LENGTH) > 0 ||
                              mpz_sgn (tromino_listing_view_get_selected (self->listing_view)) > 0);
  gtk_widget_set_visible (self->random_button, listing->cards != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->message_label), FALSE);
}

/**
 * tromino_listing_pane_show_message:
 *
 * Shows @message, a reason why there is no list, in place of the list.
 */
void
tromino_listing_pane_show_message (TrominoListingPane *self, const char *message)
{
  gtk_label_set_text (self->message_label, message);
  gtk_widget_set_visible (GTK_WIDGET (self->message_label), TRUE);
}
