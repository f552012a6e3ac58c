use super::*;
use crate::generate::{Level, generate};
use crate::grid::{CellSet, Digit, DigitSet, House};
use crate::message::Arg;
use crate::proof::{Technique, Tier, verify};
use crate::search::{check, true_in};

/// Stuck with no marks: a pointing pair, then a single.
const STUCK: &str = ".2.8.5.....967..3..8..2...5...56..8...74821...68..7...8.5.4..9..4..985.....25..1.";

fn hint(position: &Position, pencil: &Pencil) -> PaperHint {
    paper_hint(position, pencil, &Options::default()).unwrap()
}

fn set(candidates: &[Candidate]) -> CandidateSet {
    candidates.iter().copied().collect()
}

fn techniques(hint: &PaperHint) -> Vec<Technique> {
    hint.parts.iter().map(|part| part.step.technique).collect()
}

fn ids(hint: &PaperHint) -> Vec<&str> {
    hint.parts.iter().flat_map(|part| &part.grounds).map(|ground| ground.text.id()).collect()
}

/// Each hint of a game that is played by hints alone, with the grid and the marks before it.
fn game(mut position: Position) -> Vec<(Position, Pencil, PaperHint)> {
    let (mut pencil, mut stops) = (Pencil::default(), Vec::new());
    while let Ok(hint) = paper_hint(&position, &pencil, &Options::default()) {
        stops.push((position.clone(), pencil.clone(), hint.clone()));
        let Writing { placements, eliminations, marks, notes } = hint.writing;
        let [placed] = placements[..] else { break };
        position.digits[placed.cell.index()] = Some(placed.digit);
        let out = set(&eliminations) | placed.rivals() | set(&placements);
        pencil = Pencil::new((pencil.candidates | set(&marks)) - out, (pencil.notes | set(&notes)) - out);
    }
    stops
}

fn games(level: Level, count: usize) -> impl Iterator<Item = Vec<(Position, Pencil, PaperHint)>> {
    (0..count).map(move |seed| game(generate(level, &seed.to_string())))
}

/// The positions with no single, in games of two levels.
fn stalls() -> Vec<(Position, Pencil, PaperHint)> {
    let stops = games(Level::Hard, 15).chain(games(Level::Expert, 10)).flatten();
    stops.filter(|(_, _, hint)| hint.parts.last().is_some_and(|last| !last.grounds.is_empty())).collect()
}

/// Holds a sentence against the grid, and returns the candidates that it says are out.
fn checked(ground: &Ground, bare: &Grid, pencil: &Pencil, earlier: &[Part]) -> CandidateSet {
    let arg = |name| ground.text.arg(name).cloned();
    let cells = |name| if let Some(Arg::Cells(cells)) = arg(name) { cells } else { CellSet::EMPTY };
    let digits = |name| if let Some(Arg::Digits(digits)) = arg(name) { digits } else { DigitSet::EMPTY };
    let struck = CandidateSet::of_digits(digits("digits"), cells("cells"));
    match (ground.text.id(), arg("house"), arg("step")) {
        ("paper-square", ..) => {
            let cell = cells("cell").single().unwrap();
            let seen: DigitSet = cell.peers().iter().filter_map(|peer| bare.digit(peer)).collect();
            assert_eq!((digits("seen"), digits("left")), (seen, !seen));
        }
        ("paper-places" | "paper-open-squares", Some(Arg::Houses(house)), _) => {
            let (holders, digit) = (cells("holders"), digits("digit").single());
            assert!(holders.iter().all(|cell| bare.digit(cell) == digit));
            let left = (bare.open() & house.cells()) - holders.any_peers();
            assert_eq!(arg("count"), Some(left.len().into()));
            let hatched = ground.rays.iter().fold(left, |all, ray| all | ray.house.cells());
            assert_eq!(hatched & bare.open() & house.cells(), bare.open() & house.cells());
        }
        ("paper-step-ruled-out", _, Some(Arg::Number(step))) => {
            assert!((struck - set(&earlier[step as usize - 1].step.eliminations)).is_empty());
        }
        ("paper-marks-rule-out" | "paper-noted-pointing" | "paper-noted-subset", ..) => {
            let proof = ground.proof.as_ref().unwrap();
            assert_eq!(verify(&proof.position, &proof.step), Ok(()));
            assert!((struck - set(&proof.step.eliminations)).is_empty());
            assert!(cells("noted").is_subset((pencil.candidates | pencil.notes).cells()));
        }
        other => panic!("no check for {other:?}"),
    }
    assert!(!ground.text.to_string().contains(['{', '$']), "{}", ground.text);
    struck
}

