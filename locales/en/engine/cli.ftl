### What the command line says around the engine's words.

# A technique's name, and then a sentence or its notation.
cli-step = { $title }. { $text }
cli-solved = Solved.
cli-stuck = Stuck: none of the chosen techniques applies.

## What is wrong with a puzzle. These follow a colon.

cli-many-solutions = the puzzle has more than one solution (--allow-many-solutions gives its sound steps)
# $text is one of the errors.
cli-at-line = line { $line }: { $text }
cli-nothing-fits = no solution fits all the digits and marks together
cli-mistakes = { LIST($list, "clauses") }
cli-wrong-digit = the { $digit } in { $cell } is wrong
cli-struck-candidate = the { $digit } in { $cell } should not be struck out

## What is wrong with a file, or worth knowing of a picture. These follow the file's name and a colon.

# $cause is the system's own words.
cli-unreadable =
    { $kind ->
        [missing] cannot be read: there is no such file
        [folder] cannot be read: this is a folder, not a file
        [forbidden] cannot be read: you have no permission to open it
       *[other] cannot be read: { $cause }
    }
# $type is a kind of file, such as GIF.
cli-picture-type = { $type } files cannot be read: save the picture as PNG, JPEG or WebP
cli-picture-damaged = the picture is damaged or cut short
cli-picture-too-large = the picture has more than { $limit } megapixels
cli-picture-no-grid = no sudoku grid was found in the picture
cli-picture-size = the picture shows a grid of { $size } by { $size }, and only 9 by 9 can be read
# $list is made of the next two messages.
cli-picture-unsure = unsure of { LIST($list, "commas") }
cli-picture-read-as = { $cell } (read as { $digit })
cli-picture-read-as-empty = { $cell } (read as empty)
cli-picture-givens-unknown = the givens cannot be told from played digits, so every digit counts as a given

## About the run. These follow "hence:". $cause is the system's own words, and $technique an id.

cli-keyboard = reading puzzles from the keyboard: end with Ctrl+D, or name a file
cli-unwritable = cannot write the output: { $cause }
cli-no-threads = cannot start the threads: { $cause }
cli-stopped = stopped by the fault above
cli-not-in-ladder = { $technique } is not in the ladder, so there is nothing to compare

## The progress bar. Its figures arrive as text, so a plural cannot be chosen by them.

cli-progress = { $percent }%, { $count } puzzles, { $time } left
cli-progress-open = { $count } puzzles in { $time }

## What `hence verify` has checked. A deduction is a placement or an elimination.

cli-verified = Puzzles: { $puzzles } sound, { $failed } failed
cli-verified-paths = On their paths: { $steps } steps, { $deductions } deductions
cli-verified-sample = Available at { $positions } sampled positions: { $steps } steps, { $deductions } deductions

## The titles of `hence study`'s tables. A stall is a position that no basic technique advances.

cli-table-summary = Summary
cli-table-families = Families used
cli-table-techniques = Techniques used
cli-table-follows = Which technique comes straight after which
cli-table-available = Available against used, at the moments when the step is not a single
cli-table-stalls = Stalls that forcing breaks, by the most moves in a case
cli-table-shapes = Chains against nets: the proofs used, and the smallest at each stall
cli-table-cases = Two cases against three: the proofs used, and the smallest at each stall
cli-table-squares = Mean squares at a stall
cli-table-changes = Changes to the ladder
cli-table-shifts = Uses that each change shifts
