//! The finders. Each reads a grid and offers steps; none writes prose or draws.

mod chains;
mod colouring;
mod exotic;
mod fillings;
mod finds;
mod fish;
pub(crate) mod forcing;
mod limits;
mod links;
mod locked;
mod one_digit;
mod patterns;
mod sets;
pub(crate) mod singles;
mod subsets;
mod survey;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;

pub(crate) use finds::{Finds, Keep};
pub(crate) use limits::Limits;
pub(crate) use survey::Survey;

use crate::proof::{Family, Technique};

/// Offers to `finds` the steps of one technique. Uniqueness techniques assume one solution.
pub(crate) fn find(technique: Technique, survey: &Survey, finds: &mut Finds) {
    let finder = match technique.family() {
        Family::Singles => singles::find,
        Family::Locked => locked::find,
        Family::Subsets => subsets::find,
        Family::Fish => fish::find,
        Family::OneDigit => one_digit::find,
        Family::Wings => wings::find,
        Family::Colouring => colouring::find,
        Family::Uniqueness => uniqueness::find,
        Family::Chains | Family::Cycles => chains::find,
        Family::Sets => sets::find,
        Family::Exotic => exotic::find,
        Family::Forcing => forcing::find,
        Family::LastResort => return,
    };
    finder(technique, survey, finds);
    if technique == Technique::Tridagon {
        forcing::find(technique, survey, finds);
    }
}
