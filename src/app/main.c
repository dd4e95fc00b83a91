#include <signal.h>

#include "app/tromino-application.h"
#include "core/tromino-i18n.h"

int
main (int argc, char **argv)
{
  g_autoptr (TrominoApplication) application = NULL;

  tromino_i18n_init ();

  /* A limit on the size of files is a failed export, not the end of the program. */
  signal (SIGXFSZ, SIG_IGN);

  application = tromino_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