#[test]
fn every_part_is_proved_and_every_missing_mark_is_accounted_for() {
    let stalls = stalls();
    assert!(stalls.len() > 25);
    for (position, pencil, hint) in stalls {
        let bare = Grid::new(&position);
        for (index, part) in hint.parts.iter().enumerate() {
            assert_eq!(verify(&part.position, &part.step), Ok(()));
            let mut missing = *bare.candidates() - *Grid::new(&part.position).candidates();
            for ground in &part.grounds {
                missing -= checked(ground, &bare, &pencil, &hint.parts[..index]);
            }
            assert!(!missing.intersects(&(pencil.candidates | pencil.notes)), "{missing:?}");
            assert!(missing.is_empty() || pencil != Pencil::default(), "{missing:?}");

            let later = hint.parts[index + 1..].iter().map(|later| Grid::new(&later.position));
            let is_used = |&removed: &Candidate| later.clone().any(|grid| !grid.has(removed));
            assert!(part.step.eliminations.iter().all(is_used));
        }
    }
}

#[test]
fn what_is_written_never_leaves_out_the_answer() {
    for (position, _, PaperHint { writing, .. }) in stalls() {
        let solution = check(&position).solution.unwrap();
        let answer = true_in(&solution);
        assert!(answer.contains(writing.placements[0]) && !answer.intersects(&set(&writing.eliminations)));
        for mark in &writing.marks {
            assert!((set(&writing.marks) & answer).cells().contains(mark.cell));
        }
        for note in &writing.notes {
            assert!((set(&writing.notes) & answer)[note.digit].intersects(note.cell.block().cells()));
        }
    }
}

#[test]
fn hard_and_expert_puzzles_are_finished_with_few_marks() {
    for level in [Level::Hard, Level::Expert] {
        let is_short = |game: &Vec<(_, _, PaperHint)>| game.iter().all(|(_, _, hint)| !hint.too_long);
        assert!(games(level, 10).filter(is_short).count() >= 8, "{level:?}");
    }
}

#[test]
fn basics_go_before_a_shorter_pattern_past_them() {
    let basics: Vec<_> =
        Technique::ALL.iter().copied().take_while(|&each| each != Technique::XWing).collect();
    let mut longer = 0;
    for (position, ..) in stalls() {
        let by_basics = paper_hint(&position, &Pencil::default(), &Options::only(&basics)).unwrap();
        if (2..=4).contains(&by_basics.parts.len()) {
            assert_eq!(hint(&position, &Pencil::default()), by_basics);
            longer += usize::from(by_basics.parts.len() > 2);
        }
    }
    assert!(longer > 0);
}

#[test]
fn a_hidden_single_goes_before_a_naked_one_unless_the_player_says_otherwise() {
    use Technique::{HiddenSingle, NakedSingle};
    let position = generate(Level::Easy, "paper");
    let first = |order: &[Technique]| {
        techniques(&paper_hint(&position, &Pencil::default(), &Options::only(order)).unwrap())
    };
    assert_eq!(first(&[HiddenSingle, NakedSingle]), [HiddenSingle]);
    assert_eq!(first(&[NakedSingle, HiddenSingle]), [NakedSingle]);
    assert_eq!(first(&[NakedSingle]), [NakedSingle]);
}

#[test]
fn a_technique_that_is_switched_off_is_not_used() {
    for (position, pencil, hint) in stalls() {
        let off = hint.parts[0].step.technique;
        let others: Vec<_> = Technique::ALL.iter().copied().filter(|&each| each != off).collect();
        assert!(
            !techniques(&paper_hint(&position, &pencil, &Options::only(&others)).unwrap()).contains(&off)
        );
    }
}

/// The first stall whose run is one step of a technique and then a single.
fn stall_at(technique: Technique) -> (Position, PaperHint) {
    let bare = stalls().into_iter().map(|(position, ..)| (hint(&position, &Pencil::default()), position));
    let mut fitting = bare.filter(|(hint, _)| hint.parts.len() == 2 && techniques(hint)[0] == technique);
    fitting.next().map(|(hint, position)| (position, hint)).unwrap()
}

