## The keypad and the buttons under it. These have little room.

keypad = Keypad
tool-digit = Digit
tool-mark = Candidate
tool-note = Note
tool-colour = Colour
tool-draw = Draw
key-digit = { $digit }, { $left } left
key-erase = Erase
colour-target = What to colour
colour-on-squares = Squares
colour-on-touched = Tapped candidate
colour-on-candidate = Candidate { $digit }
undo = Undo
redo = Redo
share = Share
hint = Hint
apply = Apply
messages = Messages
# How one whole sentence follows another.
two-sentences = { $first } { $second }
# How a screen reader's phrases follow each other: "r1c3, given 5".
two-phrases = { $first }, { $second }

## While a search runs.

working-loading = Loading…
working-hint = Looking for the simplest step…
working-trial = Trying digits…
working-step = Opening the proof…
working-checking = Checking…

## The states of a game.

paused-title = Paused
paused-text = The grid is hidden and the clock has stopped.
resume = Resume
solved-title = Solved
review-title = Looking back
review-text = This is move { $move } of { $moves } in a finished game. Undo and Redo step through it.
review-play-on = Play on from here
review-to-finish = To the finish
full-title = Full, but not solved
full-text = A digit is repeated in a row, column or box. Hint finds the wrong one.

## Hints.

marks-offer-title = This step needs candidates
marks-offer-none = They are the small digits that each square could still hold. Hence can write them in and keep them up to date.
marks-offer-own = Hence can write them all afresh. Or, if each square that you marked lists every digit it could still hold, it can work from yours.
marks-offer-trust = Use my marks
marks-offer-fill = Write them in
nothing-left-title = Nothing is left to find
nothing-left-text = The puzzle is solved.
stuck-title = No step found
stuck-text = None of the techniques that are switched on applies here. Trial & Error can still give you one square.
stuck-many = What is left depends on which of the solutions you mean. Trial & Error picks one.
trial = Trial & Error
# Items of a list of conclusions.
outcome-is = { $square } is { $digit }
outcome-is-not = { $square } is not { $digit }

## Under a forcing proof: the same argument, told the other way.

form-cases = Show it by cases
form-contradiction = Show it as a contradiction

## Several steps, shown one at a time.

run-previous = Previous step
run-next = Next step
run-place = Step { $step } of { $steps }
run-continue = Continue
run-apply-all = Apply all

## Mistakes. $kind is "digit" for a wrong digit, or "mark" for a true candidate that was struck out.

mistake-title = { $count ->
        [1] { $kind ->
            [digit] A wrong digit
           *[mark] A wrong mark
        }
       *[other] { $count } mistakes
    }
mistake-digit = The { $digit } in { $square } is wrong.
mistake-digits = The digits in { $squares } are wrong.
mistake-struck = The true digit has been struck from the candidates of { $squares }.
mistake-go-back = { $count ->
        [one] Go back { $count } move
       *[other] Go back { $count } moves
    }
mistake-why = Why?
mistake-mend = { $count ->
        [1] { $kind ->
            [digit] Take it out
           *[mark] Put it back
        }
       *[other] Mend them
    }

## Broken puzzles.

few-givens-title = Too few givens
few-givens-text = No puzzle with fewer than { $fewest } givens has just one solution, and this has { $count }.
many-solutions-title = More than one solution
many-solutions-text = A given is probably missing. The solutions differ in the shaded squares.
clash-title = Givens clash
clash-text = A digit is repeated in { $squares }.
no-solution-title = No solution
no-solution-text = A given is probably mistyped.
# A change that leaves one solution. $instead lists digits, and perhaps mend-blank: "4, 7 or blank".
mend-given = Should { $square } be { $instead }?
mend-blank = blank
mend-none = No single change mends it, so compare the givens with their source.
dead-end-title = No solution from here
dead-end-text = The puzzle has several solutions, but none fits all of your moves together.
correct-puzzle = Correct the puzzle
go-on-anyway = Go on anyway

## For screen readers.

said-solved = Solved.
said-resumed = The game goes on.
said-undone = Undid move { $move }.
said-redone = Redid move { $move }.
said-tool = Tool: { $tool }.
said-given = { $square } is a given, and cannot be changed.
said-changed = { $count ->
        [one] Changed { $count } square.
       *[other] Changed { $count } squares.
    }
said-applied = Applied: { $outcome }.
said-mended = Mended.
said-went-back = { $count ->
        [one] Went back { $count } move.
       *[other] Went back { $count } moves.
    }
