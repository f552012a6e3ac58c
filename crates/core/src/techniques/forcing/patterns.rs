//! Turns the small inner contradictions of a script into the patterns that a player knows.

use super::script::{Reason, Script, ScriptLine};
use crate::grid::{Candidate, CandidateSet, Grid};
use crate::proof::{Family, Step, Technique, Tier};
use crate::techniques::{Finds, Keep, Limits, Survey, fish, locked, one_digit, subsets, wings};

/// No plain pattern that is used here has more truths.
const LARGEST: usize = 4;

pub(super) fn name(script: &mut Script, start: &Grid, limits: &Limits) {
    let mut grid = start.clone();
    script.assume.play(&mut grid);
    for index in 0..script.lines.len() {
        let (line, later) = script.lines[index..].split_first_mut().expect("the index is in range");
        if let Reason::Refuted(inner) = &mut line.reason {
            let target = inner.assume.candidate();
            *line = match pattern_against(target, inner.size(), &grid, limits) {
                Some(mut step) => {
                    // Its other eliminations could be moves of later lines, unless those lines go.
                    let next = later.iter().map_while(|line| match &line.reason {
                        Reason::Refuted(next) => Some(next.assume.candidate()),
                        _ => None,
                    });
                    let spared = next.take_while(|next| step.eliminations.contains(next));
                    step.eliminations = spared.chain([target]).collect();
                    ScriptLine::pattern(step, grid.candidates())
                }
                None => {
                    name(inner, &grid, limits);
                    ScriptLine::refuted(inner.clone(), grid.candidates())
                }
            };
        }
        line.play_on(&mut grid);
    }
}

fn pattern_against(target: Candidate, size: usize, grid: &Grid, limits: &Limits) -> Option<Step> {
    if size > LARGEST + 1 || !grid.has(target) {
        return None;
    }
    let survey = Survey::new(grid);
    let mut finds = Finds::new(Keep::Smallest, CandidateSet::of(target));
    finds.limit_size(size.min(LARGEST));
    for &technique in
        Technique::ALL.iter().filter(|&&known| known.tier() == Tier::Plain && limits.allows(known))
    {
        let find = match technique.family() {
            Family::Locked => locked::find,
            Family::Subsets => subsets::find,
            Family::Fish => fish::find,
            Family::OneDigit => one_digit::find,
            Family::Wings => wings::find,
            _ => continue,
        };
        find(technique, &survey, &mut finds);
    }
    finds.into_steps().into_iter().find(|step| step.placements.is_empty())
}
