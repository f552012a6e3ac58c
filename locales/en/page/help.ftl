help-rules = Fill the grid so that every row, column and box holds 1 to 9 once each. In a hint, r3c5 is the square in row 3, column 5.
help-private = Hence runs on your device. Your puzzles and photos are never sent anywhere, and after one visit it works offline.
help-article = An article with live proofs

## A table: what to do, and what it does. The letters M, H and P are keys.

# A heading.
help-touch = Touch or mouse
help-square-input = Tap a square, then a key
help-square-effect = Write in it. The same key again takes it out
help-key-input = Tap a key, then squares
help-key-effect = Write it in each. If a square is chosen, hold the key down
help-drag-input = Drag, or Shift and arrows
help-drag-effect = Choose several squares
help-double-input = Double-tap
help-double-effect = Enter a square’s last candidate
help-none-input = Tap beside the grid, or Esc
help-none-effect = Choose nothing
# A heading.
help-keyboard = Keyboard
help-arrows-input = Arrows, 1 to 9, Delete
help-arrows-effect = Move, write, erase
help-mark-input = Shift and a digit
help-mark-effect = Write a candidate
help-note-input = Ctrl or Alt and a digit
help-note-effect = Write a corner note
help-tool-input = M
help-tool-effect = Take the next tool
help-hint-input = H
help-hint-effect = Hint: where, what, why, then apply
help-proof-input = Comma and full stop
help-proof-effect = Play a proof back and forwards
help-undo-input = Ctrl+Z, Ctrl+Y
help-undo-effect = Undo, redo
help-copy-input = Ctrl+C, Ctrl+V
help-copy-effect = Copy the grid, open a puzzle
help-pause-input = P
help-pause-effect = Pause

## What a rating means.

rating-title = How hard is it?
rating-level = The level goes by the hardest step. Typical of this one: { $needs }.
rating-explainer = Hardest step { NUMBER($explainer, minimumFractionDigits: 1) }
rating-explainer-means = On the scale of Sudoku Explainer, which forums use. Singles rate up to 2.3, pairs about 3, chains from 6.5, and the hardest puzzles known almost 12.
rating-gave-up = The search was cut short, so it may be higher.
rating-effort = Effort { $score }
rating-effort-means = { $steps ->
        [one] The score of its { $steps } step. A harder step scores more.
       *[other] The scores of its { $steps } steps, added up. A harder step scores more.
    }
rating-chart = The chart
rating-chart-means = One bar for each step of Hence’s solution, from first to last. The tall ones are where you are likely to be stuck.
rating-hardest = Show the hardest step
