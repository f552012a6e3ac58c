## The keys of the Draw tool. Each stands under a picture, in the width of about nine letters.

draw-key-strong = Strong
draw-key-weak = Weak
draw-key-group = Group
draw-key-set = Outline
draw-key-ring = Ring
draw-key-label = Label
draw-key-aids = Highlight
# Opens a field for a chain in Eureka, the notation of sudoku forums.
draw-key-text = Eureka
draw-key-erase = Erase
draw-key-clear = Clear

## How to draw. In a strong link at least one end is true, and in a weak link at most one.

draw-help-link = Tap one candidate after another to link them. Strong and weak links take turns, and each is checked. Drag to make a group.
draw-help-group = Tap the other squares of the group, then press Group again.
draw-help-set = Tap or drag over the squares to outline. Press Outline again to start another set.
draw-help-ring = Tap a candidate to ring it.
draw-help-label = Tap a square to label it.
draw-help-erase = Tap a candidate to take off its links, or a square to take off what is drawn there.
# The letters are keys, and stay as they are.
draw-help-keys = Keys: arrows move, a digit picks a candidate, and Shift with it adds to a group. S and W choose the next link, Enter ends the line, and H presses the main button.
draw-from-strong = From the { $digit } in { $squares }, choose the other end of a strong link.
draw-from-weak = From the { $digit } in { $squares }, choose the other end of a weak link.
draw-no-mark = { $square } has no candidate { $digit }.

## The check of a drawn chain.

draw-failing = { $count ->
        [1] A link does not hold
       *[other] { $count } links do not hold
    }
# A link from the candidate $digit in $squares to the candidate $other in $others.
draw-link = From { $digit } in { $squares } to { $other } in { $others }
# $outcome is a list such as "r1c2 is not 5 and r3c4 is not 5".
draw-result = So { $outcome }.
draw-explain = Explain
draw-copy = Copy as Eureka
draw-copied = The chain is copied.
draw-changed = The drawing has changed.
draw-cleared = The drawing is cleared.

label-title = Label for { $square }
label-help = Up to { $most } characters. Leave it empty to take the label off.

## A chain as text.

chain-help = Type or paste a chain in Eureka notation. Hence draws it on the grid and checks each link.
chain-field = The chain
chain-draw = Draw and check
chain-not-here = That looks like a chain. It can be checked only on a puzzle that is being played.

## Highlighting.

aids-help = Press the digits that you want to see.
aids-help-no-marks = Press the digits that you want to see. With the candidates filled in, pairs and strong links can be shown too.
aids-pairs = Two candidates
aids-links = Strong links

## What if. The sentences of each case are the engine's, in cases.ftl.

what-if-choose = This is a scratch copy. Choose a square to start from: one with two candidates is best.
what-if-square = Follow each candidate of { $square } on a grid of its own, or press a digit to start from that one.
what-if-candidate = Suppose that { $square } is { $digit }, or is not. Or follow each { $digit } in its row, column or box.
what-if-each-candidate = Follow each candidate
what-if-suppose = Suppose it is { $digit }
what-if-suppose-not = Not { $digit }
what-if-row = Row
what-if-column = Column
what-if-box = Box
# The button of one case. $option is a digit or a square.
what-if-tab = If { $option }
# For screen readers. $title is the text of that button.
what-if-broken-case = { $title }: impossible
what-if-suggest = Show a move
# Plays singles in one case until none is left, or the case breaks.
what-if-play-out = Show all moves
what-if-next-case = Next case
what-if-make-step = Make it a step
what-if-adopt = Enter the { $digit }
what-if-restart = Start over
