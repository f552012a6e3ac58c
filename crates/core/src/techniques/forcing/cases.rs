//! Proofs by cases: what every option of a truth, or a candidate both on and off, agrees on.

use super::board::Board;
use super::geometry::{CANDIDATES, Move};
use super::outcomes::{FACTS, Outcomes, fact_at};
use super::script::{End, Script, by_cases};
use crate::grid::{Candidate, CandidateSet, Truth};
use crate::proof::{Assumption, Step, Technique, Variant};
use crate::techniques::Finds;

/// How many sources of equal size to try in the hope of a chain rather than a net.
const SOURCES_TRIED: usize = 4;

/// What a proof splits on.
#[derive(Clone, Copy)]
enum Source {
    Options(Truth),
    OnAndOff(Candidate),
}

impl Source {
    fn technique(self) -> Technique {
        match self {
            Self::Options(Truth::Cell(_)) => Technique::CellForcing,
            Self::Options(Truth::House(..)) => Technique::DigitForcing,
            Self::OnAndOff(_) => Technique::OnOffForcing,
        }
    }

    fn basis(self) -> Option<Truth> {
        if let Self::Options(truth) = self { Some(truth) } else { None }
    }

    fn list_cases(self, board: &Board, cases: &mut Vec<Assumption>) {
        cases.clear();
        match self {
            Self::Options(truth) => {
                cases.extend(board.options_of(truth.index()).map(|option| fact_at(CANDIDATES + option)));
            }
            Self::OnAndOff(candidate) => cases.extend([true, false].map(|on| Assumption::new(candidate, on))),
        }
    }
}

/// A source whose cases all reach one fact.
struct Split {
    source: Source,
    goal: usize,
    size: usize,
    branches: usize,
}

/// The sources that some techniques may split on.
pub(super) struct Cases {
    sources: Vec<Source>,
}

impl Cases {
    pub(super) const TECHNIQUES: [Technique; 3] =
        [Technique::CellForcing, Technique::DigitForcing, Technique::OnOffForcing];

    pub(super) fn new(techniques: &[Technique], board: &Board, live: &CandidateSet, finds: &Finds) -> Self {
        let [by_cell, by_digit, on_and_off] = Self::TECHNIQUES.map(|id| techniques.contains(&id));
        let max_branches = finds.limits().max_branches;
        let mut sources = Vec::new();
        for truth in Truth::all().filter(|truth| if truth.index() < 81 { by_cell } else { by_digit }) {
            if (2..=max_branches).contains(&board.width(truth.index())) {
                sources.push(Source::Options(truth));
            }
        }
        if on_and_off && max_branches >= 2 {
            // With one partner, being off says no more than the cases of the truth that the two share.
            let least = 1 + usize::from(by_cell && by_digit);
            sources.extend(
                live.iter().filter(|&candidate| partners(board, candidate) >= least).map(Source::OnAndOff),
            );
        }
        Self { sources }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sources.is_empty()
    }

    /// The candidates that some source assumes on, and off.
    pub(super) fn assumed(&self, board: &Board) -> (CandidateSet, CandidateSet) {
        let [mut on, mut off] = [CandidateSet::EMPTY; 2];
        for &source in &self.sources {
            match source {
                Source::Options(truth) => {
                    board.options_of(truth.index()).for_each(|option| on.insert(Candidate::at(option)));
                }
                Source::OnAndOff(candidate) => off.insert(candidate),
            }
        }
        (on | off, off)
    }

    pub(super) fn offer(&self, outcomes: &Outcomes, board: &Board, live: &CandidateSet, finds: &mut Finds) {
        for rivals in
            self.splits(outcomes, board, finds.max_size()).chunk_by(|one, other| one.goal == other.goal)
        {
            let (goal, size) = (fact_at(rivals[0].goal), rivals[0].size);
            let is_wanted = match goal.on {
                true => finds.wants_placement(goal.candidate(), size),
                false => finds.open_targets(size).contains(goal.candidate()),
            };
            let mut best = None;
            for split in rivals.iter().take(if is_wanted { SOURCES_TRIED } else { 0 }) {
                let Some(step) = split.build(outcomes, board, live) else { continue };
                if step.variant == Some(Variant::Chain) {
                    best = Some(step);
                    break;
                }
                best.get_or_insert(step);
            }
            best.into_iter().for_each(|step| finds.offer(step));
        }
    }

    /// The smallest splits for each goal: small first, then by goal, then those with few cases.
    fn splits(&self, outcomes: &Outcomes, board: &Board, max_size: usize) -> Vec<Split> {
        let mut splits = Vec::new();
        let mut cases = Vec::new();
        let mut smallest = [max_size.min(u16::MAX.into()) as u16; FACTS];
        // By fact: the moves summed over a source's cases so far, and the last case that reached it.
        let mut sums = [(0u16, 0u16); FACTS];
        let mut turn = 0;
        for &source in &self.sources {
            source.list_cases(board, &mut cases);
            for (number, &case) in cases.iter().enumerate() {
                turn += 1;
                for &(goal, moves) in outcomes.of(case) {
                    let goal = usize::from(goal);
                    let (sum, last) = sums[goal];
                    if number > 0 && last + 1 != turn {
                        continue;
                    }
                    let moves = u16::from(moves) + if number == 0 { 0 } else { sum };
                    sums[goal] = (moves, turn);
                    let size = moves + u16::from(source.basis().is_some());
                    // With no moves at all it is locked candidates, not forcing.
                    if number + 1 == cases.len() && moves > 0 && size <= smallest[goal] {
                        smallest[goal] = size;
                        splits.push(Split { source, goal, size: size.into(), branches: cases.len() });
                    }
                }
            }
        }
        splits.retain(|split| split.size == usize::from(smallest[split.goal]));
        splits.sort_by_cached_key(|split| (split.size << 16 | split.goal << 4 | split.branches) as u32);
        splits
    }
}

impl Split {
    fn build(&self, outcomes: &Outcomes, board: &Board, live: &CandidateSet) -> Option<Step> {
        let goal = fact_at(self.goal);
        let mut cases = Vec::new();
        self.source.list_cases(board, &mut cases);
        let mut scripts = Vec::new();
        for case in cases {
            let mut script =
                Script::from_moves(board, case, outcomes.moves_to(case, self.goal)?, End::Reaches(goal))?;
            script.trim(live);
            scripts.push(script);
        }
        let is_chain = scripts.iter().all(|script| script.is_chain(live));
        let mut step = Step::new(self.source.technique(), self.source.basis().into_iter().collect());
        step.variant = Some(if is_chain { Variant::Chain } else { Variant::Net });
        Some(by_cases(step, scripts, goal, live))
    }
}

/// How many candidates must hold if this one does not.
fn partners(board: &Board, candidate: Candidate) -> usize {
    let mut partners = [usize::MAX; 4];
    for (kind, claim) in Move::placing(candidate).claims().iter().enumerate() {
        let others = board.options[claim.truth()] & !claim.keep;
        if others.is_power_of_two() {
            let partner = board.options_of(claim.truth()).find(|&option| option != candidate.index());
            partners[kind] = partner.filter(|partner| !partners.contains(partner)).unwrap_or(usize::MAX);
        }
    }
    partners.iter().filter(|&&partner| partner != usize::MAX).count()
}
