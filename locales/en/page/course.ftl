### The course's screens. The lessons themselves are in lessons.ftl. $lesson is a lesson's title.

course-title = Course
course-progress = { $done } of { $total } lessons done
course-start = Start: { $lesson }
course-continue = Continue: { $lesson }
course-finished = You have finished the course. The reference has the rarer techniques.
course-chapter = { $number }. { $title }
course-chapter-progress = { $done } of { $total }
course-chapter-skipped = Skipped
course-reference = Reference
course-reference-note = Rarer techniques, each with an example and drills
course-done = Done
course-drills-solved = { $solved ->
        [one] { $solved } drill solved, { $unaided } with no help
       *[other] { $solved } drills solved, { $unaided } with no help
    }

chapter-first-steps = First steps
chapter-locked = Locked candidates
chapter-subsets = Pairs and triples
chapter-strong-links = Strong links
chapter-wings = Wings
chapter-uniqueness = Uniqueness
chapter-fish = Fish and colours
chapter-chains = Chains
chapter-forcing = Forcing

## A lesson, and its four parts.

course-why = Why it works
course-how = How to look for it
# Heads a lesson whose title is not its technique's name.
course-hint-name = Hints name this lesson's technique “{ $technique }”.
# Under the figures of the first chapter. $square is a name such as r2c5, and $row is a number or a letter.
course-square-names = { $square } is the square in row { $row }, column { $column }. Boxes are numbered 1 to 9, in reading order.
course-practise = Practise
course-example = Worked example
course-near-miss = Near miss
course-drills = Drills
course-drills-count = { $done } of { $total } solved
course-puzzle = Whole puzzle
course-print = Print drills
course-go-example = See it step by step
course-go-near-miss = Try a near miss
course-go-drills = Start the drills
course-go-puzzle = Play a whole puzzle
course-go-next = Next lesson
course-all = All lessons
# The name of a game that a lesson set.
course-puzzle-title = Practice: { $lesson }
course-leave = Leave
course-lesson = Lesson
course-working = Finding a position…

course-frame = { $lesson }, { $number } of { $total }
course-frame-next = Next
course-frame-back = Back

## A near miss. The questions follow a sentence such as "This seems to remove the 5 from r1c2."

near-miss-ask-square = It is wrong. Choose the square that spoils it.
near-miss-ask-place = It is too soon. Choose another square of the outlined house where that digit fits.
near-miss-ask-digit = It is wrong. Which other digit fits there?
near-miss-not-square = Not { $square }. Look for a candidate that the pattern leaves out.
near-miss-not-place = Not { $square }. Where else in the outlined house could the digit go?
near-miss-not-digit = Not { $digit }. Look along the square's row, column and box.
near-miss-show = Show me
near-miss-found = Well spotted
near-miss-shown = Here it is
near-miss-another = Another

## Drills. $technique is a technique's name.

# These titles share one line of a phone with three short links.
drill-title = Drill { $number } of { $total }
drill-title-more = Drill
drill-title-test = Question { $number }
drill-task-place = { $technique }: find one, and enter the digit that it places.
drill-task-full-house = Find a house with one open square, and enter its digit.
drill-task-hidden-single = Find a digit with only one place in a house, and enter it.
drill-task-remove = { $technique }: find one, and strike out what it removes.
# For a lesson's first drill. The brackets say what to press.
drill-task-remove-how = { $technique }: strike out what it removes (square, then digit).
drill-check = Check
drill-skip = Skip
drill-next = Next drill
drill-show-why = Show why
drill-try-again = Try again
drill-right = Right
drill-wrong = Not quite
drill-partial = Nearly
drill-partial-text = That is right so far, but the same pattern gives more.
drill-lesson-done = That completes the lesson. Now find it in a whole puzzle, or move on.

# $square is a square's name, such as r1c2.
drill-task-marks = Mark every candidate of { $square }, the shaded square.
drill-marks-extra = { $square } cannot be { $digit }, because it sees the { $digit } in { $other }.
drill-marks-missing = { $count ->
        [one] One more digit fits there.
       *[other] { $count } more digits fit there.
    }
drill-marks-hint = The shaded squares rule out every digit but { $digits }.
drill-task-link = Find a strong link on the { $digit }: choose its two squares.
drill-link-two = Choose two squares that both have a candidate { $digit }.
drill-link-apart = These squares share no house, so they are not linked at all.
drill-link-weak = That link is only weak: the { $digit } has other places in each house that they share.
drill-link-hint = Count the places for the { $digit } in the outlined house.

## Review, of techniques that needed help.

review-due = Review
# $lessons is a list of titles.
review-due-note = You had help with: { $lessons }
review-cleared = Solved with no help, so it leaves your review.
review-kept = Solve one with no help, and it leaves your review.
# Takes the technique off the review unsolved. It must not read as removing a candidate.
review-drop = Dismiss

## The placement test.

placement-title = Placement test
placement-note = Know some already? A few questions find where to start
placement-pass = I do not know
placement-next = Go on
placement-result = Your place to start is chapter { $number }: { $title }.
placement-result-note = Every lesson stays open, before that chapter and after it.

## Headings in the reference, one for each family of techniques that it has.

family-subsets = Pairs, triples and quads
family-fish = Fish
family-one-digit = One-digit patterns
family-wings = Wings
family-colouring = Colouring
family-uniqueness = Uniqueness
family-chains = Chains
family-cycles = Cycles
family-sets = Almost locked sets
family-exotic = Exotic patterns
family-forcing = Forcing
family-last-resort = Last resort
