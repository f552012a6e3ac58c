use std::sync::LazyLock;

use super::*;
use crate::drill::{Drill, drill};
use crate::explain::{Notation, Style, explain};
use crate::grid::{Candidate, CandidateSet, Digit};
use crate::ladder::{Options, steps};
use crate::proof::{Family, Technique, verify};
use crate::samples::stalls;
use crate::techniques::testing::{candidates, sketch};

const XY_WING: &str = "46r5c5 67r5c2 47r6c3";
const KITE: &str = "6@r2c3,r5c3 6@r6c2,r6c4";
const TWO_SETS: &str = "12r1c1 23r1c2 13r5c2";

fn check(pattern: &str, text: &str) -> ChainVerdict {
    check_chain(&sketch(pattern), text, Coordinates::Rc)
}

fn set(list: &str) -> CandidateSet {
    candidates(list).into_iter().collect()
}

fn removed(verdict: &ChainVerdict) -> CandidateSet {
    verdict.step.iter().flat_map(|step| &step.eliminations).copied().collect()
}

fn assert_removes(pattern: &str, texts: &[&str], expected: &str) {
    for text in texts {
        let verdict = check(pattern, text);
        assert_eq!(verdict.flaw.as_ref().map(Message::to_string), None, "{text}");
        assert_eq!(removed(&verdict), set(expected), "{text}");
        assert!(verdict.valid && verdict.links.iter().all(|link| link.holds));
        assert!(!check("", text).valid, "{text} holds on an empty grid");
    }
}

#[test]
fn reads_the_ways_that_people_write_a_chain() {
    let texts = [
        "(4=6)r5c5 - (6=7)r5c2 - (7=4)r6c3",
        "(4=6)r5c5-(6=7)r5c2-(7=4)r6c3=>r5c13,r6c456<>4",
        "XY - Wing {type 2}: (4=6)(r5c5) - (6=7)(r5c2) - (7=4)(r6c3) => -4 r5c1, r6c4; stte",
        "2. XY-Wing (4=6)R5C5 – (6=7)R5C2 — (7=4)R6C3 ⇒ r5c1≠4.",
        "H2-Wing (4=6)r5c5 - (6=7)r5c2 - (7=4)r6c3 -> -(4)r5c1 (singles to the end)",
        "My try at r5c5\n\n(4=6)r5c5 -\n(6=7)r5c2\n- (7=4)r6c3\n=> -4r5c1\nlclste",
        "[code][b](4=6)r5c5[/b] - (6=7)r5c2 - [color=red](7=4)r6c3[/color][/code]",
        "4r5c5=6r5c5-6r5c2=7r5c2-7r6c3=4r6c3, so r5c1 loses it",
        "(1) (4=6)r5c5 - (6=7)r5c2 - (7=4)r6c3 => -4 r5c1 r5c3 & r6c4 and r6c5, r6c6<>4",
        "(4=6)r5c5 - (6=7)r5c2 - (7=4)r6c3 => r5c1 cannot be 4",
        "r5c5(4=6) - r5c2(6=7) - r6c3(7=4)",
        "(4=6)E5 - (6=7)E2 - (7=4)F3 => E1<>4",
        "(4=6)b5p5 - (6=7)b4p5 - (7=4)b4p9",
        "-4[E5]+6[E5]-6[E2]+7[E2]-7[F3]+4[F3] => -4[E1|E3]",
        "（4＝6）r5c5－（6＝7）r5c2－（7＝4）r6c3",
        "(4)r5c1 - (4=6)r5c5 - (6=7)r5c2 - (7=4)r6c3 - (4)r5c1 => r5c1<>4, r6c4<>4",
        "(4=67)r5c25 - (7=4)r6c3",
        "ALS(4=6=7)r5c25 - (7=4)r6c3",
        "(46=67)r5c2,r5c5 - (7=4)r6c3",
        "(4=7)als:r5c25 - (7=4)r6c3",
        "4r5c5=7r5c2-7r6c3=4r6c3",
    ];
    assert_removes(XY_WING, &texts, "4r5c13 4r6c456");
    let kites = [
        "(6) (r2c3 = r5c3) - (r6c2 = r6c4)",
        "2-String Kite: 6r2c3=r5c3-r6c2=r6c4",
        "(6): r2c3=r5c3-r6c2=r6c4",
        "Kite on 6: r2c3=r5c3-r6c2=r6c4",
        "(6r2c3 = 6r5c3) - [6r6c2 = 6r6c4]",
    ];
    assert_removes(KITE, &kites, "6r2c4");
    assert_removes(&format!("{KITE} 6@r5c3,r6c2"), &["(6)r2c3 = r5c3 = r6c2 = r6c4"], "6r2c4");
}

