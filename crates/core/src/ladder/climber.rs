//! Runs the finders in the ladder's order, on the grids of one puzzle.

use super::choice::{easiest, openings};
use super::guess;
use super::run::Runs;
use super::{Obstacle, Options, Progress};
use crate::grid::{CandidateSet, Grid, Position};
use crate::proof::{Branch, Family, Step, Technique, Tier};
use crate::search::{self, Solution, Solutions};
use crate::techniques::forcing::{Forcing, Listing};
use crate::techniques::{Finds, Keep, Survey, find, singles};

/// A proof up to this size is short enough to leave the costly techniques alone.
const SHORT: usize = 12;

pub(crate) struct Climber<'a> {
    options: &'a Options,
    report: Option<&'a mut dyn FnMut(Progress)>,
    /// What is switched on and sound for this puzzle, in order.
    pub(crate) techniques: Vec<Technique>,
    /// The solution, if there is exactly one.
    pub(crate) solution: Option<Solution>,
    /// No sound step removes a solution's digit, so only the others are worth trying.
    pub(crate) targets: CandidateSet,
    pub(crate) gave_up: Vec<Technique>,
    /// The work of all its searches so far.
    pub(crate) spent: usize,
    /// Once it has spent this much, its searches hurry.
    pub(crate) patience: usize,
}

impl<'a> Climber<'a> {
    pub(crate) fn new(
        position: &Position,
        options: &'a Options,
        report: &'a mut dyn FnMut(Progress),
    ) -> Result<Self, Obstacle> {
        Self::silent(position, options).map(|climber| Self { report: Some(report), ..climber })
    }

    /// One that reports no progress.
    pub(crate) fn silent(position: &Position, options: &'a Options) -> Result<Self, Obstacle> {
        let check = search::check(position);
        if check.solutions == 0 {
            return Err(Obstacle::NoSolution);
        } else if !check.solvable {
            return Err(Obstacle::Mistake(check.mistakes));
        } else if position.filled().len() == 81 {
            return Err(Obstacle::Solved);
        }
        // Where the givens leave it open the marks may be its clues, as in a sukaku.
        let by_marks = position.candidates.is_some();
        let solution = check.solution.or_else(|| match by_marks.then(|| search::solutions(position))? {
            Solutions::One(solution) => Some(solution),
            _ => None,
        });
        if solution.is_none() && !options.allow_many_solutions {
            return Err(Obstacle::ManySolutions);
        }
        let mut targets = CandidateSet::ALL;
        if let Some(digits) = solution.or_else(|| search::any_solution(&search::allowed(position))) {
            targets -= search::true_in(&digits);
        }
        let mut techniques = Vec::new();
        for &technique in options.techniques.as_deref().unwrap_or(Technique::ALL) {
            let is_sound = match technique.family() {
                Family::Uniqueness => check.solutions == 1,
                Family::LastResort => solution.is_some(),
                _ => true,
            };
            if is_sound && !techniques.contains(&technique) {
                techniques.push(technique);
            }
        }
        Ok(Self {
            options,
            report: None,
            techniques,
            solution,
            targets,
            gave_up: Vec::new(),
            spent: 0,
            patience: usize::MAX,
        })
    }

    /// The hint for a grid that sound steps have reached from the position.
    pub(crate) fn next(&mut self, grid: &Grid) -> Option<Step> {
        if grid.is_solved() {
            return None;
        }
        let survey = Survey::new(grid);
        for index in 0..self.techniques.len() {
            let technique = self.techniques[index];
            let step = if technique.family() == Family::Singles {
                singles::first(technique, grid)
            } else if technique.tier() == Tier::Plain && self.weighs_progress() {
                self.towards_a_digit(technique, &survey)
            } else if technique.tier() == Tier::Plain || self.options.strict_order {
                easiest(self.search(technique, &survey, Keep::Smallest), grid)
            } else {
                None
            };
            if step.is_some() {
                return step;
            }
        }
        if self.options.strict_order {
            return None;
        }
        let mut finds = self.finds(Keep::Smallest);
        if self.weighs_progress() {
            finds = finds.favouring(openings(grid));
        }
        easiest(self.compete(&survey, finds), grid).or_else(|| self.last_resort(grid))
    }

    /// For each of `techniques`, the smallest step for each conclusion.
    pub(crate) fn all(&mut self, techniques: &[Technique], grid: &Grid) -> Vec<Step> {
        let survey = Survey::new(grid);
        let (mut steps, mut listing) = (Vec::new(), None);
        for (done, &technique) in techniques.iter().enumerate() {
            self.report(Progress { technique, done, total: techniques.len() });
            if Listing::covers(technique) {
                let mut finds = self.finds(Keep::EachConclusion);
                listing
                    .get_or_insert_with(|| Listing::new(techniques, grid, &finds))
                    .offer(technique, &mut finds);
                self.note_budget(technique, &mut finds);
                steps.append(&mut finds.into_steps());
            } else {
                steps.append(&mut self.search(technique, &survey, Keep::EachConclusion));
            }
        }
        steps
    }

