//! Large, rare patterns that open the hardest puzzles. Each follows from its basis; a tridagon's cases are in `forcing`.

mod exocet;
mod fireworks;
mod locked_sets;
mod tridagon;

pub(crate) use self::tridagon::{Tridagon, tridagons};
use super::{Finds, Survey};
use crate::proof::Technique;

pub(super) fn find(technique: Technique, survey: &Survey, finds: &mut Finds) {
    let finder = match technique {
        Technique::Fireworks => fireworks::find,
        Technique::Exocet => exocet::find,
        Technique::SkLoop => locked_sets::sk_loops,
        Technique::Msls => locked_sets::multi_sector,
        _ => tridagon::find,
    };
    finder(survey.grid, finds);
}
