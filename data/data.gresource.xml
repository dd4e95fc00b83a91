<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tromino/Tromino">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/tromino/Tromino/icons/scalable/actions">
    <file alias="tromino-board-symbolic.svg">icons/symbolic/tromino-board-symbolic.svg</file>
    <file alias="tromino-fill-bar-symbolic.svg">icons/symbolic/tromino-fill-bar-symbolic.svg</file>
    <file alias="tromino-partitions-symbolic.svg">icons/symbolic/tromino-partitions-symbolic.svg</file>
    <file alias="tromino-random-symbolic.svg">icons/symbolic/tromino-random-symbolic.svg</file>
    <file alias="tromino-special-symbolic.svg">icons/symbolic/tromino-special-symbolic.svg</file>
  </gresource>
  <!-- Also here, for a prefix in which the icon theme does not look. -->
  <gresource prefix="/org/tromino/Tromino/icons/scalable/apps">
    <file alias="org.tromino.Tromino.svg">icons/org.tromino.Tromino.svg</file>
  </gresource>
  <!-- From icons/render. -->
  <gresource prefix="/org/tromino/Tromino/icons/16x16/actions">
    <file alias="tromino-board-symbolic.symbolic.png">icons/rendered/tromino-board-symbolic.symbolic.png</file>
    <file alias="tromino-fill-bar-symbolic.symbolic.png">icons/rendered/tromino-fill-bar-symbolic.symbolic.png</file>
    <file alias="tromino-partitions-symbolic.symbolic.png">icons/rendered/tromino-partitions-symbolic.symbolic.png</file>
    <file alias="tromino-random-symbolic.symbolic.png">icons/rendered/tromino-random-symbolic.symbolic.png</file>
    <file alias="tromino-special-symbolic.symbolic.png">icons/rendered/tromino-special-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/org/tromino/Tromino/icons/48x48/apps">
    <file alias="org.tromino.Tromino.png">icons/rendered/org.tromino.Tromino.png</file>
  </gresource>
</gresources>
