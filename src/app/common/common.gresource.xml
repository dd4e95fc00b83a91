<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tromino/Tromino">
    <file>tromino-number-field.ui</file>
    <file>tromino-feedback-overlay.ui</file>
    <file>tromino-worker-bar.ui</file>
  </gresource>
</gresources>
