//! The run to a digit that is easiest to see without candidates.
//!
//! Patterns are played in rounds on a scratch grid, and each placement that turns up is traced back to the
//! patterns that it needs. The basics get a search to themselves, lest a harder pattern take their targets.

use super::pencil::Pencil;
use super::reading::{Reading, truths};
use crate::grid::{CandidateSet, Grid, HouseSet, Truth};
use crate::ladder::choice::openings;
use crate::ladder::climber::Climber;
use crate::proof::{Family, Step, Technique, Tier};
use crate::techniques::{Keep, Survey, singles};

/// The largest proof worth looking for: no longer one could be held without candidates.
const LARGEST_PROOF: usize = 10;
/// No run is offered that is more work than this, which is about five chains.
const MOST_EFFORT: u32 = 4000;
/// The work of taking in one elimination that the player has already made.
const RECALL: u32 = 2;

/// Some of the moves of a search, by their indexes.
type Moves = u128;

struct Move {
    reading: Reading,
    removes: CandidateSet,
    effort: u32,
    /// The earlier moves that it rests on, directly or not.
    needs: Moves,
}

pub(super) struct Search<'a, 'b> {
    climber: &'a mut Climber<'b>,
    pencil: &'a Pencil,
    bare: &'a Grid,
    /// The grid less what the player has ruled out.
    start: Grid,
    moves: Vec<Move>,
    best: Vec<Reading>,
    to_beat: u32,
}

