#include "app/fill-bar/tromino-fill-bar-page.h"

#include "app/common/tromino-picture-view.h"
#include "app/common/tromino-widgets.h"
#include "app/counting/tromino-listing-pane.h"
#include "core/base/tromino-i18n.h"
#include "core/fill-bar/tromino-fill-bar-problem.h"
#include "core/fill-bar/tromino-fill-bar.h"
#include "render/fill-bar/tromino-breakdown-listing.h"
#include "render/fill-bar/tromino-fill-bar-lessons.h"
#include "render/fill-bar/tromino-stack-diagram.h"

struct _TrominoFillBarPage {
  TrominoCountingPage parent_instance;

  TrominoPictureView *blocks_view;
  TrominoListingPane *breakdown_pane;
};

G_DEFINE_FINAL_TYPE (TrominoFillBarPage, tromino_fill_bar_page, TROMINO_TYPE_COUNTING_PAGE)

static char *
tromino_fill_bar_page_describe (const TrominoQuestion *question, const char *n, const char *k)
{
  /* Translators: n, then k. */
  return g_strdup_printf (_ ("Stacks in a bar of height %s, with long blocks of height %s"), n, k);
}

static void
tromino_fill_bar_page_update (TrominoCountingPage *page,
                              const TrominoQuestion *question,
                              const char *answer)
{
  tromino_listing_pane_show (TROMINO_FILL_BAR_PAGE (page)->breakdown_pane,
                             tromino_breakdown_listing_new (question, answer ? answer : "—"));
}

static void
tromino_fill_bar_page_class_init (TrominoFillBarPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TROMINO_COUNTING_PAGE_CLASS (klass)->describe = tromino_fill_bar_page_describe;
  TROMINO_COUNTING_PAGE_CLASS (klass)->update = tromino_fill_bar_page_update;
  TROMINO_PAGE_CLASS (klass)->help = N_ (
      "Blocks are stacked in a bar of height n, which need not be full. White blocks are 1 high, and black ones 1 or k. The colors alternate, with black at both ends.\n\n"
      "The black blocks decide the whole stack. With a short and b long ones there are C(a + b, b) orders, and they fit if 2a + (k + 1) b ≤ n + 1. The count is the total of these binomial coefficients.\n\n"
      "A tall bar is drawn cut into columns, from left to right. In a long sum, 5×1 stands for five blocks of height 1.");

  gtk_widget_class_set_template_from_resource (widget_class, TROMINO_UI ("tromino-fill-bar-page"));
  gtk_widget_class_bind_template_child (widget_class, TrominoFillBarPage, blocks_view);
  gtk_widget_class_bind_template_child (widget_class, TrominoFillBarPage, breakdown_pane);
}

static void
tromino_fill_bar_page_init (TrominoFillBarPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tromino_picture_view_show (self->blocks_view, tromino_blocks_picture_new, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self->blocks_view), -1,
                               TROMINO_BLOCKS_PICTURE_HEIGHT *
                                   tromino_get_text_scale (GTK_WIDGET (self)));

  tromino_counting_page_set_up (
      TROMINO_COUNTING_PAGE (self),
      &(TrominoCountingSetup){
          .name = "fill-bar",
          /* Translators: the start of a file's name, without spaces. */
          .stem = _ ("fill-bar"),
          .problem = &tromino_fill_bar_problem,
          .kind = TROMINO_COUNT_FILL_BAR,
          .cards = &tromino_stack_cards,
          .statement = _ (
              "Count the stacks up to n high in which black blocks (1 or k high) alternate with white ones (1), with black at both ends."),
          .example = { 1, 1, 3 },
          .n_title = _ ("Bar height n"),
          .parameter_title = _ ("Long block k"),
          .panel = GTK_WIDGET (self->blocks_view),
          /* Translators: the terms that add up to the count. */
          .detail_title = _ ("Breakdown"),
          .detail = GTK_WIDGET (self->breakdown_pane),
          .create_lessons = tromino_fill_bar_create_lessons,
      });
}
