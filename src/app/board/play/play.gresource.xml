<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tromino/Tromino">
    <file>tromino-play-bar.ui</file>
    <file>tromino-play-mode.ui</file>
  </gresource>
  <gresource prefix="/org/tromino/Tromino/icons/scalable/actions">
    <file alias="tromino-held-0-symbolic.svg">icons/tromino-held-0-symbolic.svg</file>
    <file alias="tromino-held-1-symbolic.svg">icons/tromino-held-1-symbolic.svg</file>
    <file alias="tromino-held-2-symbolic.svg">icons/tromino-held-2-symbolic.svg</file>
    <file alias="tromino-held-3-symbolic.svg">icons/tromino-held-3-symbolic.svg</file>
  </gresource>
</gresources>
