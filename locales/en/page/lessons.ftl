### The course's lessons. Each has `-why`, of one paragraph to a line; `-how`, of one numbered step to a line; and
### `-trap`, the usual mistake, which stands beside a near miss. A lesson with no `-title` takes its technique's name.
### Keep the line breaks. Use the same words as the hints do for square, house, candidate, see and link.

## First steps.

teach-rules-title = The rules
teach-rules-why =
    Fill the grid so that every row, every column and every box of nine squares holds each digit from 1 to 9 once. Rows, columns and boxes all obey this one rule, so they share a name: houses. Two squares in the same house see each other, and can never hold the same digit.
    A proper puzzle has exactly one solution, and you never have to guess. The simplest step is a house with one open square: it takes the digit that is missing.
teach-rules-how =
    Look for a row, column or box with only one open square.
    Count from 1 to 9 until you reach the digit that it lacks.
    Write it in, then check that square's other two houses. They are now fuller too.
teach-rules-trap = A digit that fits is not yet a digit that must be there. Write one in only when you can say why it must.

teach-hidden-single-title = Scanning
teach-hidden-single-why =
    Every box needs a 5. Each 5 already on the grid bars its whole row and column to other 5s. When those lines cross out all but one of a box's open squares, the 5 must go there, however many other digits would fit.
    This is a hidden single, and most digits in most puzzles are found this way. It works in rows and columns too.
teach-hidden-single-how =
    Take three boxes side by side, called a band. Find a digit that two of them already have.
    In the third box, that digit is left with one row. Use the columns to cross out squares in that row.
    Do the other bands, then the stacks, which are three boxes one above another.
    Begin with the digits that appear most often, and follow each one until it runs dry.
teach-hidden-single-trap = Two places are not one. Before you write, give every other open square of the house its reason for being ruled out.

teach-naked-single-why =
    Scanning asks where a digit can go. Now turn the question round: what can go in this square? A square sees twenty others. If eight different digits appear among them, it must take the ninth.
    Scanning can miss this, because the digit may still have other places in each of the square's houses.
teach-naked-single-how =
    Choose a square where well-filled houses cross.
    List the digits that its fullest house lacks.
    Drop each one that appears in its other two houses. If one is left, write it in.
teach-naked-single-trap = It is easy to stop at the first digit that fits. Count all the way to 9.

teach-pencil-marks-title = Pencil marks
teach-pencil-marks-why =
    The digits that a square could still hold are its candidates. Written small, they save you from working out the same thing twice. A square with one candidate is a naked single, and a digit marked once in a house is a hidden single.
    From here on, most techniques place nothing. They remove candidates until a single appears, so they are only as sound as your marks.
teach-pencil-marks-how =
    Scan first: every digit that you place is one square fewer to mark.
    While scanning, note a digit in the corner wherever a box has just two places for it.
    When you are stuck, write every candidate of every square. Hence can fill them in for you, under Tools.
    Whenever you place a digit, rub it out of the squares that see it.
teach-pencil-marks-trap = A spare mark only slows you down. A missing one can lead you to a wrong digit.

## Locked candidates.

teach-pointing-why =
    Where a row or column passes through a box, three squares belong to both. Call them a strip. Suppose that all the box's places for a digit lie in one strip. You do not know which square takes it, but whichever does, the line then has its digit.
    So the digit can be removed from the rest of the line, outside the box.
teach-pointing-how =
    Follow one digit across a band. In each box, see which rows can still hold it.
    If a box has only one such row, remove the digit from that row in the other two boxes.
    Do the same down the stacks, with columns.
    Your best chances are in bands where one box already has the digit.
teach-pointing-trap = Every place in the box must be on the line. One stray candidate lets the digit escape.

teach-claiming-why =
    This is pointing the other way round. If all a line's places for a digit lie in one box, the line will put the digit in that box, so the box's other six squares cannot have it.
    Once a band has the digit in one box, the two kinds come as twins that remove the same marks. You need to spot only one of them.
teach-claiming-how =
    As you follow a digit across a band, look along each row as well as inside each box.
    If a row has the digit in one box only, clear it from that box's other two rows.
    Do not save claiming for last: it is there about as often as pointing.
    If no single appears, stay nearby. These steps tend to come in twos and threes.
teach-claiming-trap = Read the line from end to end. A single place in another box undoes the claim.

## Pairs and triples.