/// A pattern past the basics is not seen at a glance, so it counts for several of them.
fn spotting(technique: Technique) -> u32 {
    technique.score() * if technique.is_basic() { 2 } else { 5 } / 2
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(
        climber: &'a mut Climber<'b>,
        pencil: &'a Pencil,
        bare: &'a Grid,
        known: &CandidateSet,
    ) -> Self {
        let mut start = bare.clone();
        start.eliminate_all(known);
        Self { climber, pencil, bare, start, moves: Vec::new(), best: Vec::new(), to_beat: MOST_EFFORT }
    }

    /// The easiest single that needs no pattern, as a run. It is empty if there is none.
    pub(super) fn single(mut self) -> Vec<Reading> {
        self.try_singles(&self.start.clone());
        self.best
    }

    /// The easiest run, whose last step places a digit. It is empty if none is in reach.
    pub(super) fn run(mut self) -> Vec<Reading> {
        let plain = self.climber.eliminators();
        let basics: Vec<_> = plain.iter().copied().filter(|&technique| technique.is_basic()).collect();
        self.rounds(&basics, false);
        self.rounds(&plain, false);
        if self.to_beat > spotting(Technique::XChain) {
            self.rounds(&basics, true);
        }
        self.best
    }

    fn rounds(&mut self, patterns: &[Technique], with_chains: bool) {
        self.moves.clear();
        let mut grid = self.start.clone();
        loop {
            self.try_singles(&grid);
            let survey = Survey::new(&grid);
            let mut steps = Vec::new();
            for &technique in patterns {
                if self.spotting(technique) < self.to_beat {
                    steps.append(&mut self.climber.patterns(technique, &survey));
                }
            }
            if with_chains {
                let mut finds = self.climber.finds(Keep::Smallest).favouring(openings(&grid));
                finds.limit_size(LARGEST_PROOF);
                steps.append(&mut self.climber.compete(&survey, finds));
            }
            let round: Vec<_> = steps.into_iter().filter_map(|step| self.weigh(&grid, step)).collect();
            let played = self.moves.len();
            self.moves.extend(round.into_iter().take(Moves::BITS as usize - played));
            if self.moves.len() == played {
                return;
            }
            self.moves[played..].iter().for_each(|next| grid.eliminate_all(&next.removes));
        }
    }

    fn try_singles(&mut self, grid: &Grid) {
        for technique in self.climber.of_tier(Tier::Plain) {
            if technique.family() == Family::Singles {
                singles::each(technique, grid, &mut |truth, candidate| {
                    self.weigh(grid, Step::placing(technique, vec![truth], candidate));
                    true
                });
            }
        }
    }

    /// Returns a step as a move, if it could be part of a better run. One that places a digit ends a run.
    fn weigh(&mut self, grid: &Grid, step: Step) -> Option<Move> {
        let reading = Reading::new(self.bare, grid, step);
        let needs = self.needs(reading.gone & *self.start.candidates())?;
        let effort = self.effort(grid, &reading);
        let total = effort + self.effort_of(needs);
        if total >= self.to_beat || reading.step.size() > LARGEST_PROOF {
            return None;
        } else if reading.step.placements.is_empty() {
            return Some(Move { removes: reading.removes(), reading, effort, needs });
        }
        self.to_beat = total;
        self.best = self.traced(reading, needs);
        None
    }

    /// Cheap moves that between them remove all of `wanted`, with those that they need.
    fn needs(&self, mut wanted: CandidateSet) -> Option<Moves> {
        let mut needs = 0;
        while !wanted.is_empty() {
            let useful = self.moves.iter().enumerate().filter(|(_, each)| each.removes.intersects(&wanted));
            let (index, cheapest) = useful.min_by_key(|&(index, each)| {
                self.effort_of((each.needs | 1 << index) & !needs) / (each.removes & wanted).len() as u32
            })?;
            needs |= cheapest.needs | 1 << index;
            wanted -= cheapest.removes;
        }
        Some(needs)
    }

    fn each_of(&self, moves: Moves) -> impl DoubleEndedIterator<Item = &Move> {
        self.moves.iter().enumerate().filter(move |(index, _)| moves >> index & 1 == 1).map(|(_, each)| each)
    }

    fn effort_of(&self, moves: Moves) -> u32 {
        self.each_of(moves).map(|each| each.effort).sum()
    }

    /// The run that ends in `last`. Each step keeps only the eliminations that a later one uses.
    fn traced(&self, mut last: Reading, needs: Moves) -> Vec<Reading> {
        let mut wanted = last.gone;
        last.step.eliminations.clear();
        last.step.placements.truncate(1);
        let mut run = vec![last];
        for each in self.each_of(needs).rev() {
            if each.removes.intersects(&wanted) {
                let mut reading = each.reading.clone();
                reading.step.eliminations = (each.removes & wanted).to_vec();
                wanted = (wanted - each.removes) | reading.gone;
                run.insert(0, reading);
            }
        }
        run
    }

    /// The work of spotting a step, and of finding the marks for it that the player has not written.
    fn effort(&self, grid: &Grid, Reading { step, gone }: &Reading) -> u32 {
        let pencilling = truths(step).into_iter().map(|truth| match truth {
            _ if self.pencil.shows(truth, self.bare, &grid.options(truth)) => 0,
            _ if step.technique == Technique::FullHouse => 0,
            // An order of the player's own says what they find easy.
            _ if !self.climber.techniques.is_sorted() => 1,
            // A square's digits have to be counted off one by one; a digit's places are seen by scanning.
            Truth::Cell(_) => 20,
            Truth::House(house, _) if HouseSet::BOXES.contains(house) => 4,
            Truth::House(..) => 10,
        });
        let recalled = (*gone - *self.start.candidates()).len() as u32;
        self.spotting(step.technique) + pencilling.sum::<u32>() + RECALL * recalled
    }

    /// Where the player has put the plain patterns in another order, they trade their difficulties.
    fn spotting(&self, technique: Technique) -> u32 {
        let chosen = &self.climber.techniques;
        let is_plain = |each: &&Technique| each.tier() == Tier::Plain;
        let rank = chosen.iter().filter(is_plain).position(|&each| each == technique);
        let usual =
            rank.and_then(|rank| Technique::ALL.iter().filter(|each| chosen.contains(each)).nth(rank));
        spotting(usual.copied().unwrap_or(technique))
    }
}
