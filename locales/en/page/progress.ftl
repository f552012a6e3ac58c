## Each stands under a large number, $count.

total-solved = { $count ->
        [one] puzzle solved
       *[other] puzzles solved
    }
total-unaided = with no hint
total-streak = { $count ->
        [one] daily in a row
       *[other] dailies in a row
    }

progress-times = Times
times-level = Level
times-solved = Solved
times-best = Best
times-usual = Usual
times-note = A best time needs a whole puzzle, met for the first time, with no hint.

progress-dailies = Daily puzzles
month = { DATETIME($when, month: "long", year: "numeric") }
month-before = The month before
month-after = The month after
day-open = { DATETIME($when, day: "numeric", month: "long") }: not played
day-begun = { DATETIME($when, day: "numeric", month: "long") }: begun
day-solved = { DATETIME($when, day: "numeric", month: "long") }: solved

progress-techniques = Techniques
standing-met = Met
standing-learnt = Learnt
standing-due = To review
standing-drills = { $solved ->
        [one] { $solved } drill, { $unaided } with no hint
       *[other] { $solved } drills, { $unaided } with no hint
    }
standing-hints = { $hints ->
        [one] { $hints } hint in games
       *[other] { $hints } hints in games
    }

progress-reset = Reset…
progress-reset-question = This clears your times, your drills and your place in the course, for good. Your games are kept.
progress-reset-yes = Reset my progress
