<?xml version="1.0" encoding="UTF-8"?>
<!-- One bundle for all that the window needs: at the start, the icon theme searches each that there is. -->
<gresources>
  <gresource prefix="/org/tromino/Tromino">
    <file>style.css</file>
    <file>tromino-check-mode.ui</file>
    <file>tromino-findings.ui</file>
    <file>tromino-verdict-bar.ui</file>
    <file>tromino-draw-bar.ui</file>
    <file>tromino-map-view.ui</file>
    <file>tromino-play-bar.ui</file>
    <file>tromino-play-mode.ui</file>
    <file>tromino-print-window.ui</file>
    <file>tromino-steps-mode.ui</file>
    <file>tromino-board-fields.ui</file>
    <file>tromino-board-menus.ui</file>
    <file>tromino-board-page.ui</file>
    <file>tromino-export-options.ui</file>
    <file>tromino-status-bar.ui</file>
    <file>tromino-tile-mode.ui</file>
    <file>tromino-typed-fields.ui</file>
    <file>tromino-feedback-overlay.ui</file>
    <file>tromino-number-field.ui</file>
    <file>tromino-statement.ui</file>
    <file>tromino-worker-bar.ui</file>
    <file>tromino-answer-view.ui</file>
    <file>tromino-counting-page.ui</file>
    <file>tromino-listing-pane.ui</file>
    <file>tromino-fill-bar-page.ui</file>
    <file>tromino-class-view.ui</file>
    <file>tromino-exam-form.ui</file>
    <file>tromino-result-view.ui</file>
    <file>tromino-test-window.ui</file>
    <file>tromino-playback-bar.ui</file>
    <file>tromino-partitions-page.ui</file>
    <file>tromino-fullscreen-exit.ui</file>
    <file>tromino-menus.ui</file>
    <file>tromino-window.ui</file>
  </gresource>
  <gresource prefix="/org/tromino/Tromino/icons/scalable/actions">
    <file alias="tromino-held-0-symbolic.svg">board/play/icons/tromino-held-0-symbolic.svg</file>
    <file alias="tromino-held-1-symbolic.svg">board/play/icons/tromino-held-1-symbolic.svg</file>
    <file alias="tromino-held-2-symbolic.svg">board/play/icons/tromino-held-2-symbolic.svg</file>
    <file alias="tromino-held-3-symbolic.svg">board/play/icons/tromino-held-3-symbolic.svg</file>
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
  <!-- From data/icons/render. -->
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
