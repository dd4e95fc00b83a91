app_sources += files(
  'tromino-code-pane.c',
  'tromino-figure-view.c',
  'tromino-lesson-view.c',
  'tromino-playback-bar.c',
)
app_sources += gnome.compile_resources('lessons-resources', 'lessons.gresource.xml',
  c_name: 'lessons',
)