#[test]
fn a_loop_removes_along_every_weak_link_and_locks_its_spare_digits() {
    let wing = [
        "(7)r2c3 = r2c9 - r4c9 = r4c3",
        "(7)r2c3 = r2c9 - r4c9 = r4c3 - loop",
        "7r4c3-7r2c3=7r2c9-7r4c9=7r4c3",
    ];
    assert_removes("7@r2c3,r2c9 7@r4c3,r4c9", &wing, "7r1356789c39");
    let ring = ["(1=23)r1c12 - (3=1)r2c2 - (1)r1c1"];
    assert_removes("12r1c1 23r1c2 13r2c2", &ring, "123r1c3 123r2c13 123r3c123 2r1c456789 3r456789c2");
    // The first square alone makes the link, but only the pair locks the 2.
    let signs = "-1[r1c1]+3[r1c1|r1c2]-3[r2c2]+1[r2c2] - loop => -2[r1c9]";
    let verdict = check("13r1c1 23r1c2 13r2c2", signs);
    assert!(removed(&verdict).contains(candidates("2r1c9")[0]), "{:?}", verdict.flaw);
    assert!(!check("13r1c1 23r1c2 13r2c2", &signs.replace("r1c9", "r9c9")).valid);
}

#[test]
fn reads_hidden_sets_fish_memory_and_krakens() {
    let hidden = "9@r6c1,r6c2,r6c7 1@r6c1,r6c2 3@r6c1,r2c1";
    assert_removes(
        &format!("{hidden} 39r2c9"),
        &["(9)r6c7 = HP:(91)r6c12 - (3)r6c1 = (3)r2c1 - (3=9)r2c9"],
        "9r123c7 9r45c9",
    );
    assert_removes("4@r2c1,r2c8,r2c9 4@r6c1,r6c8", &["(4)r2c9 = XW(4)r26\\c18 => -4 r13c8"], "4r13c8");
    assert_removes("12r1c1 23r1c5 123r1c9", &["(1=2*)r1c1 - (2=3)r1c5 - (*2|3=1)r1c9"], "1r1c234678");
    let memory = check("12r1c1 23r1c5 123r1c9", "(1=2*)r1c1 - (2=3)r1c5 - (*2|3=1)r1c9");
    assert_eq!(memory.step.unwrap().technique, Technique::OnOffForcing);
    assert!(!check("12r1c1 23r1c5 123r1c9", "(1=2)r1c1 - (2=3)r1c5 - (3=1)r1c9").valid);
    let kraken = "Kraken cell (123)r1c1\n(1)r1c1 - (1=4)r1c5\n||\n(2)r1c1 - (2=4)r1c6\n||\n(3)r1c1 - (3=4)r1c7\n=> -4 r1c9";
    let pattern = "123r1c1 14r1c5 24r1c6 34r1c7";
    assert_removes(pattern, &[kraken, &kraken.replace("||\n", "")], "4r1c23489");
    assert_eq!(check(pattern, kraken).step.unwrap().technique, Technique::CellForcing);
    assert_eq!(check(&pattern.replace("123", "1235"), kraken).flaw.unwrap().id(), "chain-kraken-options");
}

