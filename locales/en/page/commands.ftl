## The entries of the menus. One with a "-note" has that under it.
## Photo, New and Menu stand under pictures at the top of a phone's screen, so keep those very short.

command-menu = Menu
command-new = New
command-back-to-game = Back to the game
command-course = Course
command-course-note = Lessons and drills
command-continue-course = Continue the course
command-learn = Learn
command-games = Games
command-progress = Progress
command-settings = Settings
command-help = Help

command-photo = Photo
command-photo-note = Of a paper or a screen
command-type = Type in
command-type-note = One tap a square
command-open = Paste
command-open-note = Text, a link or a file
command-daily = Daily puzzle
command-daily-note = The same for everyone
command-famous = Famous puzzles
command-famous-note = The hardest known

command-print = Print
command-print-new = Print puzzles
command-print-new-note = Up to six to a page

command-next-digit = Get me to the next digit
command-why = Why, or why not?
command-what-if = What if?
command-available = Available steps
command-path = Solution path
command-trial = Trial & Error
command-check-square = Check this square
command-check-grid = Check the grid
command-find-mistake = Find my mistake
command-chain = Check a chain

command-fill-marks = Fill in candidates
command-clear-marks = Clear candidates
# Plays singles, locked candidates and subsets as far as they go.
command-basics = Do the basics
command-aids = Highlight
command-bookmark = Set a bookmark
command-return = Return to the bookmark
command-correct = Correct the givens
command-start-again = Start again

command-share = Share
command-share-note = Link, picture, embed or export
