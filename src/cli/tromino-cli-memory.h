#pragma once

void tromino_cli_exit_when_out_of_memory (void);
