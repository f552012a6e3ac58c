//! "Get me to the next digit."

use serde::Serialize;

use super::drop_needless;
use crate::grid::{Grid, Position};
use crate::ladder::choice::openings;
use crate::ladder::climber::Climber;
use crate::ladder::run::Runs;
use crate::ladder::{Obstacle, Options, Progress};
use crate::proof::{Step, Technique, Tier, verify};
use crate::techniques::{Keep, Survey};

/// Steps to take in order. The last places a digit; there are none if nothing switched on gets that far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Run {
    pub steps: Vec<Step>,
}

/// The cheapest run of steps found that places a digit, with none that it can do without.
pub fn next_digit(
    position: &Position,
    options: &Options,
    report: &mut dyn FnMut(Progress),
) -> Result<Run, Obstacle> {
    let mut climber = Climber::new(position, options, report)?;
    let start = Grid::new(position);
    let mut grid = start.clone();
    let mut steps: Vec<Step> = Vec::new();
    while steps.last().is_none_or(|last| last.placements.is_empty()) {
        let planned = steps.len();
        // Steps found side by side can undo each other's patterns. Then the rest is planned anew.
        for step in plan(&mut climber, &grid) {
            let Some(step) = fit(step, &mut climber, &grid) else { break };
            step.play(&mut grid);
            steps.push(step);
        }
        if steps.len() == planned {
            return Ok(Run { steps: climber.last_resort(&start).into_iter().collect() });
        }
    }
    drop_needless(&start, &mut steps);
    Ok(Run { steps })
}

fn plan(climber: &mut Climber, grid: &Grid) -> Vec<Step> {
    let mut plain = climber.eliminators();
    let mut runs = Runs::new(grid);
    while runs.extend(&mut |grid, cheaper_than| {
        let survey = Survey::new(grid);
        plain.retain(|technique| technique.score() < cheaper_than);
        let mut steps = Vec::new();
        plain.iter().for_each(|&technique| steps.append(&mut climber.patterns(technique, &survey)));
        if steps.is_empty() && cheaper_than > u32::MAX / 2 { openers(climber, &survey) } else { steps }
    }) {}
    // One harder step may be less work than a long run of easy ones.
    let mut direct = Runs::new(grid);
    if runs.cost() > Technique::XChain.score() {
        direct.extend(&mut |grid, _| openers(climber, &Survey::new(grid)));
    }
    if direct.cost() < runs.cost() { direct } else { runs }.into_steps()
}

fn openers(climber: &mut Climber, survey: &Survey) -> Vec<Step> {
    let finds = climber.finds(Keep::Smallest).favouring(openings(survey.grid));
    climber.compete(survey, finds)
}

/// The step as it reads on this grid, if it still holds there.
fn fit(mut step: Step, climber: &mut Climber, grid: &Grid) -> Option<Step> {
    step.eliminations.retain(|&removed| grid.has(removed));
    if step.technique.tier() == Tier::Plain && step.placements.is_empty() {
        let is_fuller = |other: &Step| {
            other.basis == step.basis
                && step.eliminations.iter().all(|removed| other.eliminations.contains(removed))
        };
        if let Some(fuller) = climber.patterns(step.technique, &Survey::new(grid)).into_iter().find(is_fuller)
        {
            return Some(fuller);
        }
    }
    verify(&grid.position(), &step).ok().map(|()| step)
}
