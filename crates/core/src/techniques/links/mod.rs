//! The strong links of a grid, and how far they lead: `graph` holds them, `rule` filters them for a technique,
//! `reach` finds what a chain can settle and how soon, and `bounds` rules out most targets at one go.

mod bounds;
mod graph;
mod reach;
mod rule;
mod small_sets;

pub(super) use bounds::Bounds;
pub(super) use graph::{Graph, Link, kind};
pub(super) use reach::{Aim, LANES, Lanes, Reach, each_lane};
pub(super) use rule::Rule;
pub(super) use small_sets::each_small_set;
