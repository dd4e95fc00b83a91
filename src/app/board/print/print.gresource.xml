<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tromino/Tromino">
    <file>tromino-print-window.ui</file>
  </gresource>
</gresources>
