//! The limits of one trace.

/// Proofs of up to this many moves are the shortest there are.
pub(in crate::techniques::forcing) const EXACT_MOVES: usize = 6;

/// How far and how thoroughly to search.
#[derive(Clone, Copy)]
pub(in crate::techniques::forcing) struct Scope {
    pub max_moves: usize,
    /// Up to this many moves, or those of a break if they are fewer, every support is kept.
    pub exact_moves: usize,
    /// How many supports a fact keeps beyond that.
    pub width: usize,
    /// Once a break is known, supports are followed only while shorter than its moves plus this.
    pub overrun: usize,
}

impl Scope {
    /// One support for each fact, up to the first break: quick, and seldom far from the shortest.
    pub const fn quick(max_moves: usize) -> Self {
        Self { max_moves, exact_moves: 0, width: 1, overrun: 0 }
    }

    /// Exact for short proofs, and follows a break's own length through, where cases may tie with it.
    pub const fn exact(max_moves: usize) -> Self {
        Self { max_moves, exact_moves: EXACT_MOVES, width: 2, overrun: 1 }
    }
}
