#include "app/board/base/tromino-board-export.h"

#include "app/common/tromino-feedback-overlay.h"
#include "app/common/tromino-saving.h"
#include "app/common/tromino-settings.h"
#include "core/base/tromino-i18n.h"
#include "core/base/tromino-limits.h"
#include "core/writing/tromino-grid-writer.h"
#include "render/board/tromino-screen.h"

typedef enum {
  ASK_FOR_PATH,
  SAVE,
  COPY,
} Goal;

/* An export, in a form that can be tried again with the visible part. */
typedef struct {
  TrominoBoardView *view;
  Goal goal;
  TrominoFormat format;
  char *path;
  gboolean visible_part; /* whether to take only that, whatever the options say */
} Attempt;

typedef struct {
  TrominoTiling *tiling;
  const TrominoStyle *style;
} Numbers;

static void attempt_run (const Attempt *attempt);

/**
 * tromino_board_export_describe:
 * @scene: (out): what is on screen; it borrows from the view's scene
 * @framing: (out): the user's export options
 */
void
tromino_board_export_describe (TrominoBoardView *view, TrominoScene *scene, TrominoFraming *framing)
{
  const TrominoCamera *camera = tromino_board_view_get_camera (view);
  GSettings *settings = tromino_settings_get ();
  gboolean visible_part = g_settings_get_boolean (settings, "export-visible-part");

  *scene = *tromino_board_view_get_scene (view);

  /* While a slide stands in for the view, the camera says nothing about what the user sees. */
  if (gtk_widget_get_visible (GTK_WIDGET (view)))
    scene->look.numbers = tromino_screen_shows_numbers (camera, scene);
  else
    visible_part = FALSE;

  *framing = (TrominoFraming){
    .region = visible_part ? tromino_camera_get_visible (camera) : tromino_scene_get_region (scene),
    .square_size = g_settings_get_int (settings, "export-square-size"),
    .transparent = g_settings_get_boolean (settings, "export-transparent"),
    .caption = g_settings_get_boolean (settings, "step-caption"),
    .has_code = g_settings_get_boolean (settings, "step-code"),
    .language = g_settings_get_uint (settings, "code-language"),
    .steps_per_second = g_settings_get_double (settings, "step-speed"),
  };
}

/**
 * tromino_board_export_get_stem:
 *
 * Returns: a name for a file, without an extension
 */
char *
tromino_board_export_get_stem (TrominoBoardView *view)
{
  TrominoRegion board = tromino_board_view_get_camera (view)->board;

  /* Translators: a file's name. The board's rows and columns. */
  return g_strdup_printf (_ ("board-%dx%d"), (int) board.height, (int) board.width);
}

static TrominoPicture *
create_picture (const Attempt *attempt, GError **error)
{
  TrominoScene scene;
  TrominoFraming framing;

  tromino_board_export_describe (attempt->view, &scene, &framing);
  if (attempt->visible_part && gtk_widget_get_visible (GTK_WIDGET (attempt->view)))
    framing.region = tromino_camera_get_visible (tromino_board_view_get_camera (attempt->view));

  return tromino_board_picture_new (&scene, &framing, attempt->format, error);
}

/* Makes the picture. Before the user has chosen a file the format is only a suggestion, so a board
 * that is too large for it is tried as PNG, which has the highest limit. */
static TrominoPicture *
try_attempt (Attempt *attempt, GError **error)
{
  TrominoPicture *picture = create_picture (attempt, NULL);

  if (picture != NULL)
    return picture;
  if (attempt->goal == ASK_FOR_PATH)
    attempt->format = TROMINO_FORMAT_PNG;

  return create_picture (attempt, error);
}

static void
attempt_free (gpointer data, GClosure *closure)
{
  g_free (((Attempt *) data)->path);
  g_free (data);
}

static void
report_limit (const Attempt *attempt, const GError *error)
{
  Attempt retry = *attempt;
  g_autoptr (TrominoPicture) part = NULL;
  g_autofree char *advice = NULL;

  retry.visible_part = TRUE;
  part = try_attempt (&retry, NULL);

  if (part == NULL) {
    advice = g_strconcat (error->message, "\n",
                          _ ("Zoom in, and the visible part can be exported."), NULL);
    tromino_toast (attempt->view, advice);
    return;
  }

  retry.path = g_strdup (attempt->path);
  tromino_toast_with_button (attempt->view, error->message, _ ("Use _Visible Part"),
                             g_cclosure_new_swap (G_CALLBACK (attempt_run),
                                                  g_memdup2 (&retry, sizeof retry), attempt_free));
}

