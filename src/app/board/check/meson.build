app_sources += files(
  'tromino-check-mode.c',
  'tromino-fault-list.c',
  'tromino-grid-import.c',
  'tromino-intake.c',
)
app_sources += gnome.compile_resources('check-resources', 'check.gresource.xml',
  c_name: 'check',
)
