## The Share dialog.

share-grid-copied = The grid is copied as text.
share-picture-puzzle = Sudoku
# $name is a technique, such as "W-Wing".
share-picture-proof = Sudoku proof: { $name }
share-forms = Form
share-form-link = Link
share-form-picture = Picture
share-form-text = Text
share-form-embed = Embed
share-help-link = Opens this very grid, with all that is written on it.
share-help-step = Opens this very step, with its whole proof.
share-help-picture = A PNG works everywhere. An SVG stays sharp at any size.
share-help-text = The other formats are for other sudoku programs.
share-help-element = Paste it into a page, or into Markdown, for a live diagram. Without JavaScript it shows the picture and the text.
share-local = The address works only on this computer: change it to where you host Hence.
share-needs-script = This copy of Hence is a single file, so the snippet has no script. Your page must load embed.js, or import hence-sudoku/element.
share-proof-marks = The proof is drawn on its own candidates. Yours, and your notes, come back when the link is opened in Hence.
share-caption = Caption
share-annotations = Include my colours and drawing
share-theme = Theme
share-theme-light = Light
share-theme-dark = Dark
share-theme-auto = As the reader’s device
share-stacked = One grid under another
share-iframe = As an iframe, for sites that strip scripts
share-mode = Show it as
share-mode-play = A puzzle to solve
share-mode-diagram = A still diagram
share-mode-walkthrough = Every step to the solution
# $type is SVG or PNG.
share-save = Save { $type }
# Opens the device’s own list of apps to send a link to.
share-send = Send…
share-no-png = The browser would not make a PNG. Try the SVG.
share-no-copy = The browser would not copy the picture. Save it instead.
share-no-send = The browser would not send the link. Copy it instead.

## Under the grid in the Text form. Each argument is a list in notation, such as "r1c1 12, r1c2 345".

share-text-placed = Placed so far: { $list }
share-text-marks = Candidates written so far: { $list }
share-text-notes = Notes: { $list }
# $colour is the name of a colour.
share-text-colour = Coloured { $colour }: { $list }
share-text-strong = Drawn as strong links: { $list }
share-text-weak = Drawn as weak links: { $list }
share-text-sets = Outlined: { $list }
share-text-rings = Ringed: { $list }
share-text-labels = Labels: { $list }

## The Text form, in the formats of other programs.

share-format = Format
share-format-post = Forum or message
share-format-line = One line
share-format-grid = Grid
share-format-marks = Pencil-mark grid
share-format-sukaku = Sukaku
share-format-hodoku = HoDoKu line
share-format-sudokuwiki = SudokuWiki link
export-save = Save as a file
export-loses-proof = This format holds the grid, but not the proof.
export-loses-givens = This format does not tell the givens from your own digits.
export-loses-marks = This format has no candidates, so yours are left out.
export-fills-marks = This format needs candidates in every open square. { $count ->
        [one] The square that you left unmarked has all that it could hold.
       *[other] The { $count } squares that you left unmarked have all that they could hold.
    }
export-drops-seen = Candidates that a placed digit rules out are left out.
export-loses-notes = This format has no notes, so yours are left out.
export-loses-annotations = This format has no colours or drawings.
export-use-link = A link keeps everything.
