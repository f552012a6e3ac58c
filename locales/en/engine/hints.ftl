### What a hint says. Write as a patient teacher would, and name the same squares that the English names.
###
### $cell is a square and $cells one or more; so with $digit and $digits, $house and $houses. A house is a row, a
### column or a box. Two squares "see" each other when they share one. `grammar.ftl` has the functions.

## Where to look.

nudge-house = Look at { $house }.
nudge-squares = Look at { $cells }.
nudge-digit = Look at where { $digit } can go in { $houses }.
nudge-grave = Look at how few squares have more than two candidates.

## What to look for, shown under the technique's name.

summary-full-house = { CAP($house) } has only one empty square.
summary-hidden-single = There is only one place for { FORM($digit, "a") } in { $house }.
summary-naked-single = One square has only one digit left that fits.
# $other is a box if $house is a row or a column, and the other way round.
summary-locked =
    In { $house }, the places for { $digit } all lie in one { KIND($other) ->
        [row] row
        [column] column
       *[box] box
    }.
summary-naked-subset = { CAP(FORM($count, "word")) } squares have only { FORM($count, "word") } digits between them.
summary-hidden-subset = { CAP(FORM($count, "word")) } digits have only { FORM($count, "word") } places between them.
# $base and $cover are as many houses each.
summary-fish =
    { $finned ->
        [yes] The places for { $digit } in { $base } nearly line up.
       *[no] The places for { $digit } in { $base } line up.
    }
summary-two-links =
    { $shape ->
        [skyscraper] Two towers of { $digit }s stand on the same line.
        [kite] A row and a column have few places for { $digit }, and two of those share a box.
       *[turbot] Two sets of places for { $digit } are joined at one end.
    }
summary-empty-rectangle = In one box, the places for { $digit } all lie on one row and one column.
summary-template = Only the { $digit }s matter: try the ways to place them.
summary-wing = A pivot and { FORM($count, "word") } pincers must hold { FORM($digit, "a") } between them.
summary-w-wing = Two squares have just { $digits }, and one of those digits cannot go in both.
summary-remote-pair = A run of { FORM($count, "word") } squares has just { $digits }.
summary-colouring =
    { $count ->
        [one] Colour one pair of candidates.
       *[other] Colour { FORM($count, "word") } pairs of candidates.
    }
summary-deadly = Some squares come close to allowing two solutions. This assumes that the puzzle has just one.
summary-chain =
    { $ring ->
        [yes] A ring
       *[no] A chain
    } of { $count ->
        [one] one strong link
       *[other] { FORM($count, "word") } strong links
    }.
summary-two-sets =
    { $count ->
        [one] Two sets of squares, each with one digit to spare, compete for a digit.
       *[other] Two sets of squares, each with one digit to spare, compete for two digits.
    }
summary-blossom = Whatever the stem is, it leads to { FORM($digit, "a") } in the blossom.
summary-locked-set = { CAP(FORM($count, "word")) } squares have only just enough digits to go round.
summary-aligned = Try the ways to fill { FORM($count, "word") } squares together.
summary-fireworks = Some digits are hemmed in along a row and a column.
summary-exocet = The digits of two squares must turn up again in two others.
summary-tridagon = Twelve squares in four boxes cannot be filled with just three digits.
summary-contradiction = A contradiction in { FORM($moves, "word") } moves.
summary-cases = { CAP(FORM($cases, "word")) } cases, with { FORM($moves, "word") } moves in all.
summary-inner =
    { $count ->
        [one] One move has a proof of its own.
       *[other] { CAP(FORM($count, "word")) } moves have proofs of their own.
    }
summary-list = Several squares and digits limit each other.
summary-trial = Trial and error, with no proof.
summary-choice = A free choice, with no proof.
summary-too-long = It is too long to follow by hand.

## The titles of an argument's grids.

