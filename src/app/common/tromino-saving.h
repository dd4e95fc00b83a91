/* Saving and copying from any tab: the dialog, the thread, and the toast at the end. */

#pragma once

#include "app/common/toolkit/tromino-file-dialog.h"
#include "core/tromino-output.h"
#include "core/tromino-progress.h"
#include "render/export/tromino-pages.h"

#define TROMINO_FORMAT_BIT(format) (1u << (format))
#define TROMINO_ALL_FORMATS (TROMINO_FORMAT_BIT (TROMINO_N_STILL_FORMATS) - 1)

/* TikZ is left out because pdflatex lacks characters that the diagrams use. */
#define TROMINO_DIAGRAM_FORMATS (TROMINO_ALL_FORMATS & ~TROMINO_FORMAT_BIT (TROMINO_FORMAT_TIKZ))

typedef void (*TrominoPicturePathFunc) (GtkWidget *owner, const char *path, TrominoFormat format);
typedef void (*TrominoTextPathFunc) (GtkWidget *owner, const char *path);

/* This and every TrominoWriteFunc below run on another thread. */
typedef gboolean (*TrominoSaveFunc) (gpointer input,
                                     const char *path,
                                     TrominoProgress *progress,
                                     GError **error);

TrominoFormat tromino_get_last_format (void);
gboolean tromino_check_local (GtkWidget *owner, GFile *file);
char *tromino_make_unused_path (const char *stem, const char *suffix);

void tromino_ask_picture_path (GtkWidget *owner,
                               const char *stem,
                               guint formats,
                               TrominoFormat suggested,
                               TrominoPicturePathFunc func);
void tromino_ask_text_path (GtkWidget *owner,
                            const char *stem,
                            const TrominoFileKind *kind,
                            TrominoTextPathFunc func);

void tromino_save (GtkWidget *owner,
                   const char *path,
                   TrominoSaveFunc save,
                   gpointer input,
                   GDestroyNotify free_input);
void tromino_save_text (GtkWidget *owner,
                        const char *path,
                        TrominoWriteFunc write,
                        gpointer input,
                        GDestroyNotify free_input);
void tromino_save_picture (GtkWidget *owner,
                           const char *path,
                           TrominoPicture *picture,
                           TrominoFormat format);
void
tromino_save_pages (GtkWidget *owner, const char *path, TrominoPages *pages, TrominoFormat format);

void tromino_copy_text (GtkWidget *owner,
                        TrominoWriteFunc write,
                        gpointer input,
                        GDestroyNotify free_input);
void tromino_copy_picture (GtkWidget *owner, TrominoPicture *picture);