teach-naked-pair-why =
    Two squares of a house can each be only 3 or 8. If the first is 3, the second is 8, and the other way round. Either way they use up both digits.
    So no other square of that house can be 3 or 8. If the pair shares a box as well as a line, it clears both.
teach-naked-pair-how =
    Look only at squares with two candidates.
    For each, search its row, column and box for another with the same two.
    Remove both digits from the rest of each house that they share.
teach-naked-pair-trap = Both squares must hold those two digits and nothing else. A third candidate gives one of them a way out.

teach-hidden-pair-why =
    In some house, the 3 has only two places, and the 8 has the same two. The house needs both digits, so between them they fill both squares.
    Every other candidate in those two squares can go. A naked pair cleans the house around it, while a hidden pair cleans itself.
teach-hidden-pair-how =
    In one house, find the digits that have exactly two places.
    See whether two of them have the same two squares.
    Corner notes make this easy: look for the same two notes in two squares of a box.
teach-hidden-pair-trap = Count the places of both digits through the whole house. If either has a third, nothing is settled.

teach-naked-triple-why =
    Three squares of a house that have only three digits between them must take one each. Those digits are then lost to the rest of the house.
    No square needs to have all three. Squares marked 1 and 2, 2 and 3, and 1 and 3 make a triple. Four squares with four digits work in the same way.
teach-naked-triple-how =
    Choose a house with at least five open squares, and ignore those with four candidates or more.
    Take two squares that have three digits between them.
    Look for a third square that brings no new digit.
teach-naked-triple-trap = Count the digits of all three squares together. With four, one can be left over, and you cannot tell which.

teach-hidden-triple-why =
    If three digits have only three squares between them in a house, they fill those squares, and all other candidates there can go. A digit need not be marked in all three.
    The house's other open squares always form a naked group that removes the same marks. Find whichever is smaller.
teach-hidden-triple-how =
    Choose a house with many open squares. In a fuller one, the naked group is easier to see.
    List the digits that have two or three places.
    Look for three of them that keep to the same three squares.
teach-hidden-triple-trap = Three digits that often appear together are not enough. None of them may have a place outside the three squares.

## Strong links.

teach-x-wing-why =
    Two rows each have just two places for a digit, and those places are in the same two columns. The rows cannot both use one column, so they take opposite corners of the rectangle.
    Whichever diagonal it is, both columns get their digit from these rows. It can be removed from the rest of both columns. Rows and columns can swap parts.
teach-x-wing-how =
    Look at one digit only. Choosing a square that holds it lights up its candidates.
    Find the rows where it has exactly two places, and see whether two of them line up.
    Remove the digit along the columns. Then search again, starting from columns.
teach-x-wing-trap = Four corners are not enough. The two lines that you start from must have no other place for the digit.

teach-links-title = Strong and weak links
teach-links-why =
    Two candidates have a strong link when at least one must be true: if this one is false, that one is true. A digit's only two places in a house are strongly linked, and so are a square's only two candidates. Hence draws these links solid.
    Two candidates have a weak link when at most one can be true: if this one is true, that one is false. Any two places for a digit in a house are weakly linked, as are any two candidates of a square. Hence draws these dashed.
    Join two strong links by a weak one. The two joined ends cannot both be true, so one of the two far ends must be. A candidate that sees both far ends is false. On one digit this is called a turbot fish, and every chain grows from it.
teach-links-how =
    Choose a digit, and find each house that has exactly two places for it.
    Look for two such links where an end of one sees an end of the other.
    Remove the digit from squares that see both of the other ends.
teach-links-trap = A house's only two places can serve as a weak link too. But two places out of three are never a strong link.

teach-skyscraper-why =
    Two parallel lines each have two places for a digit. One end of each lies in the same cross line: that is the base. The other two ends, the roof, do not line up.
    The base can hold the digit only once, so at least one roof square has it. Any square that sees both roof squares loses the digit.
teach-skyscraper-how =
    Search as for an X-Wing, and stop when only one pair of ends lines up.
    The two roof squares must lie in the same band or stack.
    Look in each roof square's box for squares in line with the other.
teach-skyscraper-trap = Both towers must be strong links. Only the base may have other candidates along it.

teach-two-string-kite-why =
    A row and a column each have two places for a digit. One end of each lies in the same box, which ties the two strings together.
    That box can hold the digit only once, so at least one loose end has it. The square in line with both loose ends cannot.
