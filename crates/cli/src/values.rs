//! Reads the values of options.

use hence_core::practice::Band;
use hence_core::proof::{Technique, Tier};
use serde::de::DeserializeOwned;

use crate::output;

/// A band, with its ends as they were written.
#[derive(Clone, Copy)]
pub struct Ratings {
    pub least: Option<f64>,
    pub most: Option<f64>,
    pub band: Band,
}

/// Reads `7.4-8.2`, `9.4-`, `-3` or `7.1`.
pub fn ratings(text: &str) -> Result<Ratings, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let end = |end: &str| match end.trim() {
        "" if !text.trim().is_empty() => Ok(None),
        end => end.parse().map(Some).map_err(|_| "write a rating or two, such as 7.1, 7.4-8.2 or 9.4-"),
    };
    let (least, most) = (end(least)?, end(most)?);
    let band =
        Band::new(least.unwrap_or(0.0), most.unwrap_or(f64::INFINITY)).map_err(|error| error.to_string())?;
    Ok(Ratings { least, most, band })
}

/// Behind an alias, so that clap reads one value and does not expect many.
pub type Techniques = Vec<Technique>;

pub fn techniques(list: &str) -> Result<Techniques, String> {
    let mut chosen = Vec::new();
    for name in list.split(',').map(str::trim) {
        let is_named = |technique: &&Technique| {
            [technique.id(), &output::id(&technique.family()), "all"].contains(&name)
                || (name == "plain" && technique.tier() == Tier::Plain)
        };
        let named: Vec<_> = Technique::ALL.iter().filter(is_named).collect();
        if named.is_empty() {
            return Err(unknown(name));
        }
        for &technique in named {
            if !chosen.contains(&technique) {
                chosen.push(technique);
            }
        }
    }
    Ok(chosen)
}

fn unknown(name: &str) -> String {
    let ids: Vec<_> = Technique::ALL.iter().map(|technique| technique.id()).collect();
    let mut families: Vec<_> =
        Technique::ALL.iter().map(|technique| output::id(&technique.family())).collect();
    families.sort();
    families.dedup();
    let (families, ids) = (families.join(", "), ids.join(", "));
    format!("unknown technique \"{name}\"\n\nGroups: all, plain, {families}\n\nTechniques: {ids}")
}

/// Reads `A:B`.
pub fn pair(text: &str) -> Result<(Technique, Technique), String> {
    let (moved, before) = text.split_once(':').ok_or("write two techniques, as in w-wing:xy-wing")?;
    let read = |id: &str| id.parse::<Technique>().map_err(|error| error.to_string());
    Ok((read(moved)?, read(before)?))
}

/// Reads a choice by its name in the engine's JSON.
pub fn named<T: DeserializeOwned>(name: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(name.into())
}
