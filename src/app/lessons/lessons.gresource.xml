<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tromino/Tromino">
    <file>tromino-code-pane.ui</file>
    <file>tromino-lesson-view.ui</file>
    <file>tromino-playback-bar.ui</file>
  </gresource>
</gresources>
