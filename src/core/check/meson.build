core_sources += files(
  'tromino-check-grid.c',
  'tromino-check-list.c',
  'tromino-check.c',
  'tromino-classic-mistakes.c',
  'tromino-diagnosis.c',
  'tromino-label-roles.c',
  'tromino-labeling.c',
  'tromino-regions.c',
  'tromino-report-text.c',
  'tromino-report.c',
  'tromino-reused-labels.c',
  'tromino-verdict.c',
)
