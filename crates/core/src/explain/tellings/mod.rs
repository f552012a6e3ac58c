//! Each form of argument has a telling, which checks that its words are true of the step and otherwise declines.

mod aligned;
mod chains;
mod colouring;
mod counting;
mod exotic;
mod fish;
mod forcing;
mod list;
mod phrases;
mod sets;
mod singles;
mod template;
mod two_links;
mod uniqueness;
mod walk;
mod wings;

use super::names::likeness;
use super::pen::Pen;
use super::types::Style;
use crate::grid::Grid;
use crate::proof::{Family, Step, Technique};

/// Writes an argument, or declines.
type Telling = fn(&mut Pen) -> Option<()>;

fn own_telling(technique: Technique) -> Telling {
    use Technique::*;
    match (technique, technique.family()) {
        (Template, _) => template::tell,
        (EmptyRectangle, _) => two_links::empty_rectangle,
        (XyWing | XyzWing, _) => wings::pivot,
        (WxyzWing, _) => wings::wxyz,
        (WWing | ChuteRemotePair, _) => wings::w_wing,
        (RemotePair, _) => wings::remote_pair,
        (AlsXz, _) => sets::two_sets,
        (DeathBlossom, _) => sets::blossom,
        (SueDeCoq, _) => sets::sue_de_coq,
        (AlignedExclusion, _) => aligned::tell,
        (Fireworks, _) => exotic::fireworks,
        (Exocet, _) => exotic::exocet,
        (Tridagon, _) => exotic::tridagon,
        (SkLoop | Msls, _) => exotic::locked_set,
        (_, Family::Singles) => singles::tell,
        (_, Family::Locked) => counting::locked,
        (_, Family::Subsets) => counting::subset,
        (_, Family::Fish) => fish::tell,
        (_, Family::OneDigit) => two_links::tell,
        (_, Family::Colouring) => colouring::tell,
        (_, Family::Uniqueness) => uniqueness::tell,
        (_, Family::Forcing) => forcing::tell,
        (_, Family::LastResort) => singles::trial_and_error,
        _ => chains::tell,
    }
}

/// A pen that has written the summary, the opening, the views and the conclusion.
///
/// A finder's step fits its technique's telling. One from elsewhere may be valid and fit none, and is listed.
pub(super) fn tell<'a>(grid: &'a Grid, step: &'a Step, style: Style) -> Pen<'a> {
    let attempt = |telling: Telling| {
        let mut pen = Pen::new(grid, step, style);
        telling(&mut pen).map(|()| pen)
    };
    let own = own_telling(likeness(grid, step));
    let tellings: &[Telling] = match step.branches[..] {
        [] => &[own, chains::tell],
        _ if step.technique == Technique::Tridagon => &[own, forcing::tell],
        _ => &[forcing::tell],
    };
    tellings.iter().copied().find_map(attempt).unwrap_or_else(|| {
        let mut pen = Pen::new(grid, step, style);
        list::tell(&mut pen);
        pen
    })
}
