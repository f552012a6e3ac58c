page-title = Hence: sudoku with proofs
# Under the page's name on the first screen, so keep it short.
tagline = Sudoku with proofs
needs-script = Hence needs JavaScript: the solver runs on your device.
tools = Tools
pause = Pause
new-game = New game
details = Details
part-not-loaded = That part of Hence could not be downloaded. Check your connection, then reload the page.

## The first screen, and tips. These have little room.

welcome-title = Try this, or bring your own
welcome-text = Tap a square, then a digit. If you are stuck, Hint shows where to look, and why.
tip-hint = Stuck? Hint shows where to look, and why.
tip-mark = Candidates are the digits that a square could still hold.
tip-note = Notes are small digits in the corners, for whatever you want to remember.
tip-colour = Colour whole squares, or single candidates to follow a chain.
fill-all = Fill in all candidates
holding-digit = You are holding { $digit }. Tap squares to use it, or its key to let go.
holding-colour = You are holding a colour. Tap squares to use it, or its key to let go.
holding-eraser = You are holding the eraser. Tap squares to use it, or its key to let go.

## Saving. The first four stand under the page's name, so keep them very short.

saved = Saved
saving = Saving…
not-saved = Not saved
update = Update
update-ready = A new version is ready. Press Update, at the top, when it suits you.
storage-full = Storage is full, so your moves are not being saved.
storage-blocked = This browser is not letting Hence save.
unreadable-found = Some saved data could not be read. It is kept, and goes into your backups.
storage-unread = Your saved games could not be read just now. Nothing has been changed: try again, or reload the page.
copy-made = Two tabs played on from the same game, so it is now two games. Both are in Games.
saved-as-copy = This game has moved on in another tab, so yours is now a copy. Both are in Games.

## A puzzle that has a game already.

earlier-begun = You had begun this puzzle, so here is your game.
earlier-afresh = Start afresh
earlier-solved = You have solved this puzzle already.
earlier-again = Play it again
earlier-kept = This is the grid as you brought it. You have an earlier game of it too.
earlier-open = Open it

## The names of games that have no title. $when is a date.

title-sample = Sample puzzle
title-generated = { $level } no. { $seed }
title-daily = Daily, { DATETIME($when, day: "numeric", month: "long", year: "numeric") }
title-typed = Typed in, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-pasted = Pasted, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-picture = From a picture, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-shared = From a link, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-unknown = Puzzle of { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }

## Levels, and what each needs.

level-easy = Easy
level-easy-needs = Hidden singles
level-medium = Medium
level-medium-needs = All singles
level-hard = Hard
level-hard-needs = Locked candidates
level-tough = Tough
level-tough-needs = Pairs, triples or fish
level-tricky = Tricky
level-tricky-needs = Wings or uniqueness
level-severe = Severe
level-severe-needs = Strong links
level-fiendish = Fiendish
level-fiendish-needs = Chains
level-diabolical = Diabolical
level-diabolical-needs = Long or grouped chains
level-nightmare = Nightmare
level-nightmare-needs = Forcing
level-monster = Monster
level-monster-needs = Chains within chains
level-expert = Expert
level-evil = Evil
level-extreme = Extreme

## The rating.

rating-line = { $level } · hardest step { NUMBER($explainer, minimumFractionDigits: 1) } out of 12
rating-line-at-least = { $level } · hardest step at least { NUMBER($explainer, minimumFractionDigits: 1) } out of 12
chart-help = Each bar is a step of the solution. Press one to see it.

## The finish.

finish-timed = { $hints ->
        [0] { $title }: finished in { $time } with no hints.
        [one] { $title }: finished in { $time } with { $hints } hint.
       *[other] { $title }: finished in { $time } with { $hints } hints.
    }
finish-untimed = { $hints ->
        [0] { $title }: finished with no hints.
        [one] { $title }: finished with { $hints } hint.
       *[other] { $title }: finished with { $hints } hints.
    }
finish-best = That is your best time at the level { $level }.
finish-best-is = Your best at the level { $level } is { $time }.
# Followed by links to the lessons of techniques.
finish-helped = You had help with:
finish-next = Next in the list
finish-course = Continue the course
