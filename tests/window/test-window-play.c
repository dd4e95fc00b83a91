#include "app/common/tromino-settings.h"
#include "core/numbers/tromino-number-format.h"
#include "core/numbers/tromino-number.h"
#include "core/puzzle/tromino-position.h"
#include "core/tiling/shape/tromino-tiling-count.h"
#include "render/board/base/tromino-palette.h"
#include "support/test-files.h"
#include "support/test-image.h"
#include "test-driver.h"

#define EMPTY_4X4 ".*.. .... .... ...."

static gboolean
says (const char *part)
{
  return test_text_has ("state_label", part);
}

static guint
count_pieces (void)
{
  return test_get_scene ()->tiling->n_tiles;
}

/* @picture has a letter for each square, and a space between rows. */
static gboolean
shows (const char *picture)
{
  TrominoRegion board = tromino_scene_get_region (test_get_scene ());
  g_autoptr (GString) shown = g_string_new (NULL);

  for (int at = 0; test_get_scene ()->tiling->root == NULL && at < board.height * board.width;
       at++) {
    TrominoTile tile;
    TrominoCover cover =
        tromino_scene_find (test_get_scene (), tromino_region_get_square (&board, at), &tile);

    if (at > 0 && at % board.width == 0)
      g_string_append_c (shown, ' ');
    if (cover == TROMINO_COVER_TILE)
      g_string_append (shown, tile.label);
    else
      g_string_append_c (shown, cover == TROMINO_COVER_SPECIAL ? '*' : '.');
  }

  return g_str_equal (shown->str, picture);
}

/* Pointing changes the status line. GTK follows that layout with a motion event of its own, which
 * would cancel a click that takes no time. */
static void
click_with (int row, int column, int button)
{
  TrominoSquare square = { row, column };

  test_move (test_get_view (), test_locate_square (square));
  test_wait_for_frame ();
  test_click_at (test_get_view (), test_locate_square (square), button);
}

/* Leaving the board changes the status line too. */
static void
click_control (const char *id)
{
  test_move (test_find ("state_label"), (TrominoPoint){ 1, 1 });
  test_wait_for_frame ();
  test_wait_for_frame ();
  test_click (id);
}

static void
click (int row, int column)
{
  click_with (row, column, GDK_BUTTON_PRIMARY);
}

static void
place (int row, int column)
{
  guint before = count_pieces ();

  click (row, column);
  WAIT_UNTIL (count_pieces () == before + 1);
}

static void
check_every_move (void)
{
  g_settings_set_boolean (tromino_settings_get (), "puzzle-tells", TRUE);
}

static void
enter_play (void)
{
  test_activate ("board.mode::play");
  WAIT_UNTIL (test_get_scene ()->tiling->root == NULL);
}

static void
begin (int k, int row, int column)
{
  check_every_move ();
  test_show_board (k, row, column);
  enter_play ();
  WAIT_UNTIL (says ("to finish"));
}

static void
reopen (void)
{
  test_close_window ();
  test_open_window ();
}

static void
test_pointer (void)
{
  begin (2, 0, 1);
  g_assert_true (says ("1 way to finish"));
  g_assert_false (gtk_widget_is_sensitive (test_find ("undo_button")));

  click (0, 1);
  place (1, 0);
  place (3, 0);
  g_assert_true (shows ("1*.. 11.. 2... 22.."));

  click (2, 0);
  WAIT_UNTIL (shows ("1*.. 11.. .... ...."));
  place (3, 0);

  for (int i = 0; i < 3; i++)
    click_with (2, 2, GDK_BUTTON_SECONDARY);
  place (2, 2);

  /* Only one way fits each of these, so they need no turning. */
  place (0, 3);
  place (3, 2);
  g_assert_true (shows ("1*44 1134 2335 2255"));
  g_assert_true (says ("This is the recursive tiling"));
}

/* As on a touch screen, the pointer is never over the board before the click. */
static void
test_taps (void)
{
  begin (2, 0, 1);
  click_control ("turn_button");
  click_control ("turn_button");
  WAIT_UNTIL (
      g_str_equal (gtk_image_get_icon_name (test_find ("held_icon")), "tromino-held-2-symbolic"));
  g_signal_emit_by_name (test_get_view (), "clicked", &(TrominoSquare){ 0, 3 }, GDK_BUTTON_PRIMARY);
  WAIT_UNTIL (shows (".*11 ...1 .... ...."));

  /* An arm of the hint is as good as its elbow. */
  click_control ("hint_button");
  WAIT_UNTIL (test_text_has ("status_label", "hint again"));
  g_signal_emit_by_name (test_get_view (), "clicked", &(TrominoSquare){ 2, 1 }, GDK_BUTTON_PRIMARY);
  WAIT_UNTIL (shows (".*11 ..21 .22. ...."));
}