teach-two-string-kite-how =
    For one digit, find a row with two places and a column with two places.
    Check that they each have an end in one box, in different squares.
    Follow the loose ends to where their lines cross, and remove the digit there.
teach-two-string-kite-trap = The box may have other places for the digit, but the row and the column may not.

teach-empty-rectangle-why =
    Sometimes a box's places for a digit all lie on one row and one column, like a cross or an L. The box must use one arm or the other.
    Now take a strong link outside the box, with one end in line with an arm. If that end is true, the box must use its other arm. If it is false, the link's far end is true. A square in line with both the other arm and the far end loses the digit either way.
teach-empty-rectangle-how =
    Find a box where one row and one column cover all of a digit's places.
    Follow one arm out of the box until it meets the end of a strong link that runs across it.
    Complete the rectangle from the link's far end to the other arm. The fourth corner loses the digit.
    As a check, suppose that corner were true: the box should be left with no place.
teach-empty-rectangle-trap = The four squares of the box that are off the cross must all lack the digit, and the outside link must be strong.

## Wings.

teach-xy-wing-why =
    A square called the pivot is 1 or 2. It sees two pincers: one is 1 or 3, and the other is 2 or 3. If the pivot is 1, the first pincer is 3. If it is 2, the second is.
    So one pincer is 3 whatever happens, and any square that sees both loses its 3. You have followed both cases and kept what they agree on.
teach-xy-wing-how =
    Take each square with two candidates in turn as the pivot.
    Among the two-candidate squares that it sees, find one that shares each of its digits.
    If their other digit is the same, remove it from squares that see both pincers.
teach-xy-wing-trap = All three squares must have exactly two candidates. And it is the pincers, not the pivot, that a square must see.

teach-w-wing-why =
    Two squares are each 4 or 7, but do not see each other. Elsewhere a house has just two places for the 4, and each of them sees one of our squares.
    One of those places is a 4, which turns the square that it sees into a 7. So any square that sees both of ours loses its 7.
    If the 7s are linked too, by the same squares or by others, the wing is double and the 4 goes as well. Four squares with the same pair, each seeing the next, are the plainest case: a remote pair.
teach-w-wing-how =
    Find two squares with the same two candidates and no house in common.
    See which of the two digits is marked in a square that sees both. That is the one to remove.
    Suppose that both squares held the other digit. If some house would have no place left for it, you have a wing.
teach-w-wing-trap = The link in the middle must be strong. The digit that you remove is the one that the link does not use.

teach-xyz-wing-why =
    Take an XY-Wing, and give the pivot the pincers' shared digit as well. The pivot is 1, 2 or 3, one pincer is 1 or 3, and the other is 2 or 3.
    Now any of the three squares might be the 3, and one must be. Only a square that sees all three loses its 3.
teach-xyz-wing-how =
    Start from a square with three candidates.
    Find one pincer in its box, and another along its row or column, outside the box.
    Look at the two other squares where that line crosses the pivot's box. No others can see all three.
teach-xyz-wing-trap = Seeing both pincers is no longer enough, and no square of the wing may have a fourth digit.

## Uniqueness.

teach-unique-rectangle-why =
    Picture four open squares in two rows, two columns and two boxes, which end up holding only 2s and 6s. You could swap those digits, and every house would still be right. The puzzle would have two solutions.
    A proper puzzle has one, so this deadly pattern cannot arise. If three corners are only 2 or 6, the fourth must be something else. This reasoning trusts the puzzle's maker, so Hence uses it only after counting the solutions.
teach-unique-rectangle-how =
    Start from a naked pair, and look for the same two digits in two squares that complete a rectangle.
    If only one corner has extra candidates, remove the pair from that corner.
    If two corners have the same single extra, remove it from squares that see both.
    If two corners with extras are a house's only places for one of the pair, remove the other digit from both.
teach-unique-rectangle-trap = Account for every extra candidate in the corners. A rectangle over four boxes, or with a given in it, is not deadly at all.

teach-bug-why =
    Suppose that every open square had two candidates, and every digit had two places in each house that lacks it. Then any solution could be flipped into another. Such a grid, a bivalue universal grave, never has just one solution.
    So when just one candidate stands between you and that grid, it must be true.
teach-bug-how =
    Late in a puzzle, notice when every open square has two candidates but one, which has three.
    Find which of its digits appears three times in its row, column and box.
    That digit is the square's answer.
