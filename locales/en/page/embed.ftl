## The element, <hence-sudoku>, in other people's pages.

embed-loading = Loading the sudoku…
# The name of a progress bar.
embed-search = Search
embed-diagram = Sudoku diagram
embed-full-page = Open in Hence
embed-retry = Try again
embed-not-printed = This diagram had not loaded when the page was printed.
embed-play-tip = Pick a square, then a digit. Hint proves a step.
embed-storage-blocked = This page cannot save your moves.
embed-storage-full = Storage is full, so your moves are not saved.
embed-storage-damaged = The saved game could not be read. It has been set aside.

embed-previous-step = Previous step
embed-next-step = Next step
embed-step = Step { $step } of { $steps }
# While the later steps are still being found.
embed-step-so-far = Step { $step } of { $steps } so far
embed-solved = Solved
embed-solved-in = Solved in { $steps ->
        [one] one step
       *[other] { $steps } steps
    }.

## For the author of the page. The names of attributes (puzzle, page, technique) are never translated.

embed-bad-choice = The { $attribute } attribute is “{ $value }”. It can be: { $choices }.
embed-bad-page = The page attribute is “{ $value }”. It must be the web address of Hence.
embed-no-puzzle = There is no puzzle. Put one in the puzzle attribute or inside the element.
embed-many-puzzles = The text holds { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    }, and an element shows one.
# $cause is a whole sentence.
embed-unreadable = This puzzle cannot be shown. { $cause }
embed-mistake = This position holds a mistake, so nothing can be proved from it.
embed-no-solution = This puzzle has no solution.
embed-many-solutions = This puzzle has more than one solution. A given is probably missing.
embed-already-solved = This puzzle is already solved.
embed-stuck = Hence has found no step from this position.
embed-no-such-step = The way from this position has no step of the technique “{ $value }”.