static void
press_until (const char *keys, const char *picture)
{
  test_keys (keys);
  WAIT_UNTIL (shows (picture));
}

static void
test_keyboard (void)
{
  test_show_board (2, 0, 1);
  press_until ("ctrl+3", EMPTY_4X4);
  test_keys ("Right");
  WAIT_UNTIL (test_text_has ("status_label", "Row 0, column 1: the special square"));
  test_keys ("Return Down Left");
  WAIT_UNTIL (test_text_has (
      "status_label", "Row 1, column 0: not covered · The tile fits on (0, 0), (1, 0) and (1, 1)"));

  press_until ("space Down Down Return", "1*.. 11.. 2... 22..");
  press_until ("Delete", "1*.. 11.. .... ....");
  press_until ("ctrl+z", "1*.. 11.. 2... 22..");
  press_until ("ctrl+shift+z", "1*.. 11.. .... ....");
  press_until ("Return Up Right Right r r r Return", "1*.. 113. 233. 22..");
  press_until ("h Return", "1*.. 113. 2334 2244");
  press_until ("h h", "1*55 1135 2334 2244");
  g_assert_true (says ("This is the recursive tiling"));
}

static void
test_dead_end (void)
{
  begin (2, 0, 1);
  place (1, 0);
  place (3, 1);
  WAIT_UNTIL (says ("cannot be finished"));
  g_assert_true (test_text_has ("reason_label", "cut off from the rest"));
  g_assert_true (
      tromino_obstacle_marks (&test_get_scene ()->tiling->obstacle, (TrominoSquare){ 3, 0 }));
  place (1, 2);
  WAIT_UNTIL (says ("cannot be finished"));

  /* The corner is cut off, and the ghost says so. */
  test_move (test_get_view (), test_locate_square ((TrominoSquare){ 3, 0 }));
  WAIT_UNTIL (test_text_has ("status_label", "Row 3, column 0: not covered · ⊗"));
  test_keys ("Left Return");
  WAIT_UNTIL (test_text_has ("status_label", "The tile would overlap another"));
  g_assert_cmpuint (count_pieces (), ==, 3);

  g_assert_false (gtk_widget_is_sensitive (test_find ("hint_button")));
  g_assert_false (gtk_widget_is_sensitive (test_find ("finish_button")));

  test_resize_window (370, 610);
  click_control ("go_back_button");
  WAIT_UNTIL (shows ("1*.. 11.. .... ....") && says ("1 way"));
  g_assert_false (gtk_widget_get_mapped (test_find ("go_back_button")));

  click_control ("redo_button");
  WAIT_UNTIL (count_pieces () == 2 && says ("cannot be finished"));
}

static void
test_nothing_is_lost (void)
{
  const char *game = "1*.. 11.. .... ....";

  begin (2, 0, 1);
  place (1, 0);

  begin (3, 0, 1);
  g_assert_true (test_text_has ("reason_label", "Undo returns"));
  click_control ("undo_button");
  WAIT_UNTIL (shows (game));

  test_show_board (6, 0, 0);
  enter_play ();
  g_assert_true (shows (game) && test_text_has ("reason_label", "too large"));
  test_show_board (3, 0, 1);
  enter_play ();

  click_control ("restart_button");
  WAIT_UNTIL (shows (EMPTY_4X4));
  press_until ("ctrl+z", game);

  /* Its keys do nothing to it from another mode. */
  test_activate ("board.mode::tile");
  test_keys ("ctrl+z h h Return");
  enter_play ();
  g_assert_true (shows (game));

  reopen ();
  WAIT_UNTIL (shows (game) && says ("1 way"));
  press_until ("ctrl+z", EMPTY_4X4);
}

static void
test_counts (void)
{
  g_autofree char *ways = tromino_number_format (5853);

  begin (3, 1, 2);
  g_assert_true (says (ways));

  click_control ("count_row");
  WAIT_UNTIL (says ("21 tiles to place"));

  /* This piece is no tile of the recursion. */
  click_control ("turn_button");
  place (6, 0);
  click_control ("finish_button");
  WAIT_UNTIL (says ("This is not the recursive tiling"));
  g_assert_cmpuint (count_pieces (), ==, 21);
}