teach-bug-trap = Check every open square. A second one with three candidates is another way out.

## Fish and colours.

teach-finned-x-wing-why =
    An X-Wing is spoilt by an extra place or two in one of its lines, in the same box as a corner. These are the fin.
    Either the fin is false and the X-Wing holds, or the fin is true and rules out the squares that see it. A candidate that goes in both cases is false. It still works when the corner beside the fin is missing, which is called sashimi.
teach-finned-x-wing-how =
    Find a line with two places for a digit.
    Find a parallel line that matches it, but for extra places in one corner's box.
    Remove what the X-Wing would, but only inside that box.
teach-finned-x-wing-trap = Every extra place is a fin, and a candidate must see them all.

teach-swordfish-why =
    Three rows keep a digit within the same three columns. The rows need three of that digit, each in a different column, so they supply all three columns.
    The digit goes from the rest of those columns. This is the X-Wing one size up, and as with a triple, a row needs only two of the three places.
teach-swordfish-how =
    For one digit, list the rows with two or three places, and the columns that those are in.
    Find two rows that use three columns between them, then a third that adds no other.
    Search again with rows and columns swapped.
teach-swordfish-trap = Count the cross lines that all three lines use. With a fourth, any one of them might go without.

teach-simple-colouring-why =
    Of a digit's only two places in a house, exactly one is true. Give them opposite colours, and carry on along every strong link that touches them. One colour is then wholly true and the other wholly false.
    An uncoloured candidate that sees both colours is false. And if one colour appears twice in a house, that whole colour is false.
teach-simple-colouring-how =
    Choose a digit with many strong links, and colour one end of any of them.
    Spread out along strong links only, changing colour at each.
    Look for a colour that sees itself, then for candidates that see both colours.
teach-simple-colouring-trap = Never carry a colour through a house with three places. There, both of your candidates could be false.

teach-3d-medusa-why =
    A square with two candidates is a strong link too, so colouring can pass through it from one digit to another. There are still just two colours, and one is wholly true. In effect you follow both cases at once.
    A candidate is false if each colour rules it out, either by sharing its square or by seeing it with the same digit. A colour is false if it appears twice in a square, twice on one digit in a house, or would empty a square.
teach-3d-medusa-how =
    Start where two-candidate squares are thickest, and colour both candidates of one.
    Spread through houses with two places and squares with two candidates.
    Look for a colour that clashes with itself. Then test each uncoloured candidate beside the coloured ones.
teach-3d-medusa-trap = In a square with three candidates, one colour tells you nothing about the other two.

## Chains.

teach-x-chain-why =
    Suppose that one end of a strong link is false. Its other end is true, so a candidate that sees it is false, so that one's strong partner is true, and so on.
    As long as the links go strong, weak, strong and finish on a strong one, you have shown that one end or the other is true. A candidate that sees both ends is false. A skyscraper is such a chain, three links long.
teach-x-chain-how =
    Draw all the strong links of one digit.
    From one end, walk along them saying “off, on, off, on”. Each move from off to on needs a strong link.
    At every “on”, look for a candidate that sees both this square and your start.
teach-x-chain-trap = A chain is only as good as its strong links. Count the places in each of their houses.

teach-xy-chain-why =
    This chain runs through squares with two candidates. If the first is not 5, it is its other digit. That digit is then lost to the next square, which takes its own other digit, and so on.
    If some square along the way becomes 5, then one of the two ends is 5, and squares that see both lose it. An XY-Wing is the shortest of these.
teach-xy-chain-how =
    Choose a square with two candidates, and suppose that it is not one of them.
    Step to a two-candidate square that sees it and shares the digit that is left, as in dominoes.
    Each time that you arrive at the first digit, look for a square that sees both ends.
teach-xy-chain-trap = Every square of the chain needs exactly two candidates, or losing one forces nothing.

teach-aic-why =
    An alternating inference chain mixes both kinds of strong link: two places in a house, and two candidates in a square. Its weak links may lie in a house or in a square too. As before, one of its ends is true.
    Nothing is written in while you build it. Every link is read from the grid as it stands, and has a single cause. That is why the chain can be read from either end.
teach-aic-how =
    Start at a strong link with “off”, and change digit wherever a square lets you.
    If both ends are the same digit, remove it from squares that see both.
    If the ends differ but see each other, each end's square loses the other's digit.
    If “off” leads back to the same candidate “on”, that candidate is true.
