app_sources += files(
  'tromino-compat.c',
  'tromino-diagram-view.c',
  'tromino-number-field.c',
  'tromino-page.c',
  'tromino-pending-copy.c',
  'tromino-saving.c',
  'tromino-settings.c',
  'tromino-shell.c',
  'tromino-split-view.c',
  'tromino-switch-row.c',
  'tromino-widgets.c',
  'tromino-worker-bar.c',
  'tromino-worker.c',
)
app_sources += gnome.compile_resources('common-resources', 'common.gresource.xml',
  c_name: 'common',
)
