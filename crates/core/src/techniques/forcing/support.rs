//! Supports: the sets of moves that suffice for a fact.

use super::geometry::Move;

/// A set of moves, numbered as the search met them.
pub(super) type Support = u128;

pub(super) const MOST_MOVES: usize = Support::BITS as usize;

/// The members of a support, given the moves in the order that its search met them.
pub(super) fn moves_in(mut support: Support, met: &[Move]) -> Vec<Move> {
    let mut moves = Vec::with_capacity(support.count_ones() as usize);
    while support != 0 {
        moves.push(met[support.trailing_zeros() as usize]);
        support &= support - 1;
    }
    moves
}