static void
path_chosen (GtkWidget *view, const char *path, TrominoFormat format, gpointer visible_part)
{
  attempt_run (&(Attempt){ TROMINO_BOARD_VIEW (view), SAVE, format, (char *) path,
                           GPOINTER_TO_INT (visible_part) });
}

static void
attempt_run (const Attempt *attempt)
{
  GtkWidget *owner = GTK_WIDGET (attempt->view);
  Attempt tried = *attempt;
  g_autoptr (GError) error = NULL;
  g_autoptr (TrominoPicture) picture = try_attempt (&tried, &error);
  g_autofree char *stem = tromino_board_export_get_stem (attempt->view);

  if (picture == NULL)
    report_limit (attempt, error);
  else if (attempt->goal == SAVE)
    tromino_save_picture_to (owner, attempt->path, g_steal_pointer (&picture), attempt->format);
  else if (attempt->goal == COPY)
    tromino_copy_picture (owner, g_steal_pointer (&picture));
  else
    tromino_ask_picture_path (owner, stem, TROMINO_ALL_FORMATS, tried.format, path_chosen,
                              GINT_TO_POINTER (attempt->visible_part), NULL);
}

/**
 * tromino_board_export_picture:
 *
 * Asks for a file, and saves the picture. Past a limit, it offers the visible part instead.
 */
void
tromino_board_export_picture (TrominoBoardView *view)
{
  attempt_run (&(Attempt){ view, ASK_FOR_PATH, tromino_get_last_format () });
}

/**
 * tromino_board_copy_picture:
 *
 * Puts the picture on the clipboard as a PNG. Past a limit, it offers the visible part instead.
 */
void
tromino_board_copy_picture (TrominoBoardView *view)
{
  attempt_run (&(Attempt){ view, COPY, TROMINO_FORMAT_PNG });
}

static Numbers *
numbers_new (TrominoBoardView *view)
{
  g_autofree char *name = g_settings_get_string (tromino_settings_get (), "text-style");
  Numbers *numbers = g_new0 (Numbers, 1);

  numbers->tiling = tromino_tiling_ref (tromino_board_view_get_scene (view)->tiling);
  numbers->style = tromino_style_find (name, NULL);
  if (numbers->style == NULL)
    numbers->style = tromino_style_get_default ();

  return numbers;
}

static void
numbers_free (gpointer data)
{
  tromino_tiling_unref (((Numbers *) data)->tiling);
  g_free (data);
}

static gboolean
write_numbers (gpointer data, TrominoOutput *output, TrominoProgress *progress, GError **error)
{
  const Numbers *numbers = data;

  return tromino_grid_write (numbers->tiling, numbers->style, output, progress, error);
}

static gboolean
check_numbers (TrominoBoardView *view)
{
  const TrominoScene *scene = tromino_board_view_get_scene (view);
  g_autoptr (GError) error = NULL;

  if (!tromino_grid_check_size (tromino_scene_get_board (scene), &error) ||
      (scene->tiling->n_tiles == 0 && !tromino_obstacle_check (&scene->tiling->obstacle, &error)))
    tromino_toast (view, error->message);

  return error == NULL;
}

/**
 * tromino_board_save_numbers:
 *
 * Asks for a file, and saves the grid of tile numbers in the user's style.
 */
void
tromino_board_save_numbers (TrominoBoardView *view)
{
  g_autofree char *stem = tromino_board_export_get_stem (view);

  if (check_numbers (view))
    tromino_save_text (GTK_WIDGET (view), stem, NULL, write_numbers, numbers_new (view),
                       numbers_free);
}

/**
 * tromino_board_copy_numbers:
 *
 * Puts the grid of tile numbers on the clipboard or, if it is too large, offers to save it.
 */
void
tromino_board_copy_numbers (TrominoBoardView *view)
{
  TrominoRegion board = tromino_board_view_get_camera (view)->board;
  g_autofree char *message = NULL;

  if (!check_numbers (view))
    return;

  if (board.height * board.width <= 1 << (2 * TROMINO_MAX_COPY_K)) {
    tromino_copy_text (GTK_WIDGET (view), write_numbers, numbers_new (view), numbers_free);
    return;
  }

  /* Translators: %d is 4096, twice. */
  message = g_strdup_printf (
      _ ("Numbers can be copied for up to %d × %d squares; larger grids can be saved"),
      1 << TROMINO_MAX_COPY_K, 1 << TROMINO_MAX_COPY_K);
  tromino_toast_with_action (view, message, _ ("_Save Numbers…"), "board.save-numbers");
}