view-if =
    { COUNT($cells) ->
        [1]
            { $on ->
                [yes] If { $cells } is { $digit }
               *[no] If { $cells } is not { $digit }
            }
       *[other]
            { $on ->
                [yes] If { $digit } is in { OR($cells) }
               *[no] If { $digit } is not in { OR($cells) }
            }
    }
view-digit = The { $digit }s
view-case = Case { $number }
view-pattern = The pattern
view-otherwise = Otherwise

## Phrases that name candidates. Add forms to them where a sentence needs another case.

phrase-the = the { $digit } in { OR($cells) }
phrase-all = { $digits } in { $cells }
phrase-any = { OR($digits) } in { OR($cells) }

## Conclusions. $lead says what came before: two cases, several, some that were impossible, a supposition that was
## impossible, or several such. A move with a proof of its own is `named`, and $name is its technique.
## A `choice` is one of several digits that would do.

tell-place =
    { $lead ->
        [either] Either way, { $cell } must be { $digit }.
        [every] In every case, { $cell } must be { $digit }.
        [possible] In every case that is possible, { $cell } must be { $digit }.
        [impossible] That is impossible, so { $cell } must be { $digit }.
        [none] None of these works, so { $cell } must be { $digit }.
        [named] { $name }: { $cell } must be { $digit }.
        [choice] Put { FORM($digit, "a") } in { $cell }.
       *[so] So { $cell } must be { $digit }.
    }
tell-remove =
    { $lead ->
        [either] Either way, { $cells } cannot be { OR($digits) }.
        [every] In every case, { $cells } cannot be { OR($digits) }.
        [possible] In every case that is possible, { $cells } cannot be { OR($digits) }.
        [impossible] That is impossible, so { $cells } cannot be { OR($digits) }.
        [none] None of these works, so { $cells } cannot be { OR($digits) }.
        [named] { $name }: { $cells } cannot be { OR($digits) }.
       *[so] So { $cells } cannot be { OR($digits) }.
    }
# $candidates is a list of `phrase-all`.
tell-remove-many =
    { $lead ->
        [either] Either way, these are ruled out: { LIST($candidates, "clauses") }.
        [named] { $name }: this rules out { LIST($candidates, "clauses") }.
       *[so] So these are ruled out: { LIST($candidates, "clauses") }.
    }
tell-one-of =
    { COUNT($cells) ->
        [1] So { $cells } is { $digit }.
       *[other] So there must be { FORM($digit, "a") } in { OR($cells) }.
    }
# $ends are the squares that the sentence before has named. Count them, but do not name them again.
tell-sees =
    Since { COUNT($cells) ->
        [1] { $cells } sees
       *[other] { $cells } see
    } { COUNT($ends) ->
        [1] that square
        [2] both squares
       *[other] all these squares
    }, { COUNT($cells) ->
        [1] it
       *[other] they
    } cannot be { OR($digits) }.

## What the grid shows.

tell-marks =
    { COUNT($cells) ->
        [1] { $cells } can only be { OR($digits) }.
       *[other] { $cells } can each only be { OR($digits) }.
    }
tell-places =
    { COUNT($digits) ->
        [1] In { $house }, the { $digits } can go only in { OR($cells) }.
       *[other] In { $house }, { $digits } can each go only in { OR($cells) }.
    }
tell-between = { $cells } have just { $digits } between them.
tell-needs =
    { COUNT($houses) ->
        [1] { CAP($houses) } needs { FORM($digit, "a") }.
       *[other] { CAP($houses) } each need { FORM($digit, "a") }.
    }
tell-lacks = { CAP($house) } still needs { $digits }.

## Singles.

tell-last-square = The only empty square in { $house } is { $cell }.
tell-last-digit = The only digit missing from { $house } is { $digit }.
# $cell holds the digit, and shares $house with $cells.
tell-hatch =
    It cannot go in { OR($cells) }: { $house } already has the { $digit } in { $cell }.
tell-already-out =
    { COUNT($digits) ->
        [1] The { $digits } has already been ruled out of { $cells }.
       *[other] { $digits } have already been ruled out of { $cells }.
    }
