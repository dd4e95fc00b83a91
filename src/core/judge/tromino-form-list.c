#include "core/judge/tromino-form-list.h"

#include <string.h>

#include "core/base/tromino-patterns.h"

/* A program is only tried in the ways for which its code has a sign, if there is code to see. */
#define USES_ARGUMENTS "\\b(argv|args|Args)\\s*+[[.)]|\\.argv\\b|argparse|\\bflag\\.Parse"
#define USES_LINES "input\\s*+\\(|(?i:line)|\\bf?gets|Scanner|Scanln|Scanf|split"
#define USES_COMMAS                                                                                \
  "%\\w++ ?,|(?i:split|delimiter)\\s*+\\([^()]*,|\\beval\\s*+\\(|\\bchar\\s++comma"

#define FILE_NAME "[\"'](?:\\./)?([^\"'/\\n]{1,100}\\.(?i:txt|in|out|ans|dat))[\"']"
#define WRITES                                                                                     \
  "(?i)(?<![a-z])(out|ans|res)|[\"'][wa][tb+]*+[\"']|ofstream|stdout|writ|printstream|create"
#define MAX_FILES 2

static void
add_file (GPtrArray *files, const char *literal)
{
  g_autoptr (GString) name = g_string_new (literal);
  g_autofree char *last_part = NULL;

  /* A name with a folder could lead out of the program's own. On Linux, "D:\in.txt" has none. */
  g_string_replace (name, "\\\\", "\\", 0);
  last_part = g_path_get_basename (name->str);
  if (files->len <= MAX_FILES && g_str_equal (last_part, name->str) &&
      !g_ptr_array_find (files, g_intern_string (name->str), NULL))
    g_ptr_array_add (files, (char *) g_intern_string (name->str));
}

/* Whether a file is for reading or for writing shows in its name, or in what stands around that. */
static void
list_files (const char *code, GPtrArray *inputs, GPtrArray *outputs)
{
  g_auto (GStrv) statements = g_strsplit_set (code, ";\n", -1);

  for (char **statement = statements; *statement != NULL; statement++) {
    g_autoptr (GPtrArray) names = tromino_text_find_all (*statement, FILE_NAME);

    for (guint i = 0; i < names->len; i++) {
      const char *name = names->pdata[i];
      gboolean is_written = names->len > 1
                                ? i > 0 && !tromino_text_has (name, "(?i)(?<![a-z])in")
                                : tromino_text_has (*statement, WRITES) &&
                                      !tromino_text_has (name, "(?i)(?<![a-z])in(put)?\\b");

      add_file (is_written || tromino_text_has (name, "(?i)(?<![a-z])out") ? outputs : inputs,
                name);
    }
  }
}

static GArray *
list_channels (const char *code)
{
  GArray *channels = g_array_new (FALSE, FALSE, sizeof (TrominoForm));
  g_autoptr (GPtrArray) inputs = g_ptr_array_new ();
  g_autoptr (GPtrArray) outputs = g_ptr_array_new ();

  /* NULL is the standard stream. */
  g_ptr_array_add (inputs, NULL);
  g_ptr_array_add (outputs, NULL);
  list_files (code, inputs, outputs);

  for (guint j = 0; j < outputs->len; j++) {
    for (guint i = 0; i < inputs->len; i++)
      g_array_append_vals (
          channels,
          &(TrominoForm){ .input_file = inputs->pdata[i], .output_file = outputs->pdata[j] }, 1);
    if (*code == '\0' || tromino_text_has (code, USES_ARGUMENTS))
      g_array_append_vals (
          channels, &(TrominoForm){ .is_in_arguments = TRUE, .output_file = outputs->pdata[j] }, 1);
  }

  return channels;
}

static guint
count_gaps (const char *order)
{
  guint n_gaps = 0;

  for (; *order != '\0'; order++)
    n_gaps += *order == ' ';

  return n_gaps;
}

/* Each digit of @choice picks one of @kinds for a gap. Returns FALSE after the last choice. */
static gboolean
choose_gaps (TrominoInputLayout *layout, guint n_gaps, const char *kinds, guint choice)
{
  g_assert (n_gaps < sizeof layout->gaps);

  for (guint i = 0; i < n_gaps; i++, choice /= strlen (kinds))
    layout->gaps[i] = kinds[choice % strlen (kinds)];

  layout->gaps[n_gaps] = '\0';
  return choice == 0;
}

