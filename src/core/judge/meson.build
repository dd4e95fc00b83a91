core_sources += files(
  'tromino-exam.c',
  'tromino-form-probe.c',
  'tromino-java.c',
  'tromino-judge.c',
  'tromino-outcome.c',
  'tromino-printed-count.c',
  'tromino-process.c',
  'tromino-program.c',
  'tromino-result-text.c',
  'tromino-scratch.c',
  'tromino-supervisor.c',
)
