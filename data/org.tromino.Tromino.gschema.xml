<?xml version="1.0" encoding="UTF-8"?>
<!-- What a release has stored must open in every later one: add keys, never change them. -->
<schemalist>
  <schema id="org.tromino.Tromino" path="/org/tromino/Tromino/">
    <key name="window-size" type="(ii)">
      <default>(1020, 740)</default>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
    </key>
    <key name="tab" type="s">
      <default>"board"</default>
    </key>
    <!-- k, then the special square's row and column from 0. -->
    <key name="board" type="(iii)">
      <default>(3, 2, 5)</default>
    </key>
    <!-- Rows, columns, whether there is a special square, and its row and column. -->
    <key name="rectangle" type="(iibii)">
      <default>(7, 7, true, 2, 3)</default>
    </key>
    <!-- The drawn board, as the text of a shape; empty until there is one. -->
    <key name="drawing" type="s">
      <default>""</default>
    </key>
    <!-- Which of these boards is on view. -->
    <key name="board-kind" type="s">
      <default>"power"</default>
    </key>
    <key name="board-mode" type="s">
      <default>"tile"</default>
    </key>
    <!-- Whether the fields for k and the special square show even where clicks can set them. -->
    <key name="special-fields" type="b">
      <default>false</default>
    </key>
    <key name="colors" type="s">
      <choices>
        <choice value="three"/>
        <choice value="shape"/>
        <choice value="depth"/>
        <choice value="order"/>
        <choice value="mono"/>
      </choices>
      <default>"three"</default>
    </key>
    <key name="numbers" type="b">
      <default>true</default>
    </key>
    <key name="coordinates" type="b">
      <default>false</default>
    </key>
    <key name="count-from-one" type="b">
      <default>false</default>
    </key>
    <!-- The style of copied and saved numbers. -->
    <key name="text-style" type="s">
      <default>"plain"</default>
    </key>
    <!-- The extension that the save dialog suggests. -->
    <key name="export-format" type="s">
      <default>"png"</default>
    </key>
    <!-- 0 picks a size that suits the board. -->
    <key name="export-square-size" type="i">
      <range min="0" max="65536"/>
      <default>0</default>
    </key>
    <key name="export-transparent" type="b">
      <default>false</default>
    </key>
    <key name="export-visible-part" type="b">
      <default>false</default>
    </key>
    <!-- A catalog's name, such as "zh_CN", or "en". Empty follows the desktop. -->
    <key name="language" type="s">
      <default>""</default>
    </key>
    <!-- The step on view, then the last one there is, by which another recursion is told apart. -->
    <key name="step" type="(tt)">
      <default>(0, 0)</default>
    </key>
    <!-- Tiles, levels, lines or the induction. -->
    <key name="step-unit" type="u">
      <range min="0" max="3"/>
      <default>0</default>
    </key>
    <key name="step-code" type="b">
      <default>false</default>
    </key>
    <key name="lesson-questions" type="b">
      <default>false</default>
    </key>
    <!-- Beside the picture of a slide: the code, the tree, the call stack or nothing. -->
    <key name="lesson-panel" type="u">
      <range min="0" max="3"/>
      <default>0</default>
    </key>
    <!-- These two are only read, and become lesson-panel. The first has code, tree or stack. -->
    <key name="step-panes" type="as">
      <default>['code', 'stack']</default>
    </key>
    <key name="lesson-code" type="b">
      <default>false</default>
    </key>
    <!-- C, Python or Java. -->
    <key name="code-language" type="u">
      <range min="0" max="2"/>
      <default>0</default>
    </key>
    <!-- Only read, to carry an earlier release's choice over to step-unit. -->
    <key name="step-by-levels" type="b">
      <default>false</default>
    </key>
    <key name="step-follow" type="b">
      <default>true</default>
    </key>
    <key name="step-caption" type="b">
      <default>true</default>
    </key>
    <!-- Steps per second. -->
    <key name="step-speed" type="d">
      <range min="0.25" max="64"/>
      <default>1</default>
    </key>
    <!-- The puzzle's history, with the version of its format; see docs/puzzle.md. -->
    <key name="puzzle" type="(uv)">
      <default>(0, &lt;0&gt;)</default>
    </key>
    <!-- The board that Play last took from the other modes, as the text of a shape. -->
    <key name="puzzle-source" type="s">
      <default>""</default>
    </key>
    <!-- The level and the seed of the last puzzle that was made. -->
    <key name="puzzle-made" type="(su)">
      <default>("easy", 0)</default>
    </key>
    <key name="puzzle-count" type="b">
      <default>true</default>
    </key>
    <!-- Whether Play says after every move, unasked, if the board can be finished. -->
    <key name="puzzle-tells" type="b">
      <default>false</default>
    </key>
    <!-- For the maps of 5 × 5 and 7 × 7, a bit for each special square that is settled. -->
    <key name="puzzle-maps" type="(tt)">
      <default>(0, 0)</default>
    </key>
    <!-- A TrominoCountKind. 4 and 5 are only read, and turn on partitions-distinct or -odd. -->
    <key name="partitions-rule" type="u">
      <range min="0" max="5"/>
      <default>0</default>
    </key>
    <!-- n, m and the modulus in plain digits; the modulus may be empty. -->
    <key name="partitions-inputs" type="(sss)">
      <default>("6", "3", "")</default>
    </key>
    <!-- The least and the largest part, and the least and the largest number of parts. -->
    <key name="partitions-limits" type="(ssss)">
      <default>('', '', '', '')</default>
    </key>
    <key name="partitions-distinct" type="b">
      <default>false</default>
    </key>
    <key name="partitions-odd" type="b">
      <default>false</default>
    </key>
    <key name="partitions-view" type="s">
      <choices>
        <choice value="list"/>
        <choice value="detail"/>
        <choice value="plot"/>
        <choice value="lesson"/>
      </choices>
      <default>"list"</default>
    </key>
    <!-- n, k and the modulus, in the same way. -->
    <key name="fill-bar-inputs" type="(sss)">
      <default>("5", "3", "")</default>
    </key>
    <key name="fill-bar-view" type="s">
      <choices>
        <choice value="list"/>
        <choice value="detail"/>
        <choice value="plot"/>
        <choice value="lesson"/>
      </choices>
      <default>"list"</default>
    </key>
    <!-- For each problem, the settings with which programs were last tested. -->
    <key name="exams" type="a{sv}">
      <default>{}</default>
    </key>
  </schema>
</schemalist>
