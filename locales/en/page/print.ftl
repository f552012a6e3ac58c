print-title = Title
print-level = Level
print-first = From number
print-count = Puzzles
print-per-page = To a page
print-paper = Paper
print-paper-a4 = A4
print-paper-letter = US Letter
print-marks = With candidates
print-work = With what I have written
print-key = With an answer key
print-codes = With QR codes that open each grid in Hence
print-local = The codes point at this computer, so a phone cannot follow them. Print from where Hence is hosted.
print-making = Made { $done } of { $count }…
print-pages = { $count ->
        [0] There is nothing to print.
        [one] { $count } page
       *[other] { $count } pages
    }
print-list-gone = The list to print is no longer on this device.

## On the paper. $name is a technique's.

print-default-title = Sudoku
print-number = No. { $number }
print-scan = Stuck? Scan for a hint.
print-answers = Answers
print-answers-to = { $title } (answers)
print-no-answer = This puzzle has no single solution.
print-drills-title = Drills: { $name }
print-drills-task = In each grid, find what this technique places or removes: { $name }.
