editor-title = Type in a puzzle
editor-givens = { $count ->
        [one] { $count } given
       *[other] { $count } givens
    }
editor-tool-given = Givens
editor-tool-own = My digits
editor-tool-mark = My marks
# The key for an empty square. Keep it very short.
editor-blank = Blank
editor-help-given = Type each row, with ␣ for a blank.
editor-help-correct = Tap a square, then the right digit.
editor-help-own = Tap a square, then the digit that you wrote.
editor-help-mark = Tap a square, then the marks that you wrote.
# Three short buttons in one row: move the chosen square and all after it on by one, or back by one; empty the grid.
editor-insert = Shift →
editor-remove = ← Shift
editor-clear = Clear
editor-marks-reset = The candidates were worked out for the old grid, so they have been reset.
editor-at-end = All 81 squares are typed. Tap one to change it.
editor-no-room = There is no room: the last square would be pushed off the grid.
editor-play = Play
editor-correct = Correct it
editor-anyway = Play anyway
