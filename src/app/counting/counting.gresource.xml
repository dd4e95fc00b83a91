<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tromino/Tromino">
    <file>tromino-answer-view.ui</file>
    <file>tromino-counting-page.ui</file>
    <file>tromino-listing-pane.ui</file>
  </gresource>
</gresources>