tell-only-place = That leaves one place in { $house }, so { $cell } must be { $digit }.
tell-cross-off = Cross off the digits that { $cell } cannot be.
tell-has = { CAP($house) } already has { $digits }.
tell-only-digit = That leaves one digit, so { $cell } must be { $digit }.
tell-no-proof = This is not a proof that you can follow.
tell-several-solutions = This puzzle has more than one solution, so logic cannot settle this square.
tell-choice = Here is one choice that still leads to a solution.
tell-trial = The solver tried digits, and went back from each dead end, until the whole grid worked out.

## Locked candidates and subsets. The squares have just been named, so $cells is only counted.

tell-locked =
    { COUNT($cells) ->
        [2] Both squares lie
       *[other] All three squares lie
    } in { $house }. Whichever of them gets the { $digit }, the rest of { $house } cannot have one.
tell-naked-subset =
    These { FORM(COUNT($cells), "word") } squares need { FORM(COUNT($cells), "word") } different digits, so they use up { $digits }. That leaves none for the rest of { $houses }.
tell-hidden-subset =
    These { FORM(COUNT($digits), "word") } digits have only { FORM(COUNT($cells), "word") } squares to go in. They fill { $cells }, and leave no room there for any other digit.
# $name is pointing or claiming.
aside-twin = { $name } rules out the same candidates: in { $house }, the places for { $digit } all lie in { $other }.

## Fish. The $base houses need the digit, and the $cover houses, as many again, hold its places there.

tell-fins =
    { COUNT($cells) ->
        [1] Set { $cells } aside for now: it is the fin.
       *[other] Set { $cells } aside for now: they are the fins.
    }
tell-fish-cover =
    { $finned ->
        [yes] The other places
       *[no] These places
    } all lie in { $cover }, which have room for just { FORM(COUNT($cover), "word") } { $digit }s.
tell-fish-full = { CAP($base) } will use up that room, so no other square in { $cover } can be { $digit }.
tell-fin-false =
    { COUNT($fins) ->
        [1] If the fin is not { $digit }
       *[other] If no fin is { $digit }
    }, { $base } use up that room, and leave no { $digit } for { OR($cells) }.
tell-fin-true =
    { COUNT($fins) ->
        [1] If the fin is { $digit }
       *[other] If a fin is { $digit }
    }, it sees { $cells }.

## Skyscrapers, kites, turbot fish and empty rectangles.

tell-inner-ends =
    { $shape ->
        [skyscraper] { $cells } are the base of the skyscraper. They share { $house }, so at most one of them is { $digit }.
        [kite] The two strings are tied in { $house }: at most one of { $cells } is { $digit }.
       *[turbot] { $cells } share { $house }, so at most one of them is { $digit }.
    }
tell-outer-ends =
    { $shape ->
        [skyscraper] So at least one tower has its { $digit } in the roof, at { OR($cells) }.
        [kite] So at least one string has its { $digit } at the loose end, in { OR($cells) }.
       *[turbot] So there must be { FORM($digit, "a") } at one of the far ends, in { OR($cells) }.
    }
# $house is the box. $entry and $exit are a row and a column, in either order.
tell-cross = In { $house }, every place for { $digit } lies in { $entry } or { $exit }.
tell-cross-near = If it is in { $cell }, { $entry } has its { $digit }. In { $house }, the { $digit } must then go in { OR($cells) }.
tell-cross-far = Otherwise { $cell } is { $digit }.

## Wings. $option is a candidate of the pivot.

tell-pivot = The pivot, { $cell }, can only be { OR($digits) }.
tell-pincers = It sees { FORM(COUNT($cells), "word") } other squares, its pincers.
tell-pincer-case = If the pivot is { $option }, the pincer { $cell } cannot be { $option }, so it must be { $digit }.
tell-pivot-itself = Or the pivot is { $digit } itself.
# $near and $far are the digit's places in the house.
tell-w-link =
    { $one } sees { $near }, and { $other } sees { $far }. If { $one } and { $other } were both { $digit }, { $house } would have no place left for it.