/* An order with more numbers than usual is rare, and is tried with fewer choices of gaps. */
static void
add_layouts (GArray *layouts, GArray *channels, guint n_gaps, const char *kinds, gboolean is_rare)
{
  TrominoInputLayout layout;

  for (int is_counted = 0; is_counted <= 1; is_counted++) {
    for (guint choice = 0; choose_gaps (&layout, n_gaps, kinds, choice); choice++) {
      for (guint i = 0; i < channels->len; i++) {
        layout.form = g_array_index (channels, TrominoForm, i);
        layout.form.opening = is_counted ? "1\n" : NULL;
        if (!layout.form.is_in_arguments || (choice == 0 && !is_counted))
          g_array_append_val (layouts, layout);
      }

      if (kinds[1] == '\0' || (is_rare && choice == (is_counted ? 0 : strlen (kinds))))
        break;
    }
  }
}

/**
 * tromino_list_layouts:
 * @code: the program's sources, or "" if there are none
 *
 * Given "7 7", a program that wants a count of cases first may answer n = 7 seven times. So all
 * layouts for the usual number of numbers come before any for more.
 *
 * Returns: (element-type TrominoInputLayout): the ways in which numbers may reach the program
 */
GArray *
tromino_list_layouts (const TrominoProblem *problem, const char *code)
{
  GArray *layouts = g_array_new (FALSE, FALSE, sizeof (TrominoInputLayout));
  g_autoptr (GArray) channels = list_channels (code);
  g_autofree char *kinds =
      g_strconcat (" ", *code == '\0' || tromino_text_has (code, USES_LINES) ? "n" : "",
                   *code == '\0' || tromino_text_has (code, USES_COMMAS) ? "," : "", NULL);
  guint n_usual = count_gaps (problem->patterns[0]), n_most = n_usual;

  for (const char *const *order = problem->patterns; *order != NULL; order++)
    n_most = MAX (n_most, count_gaps (*order));

  for (guint n_gaps = n_usual; n_gaps <= n_most; n_gaps++)
    add_layouts (layouts, channels, n_gaps, kinds, n_gaps > n_usual);

  return layouts;
}

/**
 * tromino_input_layout_apply:
 * @order: one of a problem's patterns
 *
 * Returns: %FALSE if the layout is for another number of numbers
 */
gboolean
tromino_input_layout_apply (const TrominoInputLayout *self, const char *order, TrominoForm *form)
{
  g_autoptr (GString) pattern = g_string_new (NULL);
  const char *gap = self->gaps;

  if (count_gaps (order) != strlen (gap))
    return FALSE;

  for (; *order != '\0'; order++) {
    if (*order == ' ' && *gap == 'n')
      g_string_append_c (pattern, '\\');
    g_string_append_c (pattern, *order == ' ' ? *gap++ : *order);
  }

  *form = self->form;
  form->pattern = g_intern_string (pattern->str);
  return TRUE;
}

static const char *
swap_coordinates (const TrominoProblem *problem, const char *pattern)
{
  const char *row = problem->fields[problem->n_open_fields - 2];
  const char *column = problem->fields[problem->n_open_fields - 1];
  g_autoptr (GString) text = g_string_new (pattern);

  g_string_replace (text, row, "{}", 0);
  g_string_replace (text, column, row, 0);
  g_string_replace (text, "{}", column, 0);
  return g_intern_string (text->str);
}

/**
 * tromino_list_readings:
 *
 * Returns: (element-type TrominoForm): @form itself, and then with each other way to count rows
 *   and columns, or with a list for the answer
 */
GArray *
tromino_list_readings (const TrominoProblem *problem, const TrominoForm *form)
{
  GArray *readings = g_array_new (FALSE, FALSE, sizeof (TrominoForm));

  for (int choice = 0; choice < (problem->has_coordinates ? 8 : 1); choice++) {
    TrominoForm reading = *form;

    reading.from_one = (choice & 1) != 0;
    reading.pattern = choice & 2 ? swap_coordinates (problem, reading.pattern) : reading.pattern;
    reading.from_bottom = (choice & 4) != 0;
    g_array_append_val (readings, reading);

    reading.is_list = problem->list_size > 0;
    if (reading.is_list)
      g_array_append_val (readings, reading);
  }

  return readings;
}

/**
 * tromino_form_close_with:
 *
 * Returns: @self with a last case that has @number in every field
 */
TrominoForm
tromino_form_close_with (const TrominoForm *self, const char *number)
{
  g_autofree char *filled = tromino_text_replace (self->pattern, "\\{\\w+\\}", number);
  g_autoptr (GString) closing = g_string_new (filled);
  TrominoForm closed = *self;

  g_string_replace (closing, "\\n", "\n", 0);
  closed.closing = g_intern_string (g_string_append_c (closing, '\n')->str);
  return closed;
}
