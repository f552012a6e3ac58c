proof-where = Where to look
# The hint button, when the next press names the technique.
proof-name-it = Name it
proof-show-why = Show why
proof-lesson = Lesson
proof-argument = The argument
proof-grids = Grids of this proof
proof-previous = Previous move
proof-next = Next move
# Between those two buttons, while every move is drawn.
proof-all = All
# These three say in one short line what a step does, while its conclusion is out of sight.
proof-result-place = Places { $digit } in { $square }
proof-result-remove = Removes { $digits } from { $squares }
proof-result-count = { $count ->
        [one] Removes { $count } candidate
       *[other] Removes { $count } candidates
    }
proof-why = Why?
proof-open-inner = Open the proof of move { $move }
proof-outer = Back to the outer proof
# $premise is a whole sentence.
proof-premise = Still in force: { $premise }
proof-too-long = This proof has { $size } parts: too many to follow by hand, though each can be checked.
# Unfolds the proof in the notation of sudoku forums.
proof-eureka = In Eureka notation
proof-use-trial = Use Trial & Error instead

## A hint without candidates is a run of steps, of which the last places a digit.

# $names lists the techniques of the steps, in order. $count is two or more.
proof-run-summary =
    { $count ->
        [2] Two steps lead to a digit: { $names }.
        [3] Three steps lead to a digit: { $names }.
        [4] Four steps lead to a digit: { $names }.
       *[other] { $count } steps lead to a digit: { $names }.
    }
# A heading over the sentences that account for the few candidates on show.
proof-grounds = Where these marks come from
proof-part = Step { $step } of { $steps }
# The hint button, when the next press shows the next step.
proof-next-part = Next step
proof-previous-part = Previous step
# Over the offer to write all the candidates in.
proof-run-too-long = The next digit needs many candidates
proof-run-anyway = Show it without them