tell-w-ends = So at least one of { $cells } is not { $lost }, and must be { $digit }.
# $run is the squares in order.
tell-run = In the order { LIST($run, "commas") }, each square sees the next. So { $digits } must take turns along them.
tell-run-ends = The run has an even length, so its ends differ: { $cells } hold { $digits }, one way round or the other.

## Squares that have only just enough digits. "They" are the squares that the lines before have named.

tell-once =
    { COUNT($digits) ->
        [1] In { $house }, at most one of these squares can be { $digits }.
       *[other] In { $house }, these squares can use { $digits } only once each.
    }
tell-just-enough =
    They have no other candidates. That makes { FORM(COUNT($cells), "word") } digits for { FORM(COUNT($cells), "word") } squares, so every one is needed, and is lost to any square that sees all its places here.
tell-one-short = Those digits can fill at most { FORM($room, "word") } of the { FORM(COUNT($cells), "word") } squares, and the only other candidate is { $digit }.
# $candidates is a list of `phrase-all`.
tell-counted-twice = None can be wasted on a square where it would count twice: { LIST($candidates, "clauses") }.
# Sue de Coq. $line is a row or a column, and $block a box.
tell-core = Where { $line } crosses { $block }, { $cells } have just { $digits } between them.
tell-arm =
    { COUNT($cells) ->
        [1] From { $house }, add { $cells }, which can only be { OR($digits) }.
       *[other] From { $house }, add { $cells }, which have just { $digits } between them.
    }
tell-sk-loop = Take the { COUNT($cells) } shaded squares, which run in a loop through { $boxes }.
tell-crossings = Take the { COUNT($cells) } empty squares where { $rows } cross { $columns }.

## Almost locked sets.

# A bent set does not lie in one house.
tell-set =
    { $bent ->
        [yes] { $cells } have just { $digits } between them, and can use none twice: one digit more than they need.
       *[no] { $cells } have just { $digits } between them: one digit more than they need.
    }
tell-compete = Every { $digit } in one set sees every { $digit } in the other, so only one set can have it.
tell-goes-without = The set that goes without { $lost } needs all its other digits, and { $digit } is one of them.
tell-one-each = Each set can do without only one digit. So they share out { $digits }, and each needs all its other digits too.
# $candidates is a list of `phrase-all`.
tell-rules-out = The { $digit } in { OR($cells) } rules out { LIST($candidates, "clauses") }.
tell-stem = The stem, { $cell }, can only be { OR($digits) }. Each choice takes a digit from a petal.
tell-stem-itself = The stem may be { $digit } itself.
tell-petal-case = If the stem is { $option }, the petal at { $petal } loses its { $option }, and so has { FORM($digit, "a") } in { OR($cells) }.

## Aligned exclusion.

tell-together = Think of { $cells } together.
tell-then-only = Then { $cell } can only be { OR($digits) }.
# Each of $ways is one or two `phrase-the`. There may be none, when the supposition is enough.
tell-starved =
    { COUNT($ways) ->
        [0] That leaves { $cells } with too few candidates.
       *[other]
            { COUNT($cells) ->
                [1] { $cells } would have no candidate left
               *[other] { $cells } would have fewer digits than squares
            } if you added { LIST($ways, "alternatives") }.
    }
tell-no-way = No way to fill { $cells } is left.

## Colouring.

colour-blue = blue
colour-orange = orange
colour-gold = gold
colour-violet = violet
phrase-coloured = the { $colour } { $digit } in { $cell }
tell-colouring =
    { $squares ->
        [yes] Where a digit has just two places, or a square just two candidates, exactly one is right.
       *[no] Where a digit has just two places in a row, column or box, exactly one is right.
    } Give the two opposite colours, blue (a disc) and orange (a ring), and carry on from them. One colour will be right everywhere, and the other wrong.
