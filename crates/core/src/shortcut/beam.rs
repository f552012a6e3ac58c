//! A beam search over stalls: the grids on which no basic step is left.
//!
//! Each round lists the steps at the most promising stalls, and plays each with the basics that follow.
//! The first stall is listed whole, so one step is found wherever one will do.

use std::collections::HashSet;
use std::rc::Rc;

use super::basics::Basics;
use super::is_basic;
use crate::grid::{CandidateSet, Grid};
use crate::ladder::Progress;
use crate::ladder::climber::Climber;
use crate::proof::{Family, Step, Tier, Variant, verify};
use crate::techniques::{Keep, Survey, find};

/// The most truths that a person is asked to follow in one step.
const LARGEST: usize = 12;
/// The most stalls listed in one round.
const WIDTH: usize = 16;
/// Listing a stall costs its count of candidates. Once this is spent, a round lists only its best stall.
const BUDGET: usize = 8000;

/// The steps on offer at a stall, easiest first, each with the stall that it leads to.
type Listing = Vec<(Step, Grid)>;

#[derive(Clone)]
struct Route {
    grid: Grid,
    /// The listing at each stall passed, and the choice made there.
    turns: Vec<(Rc<Listing>, usize)>,
    size: usize,
}

impl Route {
    fn taking(&self, listing: &Rc<Listing>, choice: usize) -> Self {
        let (step, grid) = &listing[choice];
        let turns = self.turns.iter().cloned().chain([(Rc::clone(listing), choice)]).collect();
        Self { grid: grid.clone(), turns, size: self.size + step.size() }
    }

    /// Whether it has removed all that `other` has.
    fn covers(&self, other: &Self) -> bool {
        (*self.grid.candidates() - *other.grid.candidates()).is_empty()
    }
}

struct Beam<'a, 'b> {
    climber: &'b mut Climber<'a>,
    basics: &'b Basics,
    budget: usize,
}

/// The steps past the basics, each for the stall that the one before leads to.
pub(super) fn search(
    mut grid: Grid,
    climber: &mut Climber,
    basics: &Basics,
    report: &mut dyn FnMut(Progress),
) -> Vec<Step> {
    let total = grid.open().len();
    basics.settle(&mut grid);
    // Each round's listing starts with this one.
    let Some(&technique) = climber.techniques.iter().find(|technique| !technique.is_basic()) else {
        return Vec::new();
    };
    let mut beam = Beam { climber, basics, budget: BUDGET };
    let mut routes = vec![Route { grid: grid.clone(), turns: Vec::new(), size: 0 }];
    while !routes[0].grid.is_solved() {
        report(Progress { technique, done: total - routes[0].grid.open().len(), total });
        let next = beam.round(&routes);
        if next.is_empty() {
            break;
        }
        routes = next;
    }
    beam.polish(grid, &routes[0])
}

impl Beam<'_, '_> {
    /// The best routes that are one step longer.
    fn round(&mut self, routes: &[Route]) -> Vec<Route> {
        let mut next = Vec::new();
        let mut to_beat = usize::MAX;
        for (rank, route) in routes.iter().enumerate() {
            if rank > 0 && self.budget == 0 {
                break;
            }
            self.budget = self.budget.saturating_sub(route.grid.candidates().len());
            let mut steps =
                self.steps_within(&route.grid, to_beat.saturating_sub(route.size + 1).min(LARGEST));
            if steps.is_empty() && rank == 0 {
                steps.extend(self.climber.next(&route.grid));
            }
            let listing = Rc::new(self.outcomes(&route.grid, steps));
            next.extend((0..listing.len()).map(|choice| route.taking(&listing, choice)));
            let finished = next.iter().filter(|route| route.grid.is_solved());
            to_beat = finished.map(|route| route.size).min().unwrap_or(to_beat);
        }
        next.sort_by_cached_key(|route| {
            (route.grid.candidates().len() << 16 | route.size.min(0xffff)) as u32
        });
        let mut kept: Vec<Route> = Vec::new();
        for route in next {
            if kept.len() < WIDTH && !kept.iter().any(|better| better.covers(&route)) {
                kept.push(route);
            }
        }
        kept
    }

    fn steps_within(&self, grid: &Grid, largest: usize) -> Vec<Step> {
        let (survey, mut steps) = (Survey::new(grid), Vec::new());
        for &technique in &self.climber.techniques {
            if !is_basic(technique) && technique.tier() < Tier::Costly && largest > 0 {
                let mut finds = self.climber.finds(Keep::EachConclusion);
                finds.limit_size(largest);
                find(technique, &survey, &mut finds);
                steps.append(&mut finds.into_steps());
            }
        }
        // Among proofs of one size, patterns and chains go before forcing, and nets last.
        steps.sort_by_cached_key(|step| {
            let is_net = step.technique.family() == Family::Forcing && step.variant == Some(Variant::Net);
            (step.size() << 1 | usize::from(is_net)) as u32
        });
        steps
    }

    /// The easiest step to each stall. Nothing beats the first that finishes, so the list ends there.
    fn outcomes(&self, start: &Grid, steps: Vec<Step>) -> Listing {
        let mut seen: [HashSet<CandidateSet>; 3] = Default::default();
        let mut listing = Listing::new();
        for step in steps {
            let mut grid = start.clone();
            // Most steps repeat another's outcome, and the sooner that shows the less is played.
            let stages: [&dyn Fn(&mut Grid); 3] =
                [&|grid| step.play(grid), &|grid| self.basics.fill(grid), &|grid| self.basics.settle(grid)];
            let is_new = stages.iter().zip(&mut seen).all(|(stage, seen)| {
                stage(&mut grid);
                seen.insert(*grid.candidates()) || grid.is_solved()
            });
            if is_new {
                let finishes = grid.is_solved();
                listing.push((step, grid));
                if finishes {
                    break;
                }
            }
        }
        listing
    }

    /// Drops each step that the later ones can do without, or swaps it for the easiest that serves them.
    fn polish(&self, mut grid: Grid, route: &Route) -> Vec<Step> {
        let chosen: Vec<_> = route.turns.iter().map(|(listing, choice)| &listing[*choice].0).collect();
        let mut steps = Vec::new();
        for (index, (listing, choice)) in route.turns.iter().enumerate() {
            let later = &chosen[index + 1..];
            let serves = |after: &Grid| {
                let end = later.iter().try_fold(after.clone(), |grid, step| Some(self.play(&grid, step)?.1));
                end.is_some_and(|end| (*end.candidates() - *route.grid.candidates()).is_empty())
            };
            if serves(&grid) {
                continue;
            }
            let mut rivals = listing[..=*choice].iter().filter_map(|(step, _)| self.play(&grid, step));
            let Some((step, after)) = rivals.find(|(_, after)| serves(after)) else {
                return chosen.into_iter().cloned().collect();
            };
            steps.push(step);
            grid = after;
        }
        steps
    }

    /// A step from another stall, if its proof holds on this one too, and the stall after it.
    fn play(&self, grid: &Grid, step: &Step) -> Option<(Step, Grid)> {
        verify(&grid.position(), step).ok()?;
        let mut after = grid.clone();
        step.play(&mut after);
        self.basics.settle(&mut after);
        Some((step.clone(), after))
    }
}
