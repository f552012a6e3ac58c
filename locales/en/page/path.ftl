working-solving = Solving…
working-available = Trying every technique…
# Goes back from a step to the list that it is in.
steps-list = The list
step-size = { $size ->
        [one] proof of { $size } part
       *[other] proof of { $size } parts
    }

## The solution path.

path-usual = Usual way
path-usual-means = The easiest step each time, as Hint gives them.
path-shortest = Shortest way
path-shortest-means = As few steps past singles, locked candidates and subsets as Hence can find.
path-steps = { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
# Follows the count of all the steps: those that are harder than singles, locked candidates and subsets.
path-past-basics = { $count } past the basics
# A technique, and how many steps use it.
path-tally = { $name } × { $count }
path-singles = { $count ->
        [one] { $count } single
       *[other] { $count } singles
    }
# The basics are singles, locked candidates and subsets.
path-basics = { $count ->
        [one] { $count } basic step
       *[other] { $count } basic steps
    }
basics-finish = The basics finish this puzzle. Apply them all?
basics-none = There is no single, locked candidate or subset here.
path-stalls = This path stops short of the solution: the techniques that are switched on go no further.
path-stalls-many = This path stops short: what is left depends on which of the solutions you mean.
path-stalls-next = It stops here
# Plays in the game all the steps before the one on show. Keep it short.
path-skip = Skip to here
path-copy = Copy as a forum post

## The steps that are available. A filter keeps those that place or remove that digit, or in that square.

filter-square = Square
filter-any-square = Any square
filter-digit = Digit
filter-any-digit = Any digit
filter-technique = Technique
filter-any-technique = Any technique
available-by-progress = Most progress first
available-count = { $count ->
        [0] No step was found.
        [one] { $count } step was found.
       *[other] { $count } steps were found.
    }
# Badges on a step after which nothing harder is needed. Forums write "stte" and "btte" for these.
finishes-with-singles = singles finish (stte)
finishes-with-basics = basics finish
available-placed = { $count ->
        [one] leads to { $count } digit
       *[other] leads to { $count } digits
    }
# $names lists techniques.
available-gave-up = The search was cut short for { $names }, so there may be more.
available-more = Show more
available-rare = Search the rare techniques too
