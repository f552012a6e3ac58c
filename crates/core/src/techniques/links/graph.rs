//! The link graph. A node says "this digit is in these squares"; links and rivals join nodes.

use std::{iter, ops::Range};

use super::small_sets::each_small_set;
use crate::grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Grid, House, HouseSet};
use crate::proof::Node;

/// The kinds of strong link, as bits so that a technique can name several.
pub(crate) mod kind {
    /// A square with two candidates.
    pub(crate) const SQUARE: u8 = 1;
    /// A digit with two places in a house.
    pub(crate) const HOUSE: u8 = 2;
    /// A digit whose places in a house fall into two groups.
    pub(crate) const GROUP: u8 = 4;
    /// An almost locked set: two or more squares of a house, with one digit to spare.
    pub(crate) const SET: u8 = 8;
    /// Such a set and one square outside its house, which adds one digit and repeats none.
    pub(crate) const BENT: u8 = 16;
    /// The links that rest on squares of one house.
    pub(crate) const STRAIGHT: u8 = SQUARE | SET;
}

/// Ends the lists that are threaded through nodes and members.
const END: u32 = u32::MAX;

/// Nodes of which at most one is off.
pub(crate) struct Link {
    pub(crate) id: usize,
    pub(crate) kind: u8,
    /// The count of truths that it rests on.
    pub(crate) size: usize,
    /// The squares that it rests on: none if it rests on a house.
    pub(crate) squares: CellSet,
    pub(crate) house: House,
    members: Range<u32>,
}

pub(crate) struct Vertex {
    pub(crate) cells: CellSet,
    pub(crate) digit: Digit,
    /// The digit's places that see all of `cells`.
    pub(crate) seen: CellSet,
    /// The next node that starts with the same candidate.
    next: u32,
    last_membership: u32,
    /// Where its rivals start, where those of another digit start, and where they end.
    rivals: [u32; 3],
}

pub(crate) struct Graph {
    pub(crate) largest_set: usize,
    pub(crate) nodes: Vec<Vertex>,
    pub(crate) links: Vec<Link>,
    /// Each candidate's own node.
    singles: [u32; 729],
    members: Vec<u32>,
    /// For each of `members`, its link and the same node's membership before it.
    memberships: Vec<[u32; 2]>,
    rivals: Vec<u32>,
}

impl Graph {
    pub(crate) fn new(grid: &Grid, largest_set: usize) -> Self {
        let room = 256 * largest_set.min(4);
        let mut graph = Self {
            largest_set,
            nodes: Vec::with_capacity(room),
            links: Vec::with_capacity(room),
            singles: [END; 729],
            members: Vec::with_capacity(2 * room),
            memberships: Vec::with_capacity(2 * room),
            rivals: Vec::with_capacity(4 * room),
        };
        for candidate in grid.candidates().iter() {
            graph.singles[candidate.index()] =
                graph.add_node(grid, candidate.digit, CellSet::of(candidate.cell));
        }
        // A node lists its latest link first, so the plainest come last.
        for house in House::all() {
            if largest_set > 1 {
                graph.add_sets(grid, house);
            }
        }
        for house in House::all() {
            for digit in Digit::all() {
                graph.add_house_links(grid, house, digit);
            }
        }
        for cell in grid.cells_with(2) {
            graph.add_set(grid, kind::SQUARE, cell.row(), CellSet::of(cell), grid.marks(cell));
        }
        graph.join_rivals(grid);
        graph
    }

    #[inline(always)]
    pub(crate) fn node(&self, id: u32) -> &Vertex {
        &self.nodes[id as usize]
    }

    /// The node of a live candidate.
    #[inline(always)]
    pub(crate) fn single(&self, candidate: Candidate) -> u32 {
        self.singles[candidate.index()]
    }

    #[inline(always)]
    pub(crate) fn members(&self, link: &Link) -> &[u32] {
        &self.members[link.members.start as usize..link.members.end as usize]
    }

    /// The linked nodes that are off when this one is on: all of them, or those of its own digit.
    #[inline(always)]
    pub(crate) fn rivals(&self, id: u32, same_digit: bool) -> &[u32] {
        let [start, middle, end] = self.node(id).rivals;
        &self.rivals[start as usize..if same_digit { middle } else { end } as usize]
    }

    #[inline(always)]
    pub(crate) fn links_of(&self, id: u32) -> impl Iterator<Item = &Link> {
        let mut membership = self.node(id).last_membership;
        iter::from_fn(move || {
            let [link, earlier] = *self.memberships.get(membership as usize)?;
            membership = earlier;
            Some(&self.links[link as usize])
        })
    }

    fn add_node(&mut self, grid: &Grid, digit: Digit, cells: CellSet) -> u32 {
        let seen = cells.common_peers() & grid.places(digit);
        self.nodes.push(Vertex { cells, digit, seen, next: END, last_membership: END, rivals: [0; 3] });
        self.nodes.len() as u32 - 1
    }

    /// Adds a node to the link that is added next.
    fn add_member(&mut self, grid: &Grid, digit: Digit, cells: CellSet) {
        let Some(first) = cells.first() else { return };
        let mut id = self.single(Candidate::new(first, digit));
        while self.node(id).cells != cells {
            if self.node(id).next == END {
                self.nodes[id as usize].next = self.add_node(grid, digit, cells);
            }
            id = self.node(id).next;
        }
        let last = &mut self.nodes[id as usize].last_membership;
        self.memberships.push([self.links.len() as u32, *last]);
        *last = self.members.len() as u32;
        self.members.push(id);
    }

