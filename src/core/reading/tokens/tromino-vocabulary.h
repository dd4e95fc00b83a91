/* Gives every label in a text a token, so that squares are compared as integers. */

#pragma once

#include <glib.h>

/* Equal labels have equal tokens, and 7, 07 and 7.0 are equal. */
typedef guint32 TrominoToken;

/* A number from -TROMINO_TOKEN_ZERO up is its own token, plus that offset, which spares the usual
 * grid all hashing. Everything else is looked up by name. */
#define TROMINO_TOKEN_ZERO 16
#define TROMINO_TOKEN_FIRST_NAME (1 << 25)
#define TROMINO_TOKEN_BLANK TROMINO_TOKEN_FIRST_NAME
#define TROMINO_TOKEN_PROSE (TROMINO_TOKEN_FIRST_NAME + 1)

/**
 * TrominoTokenKind:
 * @TROMINO_KIND_LETTER: one letter, of any alphabet
 * @TROMINO_KIND_WORD: several, such as “Result”, “red” or “T12”
 * @TROMINO_KIND_BLANK: an empty cell, or `None`
 * @TROMINO_KIND_PROSE: never a square, such as the colon of a prompt
 */
typedef enum {
  TROMINO_KIND_NUMBER,
  TROMINO_KIND_LETTER,
  TROMINO_KIND_WORD,
  TROMINO_KIND_SYMBOL,
  TROMINO_KIND_BLANK,
  TROMINO_KIND_PROSE,
} TrominoTokenKind;

typedef struct _TrominoVocabulary TrominoVocabulary;

TrominoVocabulary *tromino_vocabulary_new (void);
void tromino_vocabulary_free (TrominoVocabulary *self);

const char *tromino_scan_number (const char *text, const char *end, gint64 *number);
TrominoToken tromino_vocabulary_add (TrominoVocabulary *self, const char *text, gsize length);
void tromino_vocabulary_note_pair (TrominoVocabulary *self, TrominoToken token);

const char *tromino_vocabulary_get_name (const TrominoVocabulary *self, TrominoToken token);
TrominoTokenKind tromino_vocabulary_get_kind (const TrominoVocabulary *self, TrominoToken token);
gboolean
tromino_vocabulary_get_number (const TrominoVocabulary *self, TrominoToken token, gint64 *number);
gboolean tromino_vocabulary_is_paired (const TrominoVocabulary *self, TrominoToken token);
gboolean tromino_vocabulary_is_label (const TrominoVocabulary *self, TrominoToken token);
guint32 tromino_vocabulary_count_kind (const TrominoVocabulary *self,
                                       const TrominoToken *tokens,
                                       guint32 n_tokens,
                                       TrominoTokenKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoVocabulary, tromino_vocabulary_free)
