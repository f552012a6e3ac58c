### Why a call has no answer. These have no capital and no full stop, since they follow a colon.

error-solved = the puzzle is already solved
error-mistake = the position holds a mistake
error-no-solution = the puzzle has no solution
error-many-solutions = the puzzle has more than one solution
error-link-not-hence = this is not a Hence link
error-link-newer = this link needs a newer version of Hence
error-link-damaged = the link is damaged or cut short
error-link-too-long = the link is longer than 500,000 characters
# $flaw is one of the flaw- messages.
error-link-flawed = the proof in the link does not hold: { $flaw }

# $one and $other are squares.
error-rate-conflict = the givens at { $one } and { $other } clash, so the puzzle has no rating
error-rate-no-solution = the puzzle has no solution, so it has no rating
error-rate-many-solutions = the puzzle has more than one solution, so it has no rating
error-no-drill = no position was found for { $technique }
# A program passed a bad argument. $detail names its path and the fault, in English.
error-argument = { $detail }

## What is wrong with a proof. A branch is one case of it, and the basis is what it rests on.

flaw-no-conclusion = the step concludes nothing
flaw-not-a-candidate = { $digit } in { $cell } is not a candidate
# $technique is an id, such as x-wing.
flaw-shape =
    { $lack ->
        [size] { $technique } needs fewer truths
        [branches] { $technique } needs a proof without branches
        [deadly] { $technique } needs a deadly pattern only if it rests on uniqueness
        [single] { $technique } needs one truth and one placement
       *[shape] { $technique } needs a proof of its own shape
    }
flaw-does-not-break = the branch on { $digit } in { $cell } does not break
flaw-does-not-settle = the branch on { $digit } in { $cell } does not settle { $goalDigit } in { $goalCell }
flaw-does-not-follow = { $digit } in { $cell } does not follow from the basis
flaw-not-deadly = the pattern is not deadly
flaw-not-unique = the step assumes one solution, which this puzzle does not have
flaw-false-link = a link of the chain does not hold
flaw-too-large = the proof is too large to check