fn pattern_marks(part: &Part) -> CandidateSet {
    part.step
        .basis
        .iter()
        .fold(CandidateSet::EMPTY, |all, &truth| all | Grid::new(&part.position).options(truth))
}

#[test]
fn a_pattern_that_the_player_has_noted_is_recalled_and_not_told() {
    let (position, told) = stall_at(Technique::Pointing);
    let noted = hint(&position, &Pencil::new(CandidateSet::EMPTY, pattern_marks(&told.parts[0])));
    assert_eq!(noted.parts.len(), 1);
    assert!(ids(&noted).contains(&"paper-noted-pointing"));

    let (position, told) = stall_at(Technique::NakedPair);
    let noted = hint(&position, &Pencil::new(pattern_marks(&told.parts[0]), CandidateSet::EMPTY));
    assert_eq!(noted.parts.len(), 1);
    assert!(ids(&noted).contains(&"paper-noted-subset"));
}

#[test]
fn a_pattern_is_told_while_a_mark_stands_against_it() {
    let (position, told) = stall_at(Technique::Pointing);
    let struck = &told.parts[0].step.eliminations;
    let unnoticed = hint(&position, &Pencil::new(set(struck), pattern_marks(&told.parts[0])));
    assert_eq!(unnoticed.parts[0].step, told.parts[0].step);
    assert_eq!(unnoticed.parts[0].grounds, [], "its marks are the player's own");
    assert_eq!(&unnoticed.writing.eliminations, struck);
}

#[test]
fn an_elimination_that_the_player_has_made_is_not_told_again() {
    let mut recalled = 0;
    for (position, ..) in stalls() {
        let (bare, told) = (Grid::new(&position), hint(&position, &Pencil::default()));
        let [first, _] = &told.parts[..] else { continue };
        let struck = set(&first.step.eliminations);
        let marks = (CandidateSet::of_digits(DigitSet::ALL, struck.cells()) & *bare.candidates()) - struck;
        if first.step.technique.tier() == Tier::Plain
            && struck.cells().iter().all(|cell| marks.digits_in(cell).len() > 1)
        {
            let pencil = Pencil::new(marks, CandidateSet::EMPTY);
            let next = hint(&position, &pencil);
            assert_eq!(next.parts.len(), 1);
            for ground in &next.parts[0].grounds {
                checked(ground, &bare, &pencil, &[]);
            }
            recalled += 1;
        }
    }
    assert!(recalled > 3);
}

#[test]
fn unfinished_marks_are_neither_mistakes_nor_reasons() {
    let position: Position = STUCK.parse().unwrap();
    let (bare, solution) = (Grid::new(&position), check(&position).solution.unwrap());
    let plain = hint(&position, &Pencil::default());
    let answers: CandidateSet =
        bare.open().rest().iter().map(|cell| Candidate::new(cell, solution[cell.index()])).collect();
    let wrong = CandidateSet::of_digits(DigitSet::ALL, House::at(0).cells()) - answers;
    let forbidden = CandidateSet::of_digit(Digit::at(7), CellSet::ALL) - *bare.candidates();
    for marks in [answers, wrong, forbidden] {
        let pencilled = hint(&position, &Pencil::new(marks, marks));
        assert_eq!(techniques(&pencilled), techniques(&plain));
    }
}

#[test]
fn full_marks_are_taken_at_their_word() {
    let position: Position = STUCK.parse().unwrap();
    let mut grid = Grid::new(&position);
    let told = hint(&position, &Pencil::default());
    told.parts[..told.parts.len() - 1].iter().for_each(|part| part.step.play(&mut grid));
    let by_hand = hint(&position, &Pencil::new(*grid.candidates(), CandidateSet::EMPTY));
    assert_eq!(by_hand.parts.len(), 1);
    assert_eq!(hint(&grid.position(), &Pencil::default()), by_hand);
}

#[test]
fn a_puzzle_that_needs_long_proofs_is_too_long() {
    let (_, _, last) = game(crate::samples::LOKI.parse().unwrap()).pop().unwrap();
    assert!(last.too_long && last.parts.is_empty() && last.writing == Writing::default());
}