teach-aic-trap = Strong and weak must take turns. From on to off any link will do, but from off to on only a strong one.

teach-xy-cycle-title = Loops
teach-xy-cycle-why =
    When a chain's two ends are themselves weakly linked, it closes into a loop. A loop can be filled in just two ways, each the opposite of the other, and one of them is the solution.
    So every weak link has exactly one true end, and anything that both ways rule out is false. A loop on one digit is an X-Cycle, of which the X-Wing is the smallest. One through two-candidate squares is a Y-Cycle, and an XY-Cycle mixes the two.
teach-xy-cycle-how =
    Whenever you finish a chain, ask whether its ends see each other or share a square.
    If they cannot both be true, go round the loop and visit each weak link.
    For a link in a house, remove its digit from the rest of the house. For a link in a square, remove the other candidates.
teach-xy-cycle-trap = One false strong link breaks the whole loop. And a candidate that only one of the two ways rules out must stay.

teach-grouped-aic-why =
    A digit's two or three places in the strip where a line crosses a box can act as one. Such a group is true when the digit is somewhere in it.
    A row with three places, two of them in one box, now has a strong link: the lone square or the group. When a group is true, it rules out whatever sees all of it, just as in pointing.
teach-grouped-aic-how =
    When a chain stops at a house with three or four places, see whether they fall into two strips.
    Carry on from the group along its line, or within its box.
    Read the ends as for any other chain.
teach-grouped-aic-trap = The two sides of a strong link must cover every place in the house, and a weak link must reach every square of a group.

teach-als-xz-title = Almost locked sets
teach-als-xz-why =
    Some squares of a house that have one digit more than there are squares are almost locked. Take any digit away, and they must hold all the rest. A square with two candidates is the smallest case.
    Take two such sets that share a digit X, where every X in one sees every X in the other. One set must go without X, and so holds all its other digits. If both have a digit Z, one of them holds it. Remove Z from squares that see every Z in both. This is called ALS-XZ.
teach-als-xz-how =
    Start small: a square with two candidates, and two or three squares of a house nearby.
    Look for two digits that the sets share.
    If one of them cannot be in both sets at once, try to remove the other.
teach-als-xz-trap = Count squares and digits again. A set with two digits to spare can lose one and force nothing.

## Forcing.

teach-cell-forcing-why =
    When no pattern is left, argue by cases. One of a square's candidates is true, so suppose each in turn and follow the singles that it forces.
    If every case puts the same digit in the same square, or removes the same candidate, that result is certain. You still do not know which case is right, and you do not need to. An XY-Wing is this argument, with one move in each case.
teach-cell-forcing-how =
    Choose a square with two candidates, both of which force something at once.
    Follow the first for a few singles, and note what it places and removes.
    Go back to the untouched grid, and follow the second.
    Write down only a result that you reached both times.
teach-cell-forcing-trap = The cases must cover every candidate. The one that you leave out may be the true one.

teach-digit-forcing-why =
    Cases can also start from a house. It needs some digit, which has only two or three places there, so suppose each place in turn. This is also called unit forcing.
    The cases need not place the same digit. One might fill a square with something else, while the other puts the digit elsewhere in that square's row. Both remove the same candidate, and that is enough.
teach-digit-forcing-how =
    Choose a strong link in a house, best of all one whose ends lie in squares with few candidates.
    Follow the singles from each end separately.
    Compare what the cases remove, as well as what they place.
teach-digit-forcing-trap = Count the digit's places before you start. Three places need three cases.

teach-contradiction-why =
    Suppose that one candidate is true, and follow the singles. If a square is left with no candidate, or a house with no place for a digit, the candidate was false. This is often called Nishio.
    In a chain, each move follows from the one before. In a net, some move needs two earlier ones together. Nets are just as sound, and most contradictions turn out to be nets, so note each move as you go.
teach-contradiction-how =
    Choose a candidate that would set off several singles at once.
    After each move, check the squares and houses that it has left short.
    When something breaks, remove the candidate that you began with, and nothing else.
    Then try cases on the square or house that broke. That often proves the same thing more plainly.
teach-contradiction-trap = Every move must be truly forced. And if nothing breaks, you have proved nothing: the candidate may still be false.