tell-colour-again = Start again with two new colours, gold (a square) and violet (a hexagon).
# $from and $to are each a `phrase-the`, and $one and $other their colours.
tell-colour-first = Colour { $from } { $one }, and { $to } { $other }.
tell-colour-next = { CAP($from) } is { $one }, so { $to } is { $other }.
# $one and $other are each a `phrase-coloured`.
tell-colour-clash = { CAP($one) } and { $other } cannot both be right.
tell-colour-trap = { CAP($one) } would rule out { LIST($candidates, "clauses") }, and so would { $other }.
# $culprits is a list of `phrase-the`.
tell-colour-empties = If { $wrong } were right, { $culprits } would rule out all of these.
tell-colour-false = { CAP($wrong) } must be wrong, and { $right } right.
tell-colour-either =
    { $bridged ->
        [yes] So one of their opposites, { $one } or { $other }, must be right.
       *[no] One colour must be right: { $one } or { $other }.
    }

## Deadly patterns.

tell-corners = { $cells } are the corners of a rectangle that lies in just two boxes.
tell-deadly-squares = Take the { FORM(COUNT($cells), "word") } shaded squares.
tell-not-given =
    { COUNT($cells) ->
        [1] { $cells } is filled in, but is not a given.
       *[other] { $cells } are filled in, but are not givens.
    }
tell-deadly =
    If these squares held only { $digits }, you could swap those digits round and get a second solution. That is called a deadly pattern, and a puzzle with one solution cannot have it.
# $candidates is a list of `phrase-all`.
tell-grave =
    Without { $candidates }, every empty square would have two candidates, and every missing digit two places in its row, column and box.
tell-grave-deadly = A grid like that has two solutions or none. That is called a deadly pattern, and a puzzle with one solution cannot have it.
# $options is a list of `phrase-any`.
tell-way-out = The only way out is an extra candidate: { LIST($options, "alternatives") }.
tell-as-one = So think of { $cells } as one square that can only be { OR($digits) }.
tell-as-subset =
    With the combined square, that makes { FORM(COUNT($digits), "word") } squares for { FORM(COUNT($digits), "word") } digits, so they use up { $digits }. That leaves none for the rest of { $houses }.
tell-other-way-out = So one of { $cells } is { $digit }, and the other must take an extra candidate.
# $sides are the two corners beside $cell, and $other is the pattern's other digit.
tell-would-be-deadly =
    If { $cell } were { $digit }, { $sides } would have to be { $other }, and { $opposite } would have to be { $digit }. That is the deadly pattern.

## Chains. $first and $last are each a `phrase-the`.

tell-chain = A chain runs from { $first } to { $last }. Follow it to see that at least one of them is right.
tell-ring = These links close into a ring. Go round it once with { $first }, and once without.
tell-test =
    { $on ->
        [yes] See what would happen if { $cell } were { $digit }.
       *[no] See what would happen if { $cell } were not { $digit }.
    }
tell-suppose =
    { COUNT($cells) ->
        [1]
            { $on ->
                [yes] Suppose { $cells } is { $digit }.
               *[no] Suppose { $cells } is not { $digit }.
            }
       *[other]
            { $on ->
                [yes] Suppose there is { FORM($digit, "a") } in { OR($cells) }.
               *[no] Suppose there is no { $digit } in { OR($cells) }.
            }
    }
tell-weak =
    { $taken ->
        [yes] So { $cells } is taken, and cannot be { $digit }.
       *[no] So { $cells } cannot be { $digit }.
    }
# The square before is in $house too.
tell-weak-house = So { $cells }, also in { $house }, cannot be { $digit }.
# "It" is $cell, which the sentence before has named.
tell-strong-square = It must then be { $digit }, its only other candidate.
tell-strong-house = In { $house }, the { $digit } must then go in { OR($cells) }.
tell-strong-set = That leaves { $set } with just { $digits }, so the { $digit } must go in { OR($cells) }.
tell-turns-back = That goes against what we supposed.
phrase-holds =
    { COUNT($cells) ->
        [1] { $cells } is { $digit }
       *[other] there is { FORM($digit, "a") } in { OR($cells) }
    }
