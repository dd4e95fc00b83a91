<?xml version="1.0" encoding="UTF-8"?>
<!-- One bundle for all the templates: at the start, the icon theme searches each that there is. -->
<gresources>
  <gresource prefix="/org/tromino/Tromino">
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
    <file>tromino-board-page.ui</file>
    <file>tromino-export-options.ui</file>
    <file>tromino-rectangle-fields.ui</file>
    <file>tromino-status-bar.ui</file>
    <file>tromino-tile-mode.ui</file>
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
    <file>tromino-window.ui</file>
  </gresource>
  <gresource prefix="/org/tromino/Tromino/icons/scalable/actions">
    <file alias="tromino-held-0-symbolic.svg">board/play/icons/tromino-held-0-symbolic.svg</file>
    <file alias="tromino-held-1-symbolic.svg">board/play/icons/tromino-held-1-symbolic.svg</file>
    <file alias="tromino-held-2-symbolic.svg">board/play/icons/tromino-held-2-symbolic.svg</file>
    <file alias="tromino-held-3-symbolic.svg">board/play/icons/tromino-held-3-symbolic.svg</file>
  </gresource>
</gresources>
