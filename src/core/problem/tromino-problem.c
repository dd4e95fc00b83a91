#include "core/problem/tromino-problem.h"

#include "core/base/tromino-error.h"
#include "core/base/tromino-i18n.h"

static void
clear_case (gpointer test)
{
  g_strfreev (((TrominoCase *) test)->answers);
}

/**
 * tromino_cases_new:
 *
 * Returns: (element-type TrominoCase): an empty array that owns its cases' answers
 */
GArray *
tromino_cases_new (void)
{
  GArray *cases = g_array_new (FALSE, FALSE, sizeof (TrominoCase));

  g_array_set_clear_func (cases, clear_case);
  return cases;
}

/**
 * tromino_form_describe:
 *
 * Returns: a translated list on one line, such as "{size} {row} {col}, counting from 1"
 */
char *
tromino_form_describe (const TrominoForm *self)
{
  g_autoptr (GString) text = g_string_new (self->opening);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *joined = NULL;

  if (self->title != NULL)
    return g_strdup (self->title);

  g_string_append_printf (text, "%s\n%s", self->pattern, self->closing ? self->closing : "");
  g_string_truncate (text, text->len - 1);
  g_string_replace (text, "\n", "\\n", 0);

  /* Translators: these describe how a program takes its input. They are listed with commas. */
  g_ptr_array_add (parts,
                   g_strdup (self->takes == TROMINO_TAKES_NOTHING ? _ ("no input") : text->str));
  if (self->from_one)
    g_ptr_array_add (parts, g_strdup (_ ("counting from 1")));
  if (self->from_bottom)
    g_ptr_array_add (parts, g_strdup (_ ("rows from the bottom")));
  if (self->is_in_arguments)
    g_ptr_array_add (parts, g_strdup (_ ("as arguments")));
  if (self->input_file != NULL)
    /* Translators: %s is a file's name. */
    g_ptr_array_add (parts, g_strdup_printf (_ ("read from “%s”"), self->input_file));
  if (self->output_file != NULL)
    /* Translators: %s is a file's name. */
    g_ptr_array_add (parts, g_strdup_printf (_ ("answered in “%s”"), self->output_file));
  if (self->is_list)
    g_ptr_array_add (parts, g_strdup (_ ("answered with a list")));

  /* Translators: what stands between the parts of a list. */
  joined = g_strjoinv (C_ ("list", ", "), (GStrv) parts->pdata);
  return tromino_make_printable (joined);
}