teach-by-hand-title = Forcing by hand
teach-by-hand-why =
    Is forcing just guessing? Ask what ends up on your grid. After a guess, it holds digits that you only hope are right. After a proof, it holds nothing that you might have to take back. A few forced moves that a friend could check are a proof. Playing on for twenty moves to see what happens is not.
    Expect a hard puzzle to need several, each for a small gain. After every one, go back to the simple techniques.
    The very hardest puzzles have almost no two-way choices, and no singles to follow. They need proofs inside proofs, which Hence's hints can open for you one at a time.
teach-by-hand-how =
    Bring your candidates up to date, since every move relies on them.
    Prefer a start with two cases. A third is seldom worth the work.
    Use only singles, and say why each is forced.
    Give a case about four moves. If it leads nowhere, try another start.
    Give each case a colour of its own, and never use one case's move in another.
    Look for a result that all the cases share, or for one case that breaks.
teach-by-hand-trap = Forcing goes wrong when a move only looks forced, often because a mark from another case has crept in.

## Reference entries. Each follows the technique's definition, and says how to look for it.

spot-chute-remote-pair = Find two squares with the same pair in one band or stack. Then check the three squares of its third box that see neither.
spot-remote-pair = When one pair fills many squares, colour them by turns. A square that sees both colours loses both digits.
spot-naked-quad = In a house with eight or nine open squares, start from a triple that has one digit too many.
spot-hidden-quad = It is needed only in a house with nine open squares. Set aside the digits with five places or more.
spot-hidden-rectangle = Start from a square with two candidates, complete a rectangle of them, and look for strong links at the far corner.
spot-avoidable-rectangle = Look among the digits that you placed yourself for three corners of a rectangle. Givens do not count.
spot-finned-swordfish = Look for a swordfish whose stray places all lie in one box, and remove only within that box.
spot-jellyfish = Try a digit that is placed once at most. Otherwise a smaller fish in the other direction does the same work.
spot-finned-jellyfish = Look for four lines that would make a jellyfish but for some places in one box.
spot-wxyz-wing = Where a line crosses a box, gather four squares with four digits, and find the one digit whose places do not all see each other.
spot-extended-rectangle = In one band or stack, look for two lines that have the same three digits in matching squares.
spot-unique-loop = Follow one pair from square to square, and see whether it comes round with two squares in each house.
spot-multi-colouring = When simple colouring leaves two separate clusters, find a house where they meet. The two opposite colours cannot both be false.
spot-x-cycle = Draw one digit's strong links, and try to close them into a ring with weak links between.
spot-y-cycle = Follow an XY-Chain until its last square sees its first, with the same digit at both ends.
spot-sue-de-coq = Find two or three squares of a strip with two digits to spare. Then find a pair of those digits in the line, and a different pair in the box.
spot-als-xy-wing = Think of an XY-Wing in which each of the three squares may be a set.
spot-als-chain = Think of an XY-Chain in which each square may be a set. A shorter proof of another kind is nearly always there too.
spot-als-aic = When a chain stops, see whether its last digit would lock a set nearby, and go on from another digit of that set.
spot-death-blossom = Choose a stem with two or three candidates. For each, find a set that it would lock, all with one digit in common.
spot-aligned-exclusion = Take two squares that see many two-candidate squares. List their combinations, and cross out each that would empty one.
spot-on-off-forcing = Follow one candidate as true, then as false. It helps if it has a strong link, so that both cases force something.
spot-franken-fish = When a fish nearly works, try a box in place of one of its lines.
spot-template = For a digit with few places left, write out every way to finish it, and see which places none uses.
spot-mutant-fish = Choose houses whose places for a digit do not overlap, and try to cover them with as many other houses of any kind.
spot-fireworks = Look for a row and a column that each have just one square for the same three digits outside the box where they cross.
spot-sk-loop = Look at the start of a very hard puzzle for four givens in a rectangle, each in a box whose givens run diagonally.
spot-msls = Look for digits that fall into two families, one given mostly in certain rows and the other in certain columns.
spot-exocet = Find two squares of a strip that have three or four digits between them, which are given only outside their band or stack.
spot-tridagon = Look for three digits that are hardly given at all, and four boxes in a rectangle where they fill diagonals.
spot-nested-forcing = Suppose a candidate, and when the singles run out, use a pattern or a short contradiction inside that case to go on.
spot-trial-and-error = There is nothing to look for. Use it only when you want to move on without a reason.
