app_sources += files(
  'tromino-class-view.c',
  'tromino-exam-form.c',
  'tromino-result-view.c',
  'tromino-test-actions.c',
  'tromino-test-window.c',
)