/* Counts afresh for the pieces on screen. */
static void
check_frame (guint *n_checked)
{
  const TrominoScene *scene = test_get_scene ();
  g_autofree char *number = NULL;
  g_auto (TrominoInteger) ways;
  TrominoPosition position;
  TrominoRegion board = tromino_scene_get_region (scene);
  TrominoSquareSet squares;
  TrominoShape shape;
  TrominoTile tile;

  mpz_init (ways);
  if (!says ("to finish"))
    return;

  tromino_shape_from_board (&shape, &scene->tiling->board);
  tromino_position_init (&position, &shape);
  for (int at = 0; at < board.height * board.width; at++)
    if (tromino_scene_find (scene, tromino_region_get_square (&board, at), &tile) ==
        TROMINO_COVER_TILE)
      tromino_position_place (&position, &tile.piece, 1);

  squares = tromino_position_get_free (&position);
  g_assert_true (tromino_squares_count_tilings (&squares, ways, NULL, NULL));
  number = tromino_number_format_big (ways);
  g_assert_true (g_str_has_prefix (test_get_text ("state_label"), number));
  (*n_checked)++;
}

static void
test_count_is_never_stale (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (test_get_window ()));
  guint n_checked = 0;

  begin (3, 0, 0);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (check_frame), &n_checked);
  for (guint n = 1; n <= 5; n++) {
    test_keys ("h h");
    WAIT_UNTIL (count_pieces () == n);
  }
  test_keys ("ctrl+z ctrl+z ctrl+z ctrl+shift+z");
  WAIT_UNTIL (count_pieces () == 3 && says ("to finish"));
  test_wait_for_frame ();

  g_signal_handlers_disconnect_by_data (clock, &n_checked);
  g_assert_cmpuint (n_checked, >, 0);
}

static void
test_closing_mid_count (void)
{
  g_autofree char *expected = NULL;
  g_auto (TrominoInteger) ways;

  mpz_init_set_str (ways, "696763371094698956517777", 10);
  expected = tromino_number_format_big (ways);

  check_every_move ();
  test_show_board (4, 0, 0);

  /* The main loop does not run in between, so the count cannot have arrived. */
  gtk_widget_activate_action (GTK_WIDGET (test_get_view ()), "board.mode", "s", "play");
  reopen ();
  WAIT_UNTIL (says (expected));
}

static void
test_damaged_game (void)
{
  test_close_window ();
  g_settings_set_value (tromino_settings_get (), "puzzle",
                        g_variant_new_parsed ("(uint32 1, <'nonsense'>)"));
  test_open_window ();
  enter_play ();
  g_assert_true (test_text_has ("reason_label", "damaged"));

  test_keys ("h h");
  WAIT_UNTIL (count_pieces () == 1);
  reopen ();
  WAIT_UNTIL (count_pieces () == 1 && !test_text_has ("reason_label", "damaged"));
}

/* Its board is not the one of the other modes, and it has a move to redo. */
static void
test_version_1_game (void)
{
  test_close_window ();
  g_settings_set_value (
      tromino_settings_get (), "puzzle",
      g_variant_new_parsed ("(uint32 1, <@(ua(yyyya(yyyy))) (1, [(2, 0, 1, 0, []),"
                            "(2, 0, 1, 0, [(1, 1, 0, 2)]), (2, 0, 1, 1, [(2, 2, 0, 0)])])>)"));
  test_open_window ();
  enter_play ();
  WAIT_UNTIL (shows (".*.. ..1. .11. ...."));
  press_until ("ctrl+shift+z", ".*.. ..1. .112 ..22");
  press_until ("ctrl+z ctrl+z", EMPTY_4X4);
}

static void
test_puzzles (void)
{
  begin (2, 0, 1);
  gtk_widget_activate_action (test_find ("state_label"), "play.new", "i", 2);
  WAIT_UNTIL (gtk_widget_get_mapped (test_find ("seed_field")));
  test_type_into ("seed_field", "7");
  WAIT_UNTIL (says ("1 way to finish"));

  click_control ("finish_button");
  WAIT_UNTIL (says ("Every square is covered"));
  click_control ("next_button");
  WAIT_UNTIL (count_pieces () == 0 && says ("1 way to finish"));
  reopen ();
  WAIT_UNTIL (says ("1 way to finish"));
  g_assert_cmpstr (test_get_text ("seed_field"), ==, "8");
}