    /// The smallest steps among the techniques that are not plain.
    pub(crate) fn compete(&mut self, survey: &Survey, mut finds: Finds) -> Vec<Step> {
        // There is nearly always a contradiction, and its size bounds every other search.
        let competing = self.of_tier(Tier::Competing);
        let forcing = Forcing::begin(&competing, survey.grid, &mut finds);
        for &technique in &competing {
            if technique.family() != Family::Forcing {
                self.run(technique, survey, &mut finds);
            }
        }
        // A tie goes to the named chain or pattern.
        let named = finds.demand_better();
        forcing.finish(named.iter().map(Step::size).max(), &mut finds);
        self.note_budget(Technique::Contradiction, &mut finds);
        let costly = self.of_tier(Tier::Costly);
        if self.solution.is_none() && !costly.is_empty() && finds.max_size() > SHORT {
            // A search against a candidate that some solution has would spend its whole budget in vain.
            let allowed = search::allowed(&survey.grid.position());
            finds.narrow_targets(search::in_no_solution(
                &allowed,
                *finds.targets() & *survey.grid.candidates(),
            ));
        }
        for (done, &technique) in costly.iter().enumerate() {
            if finds.max_size() > SHORT {
                self.report(Progress { technique, done, total: costly.len() });
                self.run(technique, survey, &mut finds);
            }
        }
        let mut better = finds.into_steps();
        // The nested search is not exact either, and may come on a long contradiction of singles alone.
        for step in better.iter_mut().filter(|_| competing.contains(&Technique::Contradiction)) {
            if step.technique == Technique::NestedForcing && step.branches.iter().all(Branch::is_of_singles) {
                step.technique = Technique::Contradiction;
            }
        }
        if better.is_empty() { named } else { better }
    }

    /// The smallest steps of any technique, up to `limit` truths, that remove one of `targets`.
    pub(crate) fn smallest_against(&mut self, targets: CandidateSet, grid: &Grid, limit: usize) -> Vec<Step> {
        let survey = Survey::new(grid);
        let mut finds = self.finds_against(Keep::Smallest, targets);
        finds.limit_size(limit);
        for technique in self.of_tier(Tier::Plain) {
            self.run(technique, &survey, &mut finds);
        }
        self.compete(&survey, finds)
    }

    pub(super) fn guess(&self, grid: &Grid) -> Option<Step> {
        guess::among(grid.open(), &self.solution?, grid)
    }

    /// The guess, if trial and error is switched on.
    pub(crate) fn last_resort(&self, grid: &Grid) -> Option<Step> {
        self.techniques.contains(&Technique::TrialAndError).then(|| self.guess(grid))?
    }

    pub(crate) fn of_tier(&self, tier: Tier) -> Vec<Technique> {
        self.techniques.iter().copied().filter(|technique| technique.tier() == tier).collect()
    }

    /// The plain patterns that are switched on, but for the singles.
    pub(crate) fn eliminators(&self) -> Vec<Technique> {
        let mut plain = self.of_tier(Tier::Plain);
        plain.retain(|technique| technique.family() != Family::Singles);
        plain
    }

    pub(crate) fn finds(&self, keep: Keep) -> Finds {
        self.finds_against(keep, self.targets)
    }

    fn finds_against(&self, keep: Keep, targets: CandidateSet) -> Finds {
        Finds::new(keep, targets).within(self.options.limits()).hurried(self.spent > self.patience)
    }

    fn weighs_progress(&self) -> bool {
        self.options.techniques.is_none() && !self.options.strict_order
    }

    /// If `simplest` applies, the first step of the cheapest run to a digit by patterns of about its difficulty.
    fn towards_a_digit(&mut self, simplest: Technique, survey: &Survey) -> Option<Step> {
        let own = self.patterns(simplest, survey);
        if own.is_empty() {
            return None;
        }
        let mut similar = self.eliminators();
        similar.retain(|other| other.score() <= simplest.score() * 3 / 2);
        // On this grid, the simpler techniques are known to find nothing.
        let mut first_round = own.clone();
        let to_beat = Runs::after(survey.grid, own.clone()).cost();
        for &other in similar.iter().filter(|&&other| other > simplest && other.score() < to_beat) {
            first_round.append(&mut self.patterns(other, survey));
        }
        let mut runs = Runs::after(survey.grid, first_round);
        while runs.extend(&mut |grid, cheaper_than| {
            similar.retain(|other| other.score() < cheaper_than);
            let survey = Survey::new(grid);
            similar.iter().flat_map(|&other| self.patterns(other, &survey)).collect()
        }) {}
        runs.first_step().or_else(|| easiest(own, survey.grid))
    }

    /// The steps of a plain technique that are worth a place in a run. Colouring has some that are very long.
    pub(crate) fn patterns(&mut self, technique: Technique, survey: &Survey) -> Vec<Step> {
        let keep =
            if technique.family() == Family::Colouring { Keep::Smallest } else { Keep::EachConclusion };
        self.search(technique, survey, keep)
    }

    fn search(&mut self, technique: Technique, survey: &Survey, keep: Keep) -> Vec<Step> {
        if technique == Technique::TrialAndError {
            return self.guess(survey.grid).into_iter().collect();
        }
        let mut finds = self.finds(keep);
        self.run(technique, survey, &mut finds);
        finds.into_steps()
    }

    fn run(&mut self, technique: Technique, survey: &Survey, finds: &mut Finds) {
        find(technique, survey, finds);
        self.note_budget(technique, finds);
    }

    fn report(&mut self, progress: Progress) {
        if let Some(report) = &mut self.report {
            report(progress);
        }
    }

    fn note_budget(&mut self, technique: Technique, finds: &mut Finds) {
        self.spent = self.spent.saturating_add(finds.spent());
        if finds.take_gave_up() && !self.gave_up.contains(&technique) {
            self.gave_up.push(technique);
        }
    }
}
