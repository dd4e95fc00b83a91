/* What partitions and fillbar share: the ways to answer a question. */

#pragma once

#include "cli/tromino-cli-cases.h"
#include "cli/tromino-cli.h"
#include "core/counting/tromino-question.h"

typedef struct {
  char *modulus;
  gboolean list;
  gboolean table;
  char *place;
} TrominoAnswerOptions;

extern TrominoAnswerOptions tromino_answer_options;
extern const TrominoSharedOptions tromino_cli_counting_options;

gboolean tromino_cli_read_parameter (const char *text,
                                     const char *name,
                                     guint min,
                                     guint *parameter,
                                     GError **error);
TrominoStatus tromino_cli_answer_questions (const TrominoCommand *command,
                                            const TrominoCaseFormat *format,
                                            const TrominoQuestion *patterns,
                                            guint n_patterns,
                                            GStrv arguments,
                                            TrominoOutput *output,
                                            GError **error);