#[test]
fn a_rectangle_links_its_escapes_only_where_the_text_says_so() {
    let mut tried = 0;
    for seed in 0..24 {
        let Drill { position, step, .. } = &drill(Technique::UniqueRectangle, &seed.to_string()).unwrap();
        let grid = Grid::new(position);
        let escapes = step.deadly.iter().flat_map(|square| {
            (grid.marks(square.cell) - square.digits).iter().map(|digit| Candidate::new(square.cell, digit))
        });
        if let ([one, other], true) =
            (&escapes.collect::<Vec<_>>()[..], step.basis.is_empty() && step.placements.is_empty())
            && one.digit == other.digit
        {
            for text in [
                format!("{one:?} == {other:?}"),
                format!("AUR(12)r12c34: {one:?} = {other:?}"),
                format!("{one:?} =[UR]= {other:?}"),
            ] {
                assert_eq!(
                    removed(&check_chain(position, &text, Coordinates::Rc)).to_vec(),
                    step.eliminations,
                    "{text}"
                );
            }
            assert!(!check_chain(position, &format!("{one:?} = {other:?}"), Coordinates::Rc).valid);
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn a_flaw_has_its_place_and_its_cause() {
    let cases = [
        ("(4=6)r5c5 - (6=7)r5c0 - (7=4)r6c3", "r5c0", "This is not a square."),
        ("(4=6)r5c - (6=7)r5c2", "r5c", "This is not a square."),
        ("(4=0)r5c5 - (6=7)r5c2", "0", "A digit from 1 to 9"),
        ("(4=6r5c5 - (6=7)r5c2", "(", "A bracket is not closed."),
        ("(4=6)r5c5 (6=7)r5c2", "(", "A link should come next"),
        ("(4=6)r5c5 - (6=7) - (7=4)r6c3", "-", "A square should come next"),
        ("(4=6)r5c5 - oops (6=7)r5c2", "oops", "A digit with its square"),
        ("(4=6)r5c5 -", "", "The text ends too soon."),
        ("r5c5 = r5c2", "r5c5", "needs its digit"),
        ("(4=6)r5c5 - (6=7)r6c3", "(4=6)r5c5 - (6=7)r6c3", "r6c3 has no candidate 6."),
        ("(6=4)r5c5 - (4=7)r6c3", "(6=4)r5c5 - (4=7)r6c3", "r5c5 does not see r6c3."),
        ("(4=6)r1c1", "(4=6)r1c1", "r1c1 could also be 1, 2, 3, 5, 7, 8 or 9."),
        ("6r2c1 = 6r2c5", "6r2c1 = 6r2c5", "Row 2 has a third 6, in r2c8."),
        ("6r2c1 - 6r2c5 - 6r2c8", "6r2c5 - 6r2c8", "take turns"),
        ("(4=6)r5c5 - (6=7)r5c2 - (7=4)r6c3 => -4 r9c9", "-4 r9c9", "does not remove the 4 from r9c9."),
        ("(4=6)r5c5 - (6=7)r5c2 - (7=4)r6c3 => r5c5=4", "r5c5=4", "does not show that r5c5 is 4."),
    ];
    for (text, place, cause) in cases {
        let verdict = check(&format!("{XY_WING} 6@r2c1,r2c5,r2c8"), text);
        let flaw = verdict.flaw.expect(text).to_string();
        assert!(!verdict.valid && flaw.contains(cause), "{text}: {flaw}");
        assert_eq!(&text[verdict.at.unwrap()], place, "{text}");
    }
    let id = |text: &str| check(XY_WING, text).flaw.unwrap().id().to_owned();
    assert_eq!([id(""), id("hello there")], ["chain-no-text"; 2]);
    assert_eq!(id(&"(4=6)r5c5-".repeat(401)), "chain-too-long");
    assert_eq!(id(&("(4=6)r5c5-".repeat(150) + "4r1c1")), "chain-too-many-links");
    assert_eq!(id("(4=6)r5c5 - (6=7)r5c2 - (7)r6c3"), "chain-removes-nothing");
}

#[test]
fn drawn_links_are_joined_in_any_order_and_each_gets_its_reason() {
    let node = |name: &str| Node::new(candidates(name)[0].digit, set(name).cells());
    let link = |from, to, strong| ChainLink::new(node(from), node(to), strong);
    let mut links =
        vec![link("1r1c1", "3r1c2", true), link("1r5c2", "3r5c2", true), link("3r5c2", "3r1c2", false)];
    let judged = |links: &[ChainLink]| check_links(&sketch(TWO_SETS), links, &[], Coordinates::A1);
    assert_eq!(removed(&judged(&links)), set("1r23c2 1r456c1"));
    assert_eq!(judged(&links).sets, [set("1r1c12").cells()]);
    links.push(link("1r5c2", "1r7c6", false));
    assert_eq!(
        judged(&links).links.iter().map(|link| link.holds).collect::<Vec<_>>(),
        [true, true, true, false]
    );
    assert_eq!(judged(&links).links[3].reason.to_string(), "E2 does not see G6.");
    links[3] = link("3r5c2", "3r5c9", false);
    assert_eq!(judged(&links).flaw.unwrap().id(), "chain-fork");
}

/// Some of each kind of chain and of forcing that a few stalls offer.
static FOUND: LazyLock<Vec<(&Position, Step)>> = LazyLock::new(|| {
    let found = stalls().step_by(7).take(5).flat_map(|(position, _)| {
        steps(position, &Options::default()).steps.into_iter().step_by(3).map(move |step| (position, step))
    });
    let is_chain = |step: &Step| match step.technique.family() {
        Family::Forcing => true,
        Family::Colouring => false,
        _ => !step.chains.is_empty() && step.technique != Technique::DeathBlossom,
    };
    found.filter(|(_, step)| is_chain(step) && step.deadly.is_empty() && step.size() <= 16).collect()
});

fn assert_settles(position: &Position, verdict: ChainVerdict, step: &Step, text: &str) {
    assert_eq!(verdict.flaw.as_ref().map(Message::to_string), None, "{text}");
    let own = verdict.step.unwrap();
    assert_eq!(verify(position, &own), Ok(()));
    let mut after = Grid::new(position);
    own.play(&mut after);
    assert!(step.conclusions().all(|fact| !after.has(fact.candidate())), "{text}");
}

#[test]
fn all_that_hence_prints_or_draws_for_a_chain_reads_back() {
    assert!(FOUND.len() > 300, "{}", FOUND.len());
    for (index, (position, step)) in FOUND.iter().enumerate() {
        let coordinates = [Coordinates::Rc, Coordinates::A1][index % 2];
        for notation in [Notation::Eureka, Notation::Signs] {
            let text = explain(position, step, Style { notation, coordinates }).unwrap().conclusion.text;
            let verdict = check_chain(position, &text, coordinates);
            if let Some(again) = &verdict.eureka {
                assert_settles(position, check_chain(position, again, coordinates), step, again);
            }
            assert_settles(position, verdict, step, &text);
        }
        for chain in &step.chains {
            let link = |(index, ends): (usize, &[Node])| ChainLink::new(ends[0], ends[1], index % 2 == 0);
            let links: Vec<_> = chain.windows(2).enumerate().map(link).collect();
            let drawn = check_links(position, &links, &[], coordinates);
            assert!(drawn.valid && drawn.links.iter().all(|link| link.holds), "{chain:?}");
        }
    }
}

#[test]
fn spoilt_text_never_panics_and_never_removes_a_true_digit() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut accepted, mut refused) = (0, 0);
    for (position, step) in FOUND.iter().step_by(3) {
        let solution: [Digit; 81] = crate::search::check(position).solution.unwrap();
        let text: Vec<char> = explain::eureka(position, step, Coordinates::Rc).unwrap().chars().collect();
        for _ in 0..20 {
            let mut text = text.clone();
            let index = random.usize(..text.len());
            match random.u8(..3) {
                0 => text.truncate(index),
                1 => {
                    text[index] =
                        random.choice("0123456789rcbp=-()[]|&,*:+ \nA".chars().collect::<Vec<_>>()).unwrap()
                }
                _ => drop(text.remove(index)),
            }
            let verdict = check_chain(position, &String::from_iter(text), Coordinates::Rc);
            assert_eq!(verdict.valid, verdict.flaw.is_none());
            assert!(
                verdict
                    .step
                    .iter()
                    .flat_map(Step::conclusions)
                    .all(|fact| (solution[fact.cell.index()] == fact.digit) == fact.on)
            );
            *if verdict.valid { &mut accepted } else { &mut refused } += 1;
        }
    }
    assert!(accepted > 0 && refused > accepted);
}
