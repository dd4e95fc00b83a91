app_sources += files(
  'tromino-print-window.c',
  'tromino-print.c',
)
app_sources += gnome.compile_resources('print-resources', 'print.gresource.xml',
  c_name: 'print',
)
