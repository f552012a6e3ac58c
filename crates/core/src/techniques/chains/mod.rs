//! One search for every chain and cycle. It follows the `links` that a technique allows, and `trace` recovers
//! the chains that are wanted.
//!
//! A step has one entry in `chains`. An open chain removes what both of its ends rule out, or places
//! its first candidate if it ends there. A loop repeats its first node at the end, and removes what
//! both of its arrangements rule out. `groups` holds the almost locked sets, in the order met.

mod chain;
mod trace;

pub(super) use chain::Chain;

use super::links::{Aim, Graph, LANES, Reach, Rule, each_lane, kind};
use super::{Finds, Survey};
use crate::grid::{Candidate, CandidateSet, Grid, wide_bit};
use crate::proof::{Family, Technique};

/// Where the shortest way to a conclusion crosses itself, or belongs to another technique,
/// a chain may be this much longer. Beyond that it is a detour.
const DETOUR: usize = 3;

/// Up to this size of proof, bounding all the searches at once is quicker than running each.
const BOUNDED: usize = 24;

pub(super) fn find(technique: Technique, survey: &Survey, finds: &mut Finds) {
    let rule = &Rule::of(technique);
    let max_size = finds.max_size().min(technique.max_basis());
    // Sets cost little when they must be small, and then all the techniques share one graph and its bounds.
    let is_bounded = max_size <= BOUNDED;
    let has_sets = is_bounded || rule.allowed & kind::SET != 0;
    let graph = &*survey.graph(if has_sets { max_size.saturating_sub(1) } else { 1 });
    let mut targets = *finds.targets() & *survey.grid.candidates();
    if is_bounded {
        let mut promising = CandidateSet::EMPTY;
        for (size, reached) in survey.bounds().by_size(graph, targets, max_size).iter().enumerate() {
            if !reached.is_empty() {
                promising |= *reached & finds.open_targets(size);
            }
        }
        targets &= promising;
        if rule.allowed == kind::HOUSE && !targets.is_empty() {
            targets &= *survey.off_template();
        }
    }
    if targets.is_empty() {
        return;
    }
    let aims: &[Aim] = match technique.family() {
        Family::Cycles => &[Aim::Cycle],
        Family::Chains if technique != Technique::XyChain => &[Aim::Placement, Aim::Removal],
        _ => &[Aim::Removal],
    };
    for &aim in aims {
        let search = LaneSearch { technique, grid: survey.grid, graph, rule, aim };
        search.starts(&targets).chunks(LANES).for_each(|batch| search.run(batch, finds));
    }
}

struct LaneSearch<'a> {
    technique: Technique,
    grid: &'a Grid,
    graph: &'a Graph,
    rule: &'a Rule,
    aim: Aim,
}

/// A lane that has reached a goal, and still lacks a chain.
struct Arrival {
    lane: usize,
    goal: u32,
    level: usize,
}

impl LaneSearch<'_> {
    fn starts(&self, targets: &CandidateSet) -> Vec<u32> {
        let mut starts = Vec::new();
        for target in targets.iter() {
            let node = self.graph.single(target);
            if self.aim == Aim::Removal {
                starts.push(node);
                continue;
            }
            for &rival in self.graph.rivals(node, self.aim == Aim::Cycle && self.rule.same_digit) {
                if self.graph.node(rival).cells.rest().is_empty() && !starts.contains(&rival) {
                    starts.push(rival);
                }
            }
        }
        starts
    }

    fn candidate(&self, node: u32) -> Option<Candidate> {
        let node = self.graph.node(node);
        Some(Candidate::new(node.cells.single()?, node.digit))
    }

    fn run(&self, starts: &[u32], finds: &mut Finds) {
        let mut reach = Reach::new(self.graph, self.rule, self.aim, starts);
        let mut arrivals = Vec::new();
        let max_level = self.technique.max_basis().min(*self.rule.links.end());
        while reach.level < max_level.min(finds.max_size())
            && !(reach.is_spent() && arrivals.is_empty())
            && finds.spend(self.graph.links.len() + self.graph.nodes.len())
        {
            let level = reach.level + 1;
            reach.advance(&mut |goal, lanes| {
                each_lane(lanes, &mut |lane| arrivals.push(Arrival { lane, goal, level }))
            });
            if level < *self.rule.links.start() {
                continue;
            }
            let mut closed = 0;
            arrivals.retain(|arrival| {
                let is_open = reach.live & !closed & wide_bit(arrival.lane) != 0;
                let is_settled = !is_open || self.settle(&reach, starts[arrival.lane], arrival, finds);
                // Another goal may yet give a smaller chain of a fixed length, or another cycle.
                if is_settled && !self.rule.is_fixed() && self.aim != Aim::Cycle {
                    closed |= wide_bit(arrival.lane);
                }
                !is_settled && level < arrival.level + DETOUR
            });
            reach.live &= !closed;
        }
    }

    /// Offers a chain for an arrival. Returns false if one is wanted but none was found at this level.
    fn settle(&self, reach: &Reach, start: u32, arrival: &Arrival, finds: &mut Finds) -> bool {
        let Some(candidate) = self.candidate(start) else { return true };
        let excluded = |node| self.graph.node(node).excludes(self.grid);
        let removed = match self.aim {
            Aim::Cycle => excluded(start) & excluded(arrival.goal),
            _ => CandidateSet::of(candidate),
        };
        let wants = |size| match self.aim {
            Aim::Placement => finds.wants_placement(candidate, size),
            _ => finds.wants(&removed, size),
        };
        if !wants(reach.level) {
            return true;
        }
        let mut max_size = reach.level;
        if self.rule.is_fixed() {
            max_size = finds.largest_wanted(candidate);
        }
        let (chain, work) =
            trace::trace(self.technique, self.graph, reach, (arrival.lane, arrival.goal), max_size);
        if let Some(chain) = &chain {
            chain.offer(self.technique, self.grid, finds);
        }
        !finds.spend(work) || chain.is_some()
    }
}