# Here $first and $last are each a `phrase-holds`.
tell-either-end = So { $first }, or else { $last }.
aside-hidden-set =
    { $almost ->
        [yes] In { $house }, { $digits } have only { $cells } between them: an almost hidden set.
       *[no] In { $house }, { $digits } have only { $cells } between them: a hidden set.
    }

## Following an assumption. $reasons is a `phrase-reasons`, which lists why the other options are gone.

phrase-reasons =
    { COUNT($items) ->
        [0] { "" }
       *[other] { " " }({ LIST($items, "clauses") })
    }
because-is =
    { $on ->
        [yes] { $cell } is { $digit }
       *[no] { $cell } is not { $digit }
    }
# $seen is a list of `phrase-the`.
because-sees =
    { COUNT($cells) ->
        [1] { $cells } sees { $seen }
       *[other] { $cells } see { $seen }
    }
# "It" is the square that the sentence has just named.
because-it-sees = it sees { $seen }
tell-on-or-off = Either { $cell } is { $digit }, or it is not. Follow both cases.
tell-each-case = Follow each case.
tell-forced-square = Then { $cell } is { $digit }, its last candidate{ $reasons }.
tell-forced-house = Then { $cell } is { $digit }, the last place for it in { $house }{ $reasons }.
tell-places-left = { CAP($house) } has { OR($cells) } left for its { $digit }.
tell-empty-square = But now { $cell } has no candidate left{ $reasons }.
tell-empty-house = But now { $house } has no place left for { FORM($digit, "a") }{ $reasons }.
tell-arrive = That rules out { LIST($candidates, "clauses") }{ $reasons }.
# $name is a kind of kraken.
aside-kraken = Read backwards from where it breaks, this is a { $name }.
tell-templates = Pick one of these places for each, with no two { $digit }s seeing each other, and try every way to do that.
tell-list = Take these together.
tell-list-end = Try every way to meet all of these at once.

## Exotic patterns. $block is a box, and $lines are rows or columns.

tell-fireworks = Follow some digits along the lines that run to { $cells }.
tell-firework-wings = Outside { $block }, the only places for { $digits } in { $lines } are { $cells }.
tell-firework = A digit in { $block } can serve both lines only at { $cell }, so each of { $digits } is in { OR($cells) }.
tell-fireworks-fill = That makes { FORM(COUNT($digits), "word") } digits for { FORM(COUNT($cells), "word") } squares, so they fill { $cells }, one to a square.
tell-fireworks-box = No digit can take both outer squares, so each lies on one of its two lines inside the box.
tell-exocet = The base squares, { $base }, hold two of { $digits }. The targets are { $targets }.
# $cover is the houses that hold the digit's other places in the lines. They are fewer than the lines, or none.
tell-exocet-digit =
    If the base has the { $digit }, there must still be one in { COUNT($lines) ->
        [1] { $lines }
       *[other] each of { $lines }
    }. { COUNT($cover) ->
        [0] It has no place there but in a target.
       *[other] Outside the targets there is room for only { FORM(COUNT($cover), "word") }, in { $cover }, so a target is { $digit }.
    }
tell-exocet-targets = Whichever two of { $digits } fill the base also fill { $targets }.
tell-tridagon = The twelve shaded squares cannot all be filled from { $digits }. Here is why.
tell-diagonal =
    { $rises ->
        [yes] In { $block }, { $cells } lie on a rising diagonal, which may wrap round.
       *[no] In { $block }, { $cells } lie on a falling diagonal, which may wrap round.
    }
tell-tridagon-order =
    Suppose { $digits } did fill them. Boxes side by side must have these digits in the same cyclic order, read down the rows. So must boxes one above the other, read along the columns.
# $count is 1 or 3.
tell-tridagon-parity =
    A rising diagonal reverses the order between the two readings. With { FORM($count, "word") } of them, the order comes round the four boxes reversed, which is impossible.