    fn add_link(&mut self, kind: u8, house: House, squares: CellSet) {
        let members = self.links.last().map_or(0, |link| link.members.end)..self.members.len() as u32;
        self.links.push(Link {
            id: self.links.len(),
            kind,
            size: squares.len().max(1),
            squares,
            house,
            members,
        });
    }

    fn add_set(&mut self, grid: &Grid, kind: u8, house: House, squares: CellSet, digits: DigitSet) {
        for digit in digits {
            self.add_member(grid, digit, grid.places(digit) & squares);
        }
        self.add_link(kind, house, squares);
    }

    /// Bends the latest set round each square that sees all of its places for all but one of the square's digits.
    fn add_bends(&mut self, grid: &Grid, house: House, squares: CellSet, digits: DigitSet) {
        let (mut once, mut twice, mut repeating) = (CellSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY);
        for &member in &self.members[self.members.len() - digits.len()..] {
            let Vertex { digit, seen, .. } = *self.node(member);
            twice |= once & seen;
            once |= seen;
            repeating |= grid.places(digit) - seen;
        }
        for cell in twice - repeating - house.cells() {
            if (grid.marks(cell) - digits).len() == 1 && squares.with(cell).common_houses().is_empty() {
                self.add_set(grid, kind::BENT, house, squares.with(cell), digits | grid.marks(cell));
            }
        }
    }

    /// Squares that share no digit with the rest of their house would only pad a set, so parts go singly.
    fn add_sets(&mut self, grid: &Grid, house: House) {
        let mut left = grid.open() & house.cells();
        while let Some(first) = left.first() {
            let (mut part, mut grown) = (CellSet::EMPTY, CellSet::of(first));
            while part != grown {
                part = grown;
                grown |= grid.places_of(grid.marks_in(part)) & left;
            }
            left -= part;
            each_small_set(grid, part, self.largest_set + 1, &mut |squares, count, digits| {
                if count > 1 && digits.len() == count + 1 && squares.common_houses().first() == Some(house) {
                    self.add_set(grid, kind::SET, house, squares, digits);
                    if count < self.largest_set {
                        self.add_bends(grid, house, squares, digits);
                    }
                }
            });
        }
    }

    fn add_house_links(&mut self, grid: &Grid, house: House, digit: Digit) {
        let places = grid.places_in(house, digit);
        let mut add = |kind, parts: [CellSet; 2]| {
            parts.into_iter().for_each(|part| self.add_member(grid, digit, part));
            self.add_link(kind, house, CellSet::EMPTY);
        };
        if places.rest().is_empty() {
            return;
        } else if places.rest().rest().is_empty() {
            if places.common_houses().first() == Some(house) {
                add(kind::HOUSE, [places - places.rest(), places.rest()]);
            }
            return;
        }
        let crossing = if HouseSet::BOXES.contains(house) { HouseSet::LINES } else { HouseSet::BOXES };
        let crossing = crossing & places.any_houses();
        for one in crossing {
            let (group, rest) = (places & one.cells(), places - one.cells());
            if group.rest().is_empty() || rest.is_empty() {
                continue;
            }
            // Two groups side by side are met from either one.
            if let Some(other) = (rest.common_houses() & crossing).first()
                && (one < other || rest.rest().is_empty() || group.intersects(other.cells()))
            {
                add(kind::GROUP, [group, rest]);
            }
        }
    }

    fn join_rivals(&mut self, grid: &Grid) {
        let mut linked: [Vec<(CellSet, u32)>; 9] = std::array::from_fn(|_| Vec::with_capacity(64));
        for (id, node) in (0..).zip(&self.nodes).filter(|(_, node)| node.last_membership != END) {
            linked[node.digit.index()].push((node.cells, id));
        }
        let mut found = vec![0; self.nodes.len()];
        for id in 0..self.nodes.len() {
            let Vertex { cells, digit, seen, .. } = self.nodes[id];
            let start = self.rivals.len() as u32;
            // Whether a node is a rival is too hard to predict for a branch.
            let mut count = 0;
            for &(cells, other) in &linked[digit.index()] {
                found[count] = other;
                count += usize::from(cells.is_subset(seen));
            }
            self.rivals.extend_from_slice(&found[..count]);
            let middle = self.rivals.len() as u32;
            if let Some(cell) = cells.single() {
                for other in grid.marks(cell).without(digit) {
                    let rival = self.single(Candidate::new(cell, other));
                    if self.node(rival).last_membership != END {
                        self.rivals.push(rival);
                    }
                }
            }
            self.nodes[id].rivals = [start, middle, self.rivals.len() as u32];
        }
    }
}

impl Vertex {
    pub(crate) fn drawn(&self) -> Node {
        Node::new(self.digit, self.cells)
    }

    /// The candidates that are off when it is on.
    pub(crate) fn excludes(&self, grid: &Grid) -> CandidateSet {
        let mut excluded = CandidateSet::EMPTY;
        if let Some(cell) = self.cells.single() {
            excluded = CandidateSet::of_digits(grid.marks(cell), self.cells);
        }
        excluded[self.digit] = self.seen;
        excluded
    }
}