static void
test_largest_board (void)
{
  test_activate ("board.show-rectangle((32, 30, false, 0, 0))");
  enter_play ();
  WAIT_UNTIL (says ("320 tiles to place"));
  test_keys ("h h");
  WAIT_UNTIL (says ("319 tiles to place"));
  click_control ("finish_button");
  WAIT_UNTIL (count_pieces () == 320 && says ("Finished"));
}

static void
test_export (void)
{
  static const char *const names[] = { "game.png", "game.svg" };
  g_autoptr (TestFolder) folder = test_folder_new ();
  TrominoPalette palette;

  begin (2, 0, 1);
  place (1, 0);
  test_keys ("h");
  tromino_palette_init (&palette, test_get_scene (), FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = g_build_filename (folder, names[i], NULL);
    g_autoptr (TestImage) image = NULL;

    test_keys ("ctrl+s");
    test_choose_file (path);
    WAIT_UNTIL (test_toast_has (names[i]));
    image = test_image_read (path);

    /* Every square has its own color: no hint, ghost or cursor. */
    for (int at = 0; at < 16; at++) {
      TrominoSquare square = { at / 4, at % 4 };
      TrominoTile tile;
      TrominoCover cover = tromino_scene_find (test_get_scene (), square, &tile);
      int ink = cover == TROMINO_COVER_SPECIAL ? TROMINO_INK_SPECIAL : TROMINO_INK_EMPTY;

      if (cover == TROMINO_COVER_TILE)
        ink = TROMINO_INK_FIRST_TILE + tile.color;

      g_assert_cmphex (test_image_get (image, (square.column + 0.26) * image->width / 4,
                                       (square.row + 0.26) * image->height / 4),
                       ==, palette.inks[ink].fill);
    }
  }
}

static void
test_own_board (void)
{
  check_every_move ();
  test_activate ("board.show-rectangle((7, 7, true, 0, 0))");
  test_activate ("board.mode::play");
  test_wait_for_frame ();
  test_type_into ("height_field", "5");
  test_type_into ("width_field", "5");
  WAIT_UNTIL (shows ("*.... ..... ..... ..... ....."));

  gtk_editable_set_text (test_find_in (test_find ("height_field"), "GtkText"), "50");
  WAIT_UNTIL (test_text_has ("reason_label", "too large"));
  test_type_into ("height_field", "5");
  WAIT_UNTIL (!test_text_has ("reason_label", "too large"));

  test_activate ("board.special-fields");
  test_wait_for_frame ();
  test_type_into ("column_field", "1");
  WAIT_UNTIL (says ("This board cannot be tiled"));
  test_type_into ("column_field", "2");
  WAIT_UNTIL (says ("16 ways to finish"));
  click_control ("finish_button");
  WAIT_UNTIL (says ("Every square is covered"));

  /* The fields say nothing about a puzzle. */
  test_click ("next_button");
  WAIT_UNTIL (!gtk_widget_get_visible (test_find ("board_fields")));
}

static void
act (const char *action, int value)
{
  gtk_widget_activate_action (test_find ("state_label"), action, "i", value);
}

static gboolean
shows_reason (void)
{
  return test_get_scene ()->tiling->obstacle.kind != TROMINO_OBSTACLE_NONE;
}

static void
test_verdict_is_held_back (void)
{
  test_activate ("board.show-rectangle((3, 5, false, 0, 0))");
  enter_play ();
  WAIT_UNTIL (says ("5 tiles to place"));
  g_assert_cmpstr (test_get_text ("size_label"), ==, "3 × 5 board");
  g_assert_cmpstr (test_get_text ("scale_label"), ==, "3 × 5 board");
  click_control ("turn_button");
  g_assert_true (!shows_reason () && gtk_widget_is_sensitive (test_find ("hint_button")));
  click_control ("ask_button");
  WAIT_UNTIL (says ("cannot be tiled") && shows_reason ());

  test_show_board (2, 0, 1);
  enter_play ();
  WAIT_UNTIL (says ("5 tiles to place"));
  click_control ("ask_button");
  WAIT_UNTIL (says ("1 way to finish"));
  place (3, 1);
  g_assert_true (says ("4 tiles to place") && !shows_reason ());
  test_keys ("h");
  WAIT_UNTIL (says ("cannot be finished") && shows_reason ());
}

