<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tromino/Tromino">
    <file>tromino-board-fields.ui</file>
    <file>tromino-board-page.ui</file>
    <file>tromino-export-options.ui</file>
    <file>tromino-look-fields.ui</file>
    <file>tromino-status-bar.ui</file>
    <file>tromino-tile-mode.ui</file>
  </gresource>
</gresources>
