/* Every limit a user can meet. docs/formats.md lists them. */

#pragma once

#include <glib.h>

#define TROMINO_MAX_K 30
#define TROMINO_MAX_SIDE (1 << TROMINO_MAX_K)
#define TROMINO_MAX_TEXT_K 14
#define TROMINO_MAX_TEXT_SQUARES (1 << (2 * TROMINO_MAX_TEXT_K))
#define TROMINO_MAX_COPY_K 12 /* the clipboard is memory, and k = 14 is 2.4 GB of text */

#define TROMINO_MAX_SHAPE_SIDE 64
#define TROMINO_MAX_SHAPE_BYTES ((gsize) 1024 * 1024)
#define TROMINO_MAX_SEARCH_SECONDS 20
#define TROMINO_MAX_PUZZLE_SIDE 32
#define TROMINO_MAX_COUNT_K 4
#define TROMINO_MAX_COUNT_WIDTH (1 << TROMINO_MAX_COUNT_K)

#define TROMINO_MAX_PNG_PIXELS 65536
#define TROMINO_MAX_VECTOR_PIXELS 4194304 /* cairo's coordinates end at 2^23 */
#define TROMINO_MAX_PAGE_POINTS 14400     /* Acrobat opens no larger page */
#define TROMINO_MAX_VECTOR_SQUARES 4096
#define TROMINO_MAX_VECTOR_SQUARES_UNSTAMPED 128
#define TROMINO_MAX_TIKZ_SQUARES 64
#define TROMINO_MAX_PAGES 500
#define TROMINO_MAX_PRINT_SQUARES                                                                  \
  256 /* the preview and the print job are drawn on the main thread */
#define TROMINO_MAX_WORKSHEET_K 5
#define TROMINO_MAX_WORKSHEET_SIDE (1 << TROMINO_MAX_WORKSHEET_K)
#define TROMINO_MAX_WORKSHEET_BOARDS 120

#define TROMINO_MAX_CHECK_SIDE 4096
#define TROMINO_MAX_CHECK_BOARDS 10000
#define TROMINO_MAX_CHECK_BYTES ((gsize) 256 * 1024 * 1024)

#define TROMINO_MAX_PARTITIONS_N G_GUINT64_CONSTANT (100000000000)
#define TROMINO_MAX_RESTRICTED_PARTITIONS_N 1000000
#define TROMINO_MAX_FILL_BAR_N 100000000
#define TROMINO_MAX_BROWSE_N 2000
