working-picture = Reading the picture…
picture-label = Your picture, straightened

## Checking what was read. These stand beside the picture, in little room.

picture-clean = Every square was clear. Tap any to correct it.
picture-clean-no-givens = Every square was clear, but all count as givens. Tap one of yours twice to say so.
picture-doubts = { $count ->
        [one] { $count } square is doubtful. Tap its ring.
       *[other] { $count } squares are doubtful. Tap a ring.
    }
# $count doubtful squares are left, this one included.
picture-ask = { $digit ->
        [0] Empty? If not, press its digit. ({ $count } left)
       *[other] Is it { $digit }? If not, press its digit. ({ $count } left)
    }
picture-correct = If { $square } is misread, press the right digit.
picture-right = Yes
# Switch a digit between the puzzle's own and the player's.
picture-make-mine = It’s mine
picture-make-given = It’s a given
picture-play = Play
picture-no-solution = A digit was misread, or a wrong one of yours counts as a given.
picture-look = Look at them
# The picture was of a puzzle that the player had already begun here.
picture-caught-up = Your game of this puzzle now matches the picture.
picture-replaced = That replaced some of your work, which Undo brings back.

## Setting the corners by hand.

corners-title = Set the corners
corners-help = Drag the four rings to the corners of the grid.
corners-read = Read it
corners-retake = New photo
corner-top-left = Top left corner. The arrow keys move it.
corner-top-right = Top right corner. The arrow keys move it.
corner-bottom-right = Bottom right corner. The arrow keys move it.
corner-bottom-left = Bottom left corner. The arrow keys move it.

## Refusals.

picture-missing = The picture is no longer here. Press Photo to choose it again.
picture-no-grid = No sudoku grid was found in this picture.
picture-no-grid-within = No 9 by 9 grid was found within those corners.
picture-failed = Hence met a fault of its own while reading this picture. Try another.
picture-size = This grid looks { $size } by { $size }, and Hence reads only 9 by 9.
picture-damaged = This picture is damaged, or is not a picture.
# $type is a kind of file, such as HEIC.
picture-type = This browser cannot open { $type } pictures. Save it as JPEG or PNG, or take a screenshot of it.
picture-too-large = This picture is too large: the limit is { $limit } megapixels.
picture-file-too-large = This picture’s file is too large: the limit is { $limit } MB.