/* Three seeds in a row have both answers. */
static void
test_possible_or_not (void)
{
  int n_right = 0;

  check_every_move ();
  enter_play ();
  act ("play.new", 3);
  WAIT_UNTIL (gtk_widget_get_mapped (test_find ("seed_field")));
  test_type_into ("seed_field", "3");

  for (int i = 0; i < 3; i++) {
    WAIT_UNTIL (says ("Can this board be tiled?") && !shows_reason ());
    click_control ("impossible_button");
    WAIT_UNTIL ((says ("Right! It is impossible") && shows_reason ()) ||
                (says ("possible after all") && count_pieces () >= 10));
    n_right += says ("Right!");
    click_control ("next_button");
  }

  g_assert_true (n_right == 1 || n_right == 2);
}

static gboolean
map_is (const char *picture)
{
  GtkWidget *grid = adw_bin_get_child (test_find ("map_holder"));
  g_autoptr (GString) shown = g_string_new (NULL);

  for (GtkWidget *button = gtk_widget_get_first_child (grid); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    g_string_append (shown, gtk_button_get_label (GTK_BUTTON (button)));

  return g_str_equal (shown->str, picture);
}

static void
test_map (void)
{
  enter_play ();
  act ("play.map", 5);

  for (int i = 0; i < 6; i++) {
    if (i > 0)
      click_control ("next_button");
    WAIT_UNTIL (says ("Can this board be tiled?"));

    /* Whatever she has tried, the answer is about the bare board. */
    place (3, 3);
    click_control ("possible_button");
    WAIT_UNTIL (says ("Right! Here") || (says ("impossible after all") && count_pieces () == 0));
    g_assert_true (i > 0 || map_is ("✓???✓???????????????✓???✓"));
  }

  reopen ();
  WAIT_UNTIL (test_text_has ("map_label", "complete"));
  g_assert_true (map_is ("✓✗✓✗✓✗✗✗✗✗✓✗✓✗✓✗✗✗✗✗✓✗✓✗✓"));
  click_control ("clear_map_button");
  WAIT_UNTIL (map_is ("?????????????????????????"));

  act ("play.new", 0);
  WAIT_UNTIL (!gtk_widget_get_visible (test_find ("map_view")));
}

static void
test_drawing_from_play (void)
{
  g_autofree char *mode = NULL;

  enter_play ();
  mode = g_settings_get_string (tromino_settings_get (), "board-mode");
  g_assert_cmpstr (mode, ==, "play");
  test_keys ("Down Right Right");
  WAIT_UNTIL (test_text_has ("status_label", "Row 1, column 2"));

  gtk_widget_activate_action (test_find ("kind_button"), "fields.kind", "i", 2);
  test_keys ("space");
  WAIT_UNTIL (test_text_has ("status_label", "Row 1, column 2: the special square"));
}

int
main (int argc, char **argv)
{
  test_driver_init (&argc, &argv);

  test_driver_add ("/window/play/pointer", test_pointer);
  test_driver_add ("/window/play/taps", test_taps);
  test_driver_add ("/window/play/keyboard", test_keyboard);
  test_driver_add ("/window/play/dead-end", test_dead_end);
  test_driver_add ("/window/play/nothing-is-lost", test_nothing_is_lost);
  test_driver_add ("/window/play/own-board", test_own_board);
  test_driver_add ("/window/play/verdict-is-held-back", test_verdict_is_held_back);
  test_driver_add ("/window/play/possible-or-not", test_possible_or_not);
  test_driver_add ("/window/play/map", test_map);
  test_driver_add ("/window/play/drawing-from-play", test_drawing_from_play);
  test_driver_add ("/window/play/counts", test_counts);
  test_driver_add ("/window/play/count-is-never-stale", test_count_is_never_stale);
  test_driver_add ("/window/play/closing-mid-count", test_closing_mid_count);
  test_driver_add ("/window/play/damaged-game", test_damaged_game);
  test_driver_add ("/window/play/version-1-game", test_version_1_game);
  test_driver_add ("/window/play/puzzles", test_puzzles);
  test_driver_add ("/window/play/largest-board", test_largest_board);
  test_driver_add ("/window/play/export", test_export);

  return g_test_run ();
}
