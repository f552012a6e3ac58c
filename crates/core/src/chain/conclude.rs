//! What a chain whose links hold removes, and the step that says so.

use super::ChainVerdict;
use super::argument::{Argument, Claim, Fault, Statement, nodes, union};
use super::links::{Judge, Support};
use super::strand::{Case, Walked, walk};
use crate::cases;
use crate::grid::{Candidate, CandidateSet, CellSet, Position, Truth};
use crate::message;
use crate::proof::{Assumption, Family, Flaw, Node, Step, Technique, Variant, verify};
use crate::tutor::Attempt;

/// Checks the argument, and notes its links and sets in `verdict` whether or not they hold.
pub(super) fn conclude(
    position: &Position,
    judge: &Judge,
    argument: &Argument,
    verdict: &mut ChainVerdict,
) -> Result<Step, Fault> {
    let cases = walk(judge, &argument.strands);
    let strands = || cases.iter().flatten();
    let end = match strands().find_map(|strand| strand.fault(judge)) {
        Some(fault) => Err(fault),
        None => Proof::new(judge, &cases).and_then(|proof| proof.into_step(position, &argument.claims)),
    };
    // A kraken with groups or sets is proved from its truths alone, so its step does not show its shape.
    if cases.len() > 1 && end.as_ref().is_ok_and(|step| step.branches.is_empty()) {
        verdict.name = Some(message!("chain-name-kraken"));
    }
    let removed = end.iter().flat_map(|step| &step.eliminations).copied().collect();
    verdict.links = strands().flat_map(|strand| strand.drawn(&removed)).collect();
    for support in strands().flat_map(|strand| &strand.links).flatten() {
        let cells = support.squares() | support.deadly.iter().map(|square| square.cell).collect();
        verdict.sets.extend((2..=9).contains(&cells.len()).then_some(cells));
    }
    end.map_err(|fault| if judge.chooser.gave_up() { message!("chain-too-hard").into() } else { fault })
}

struct Proof<'a> {
    judge: &'a Judge<'a>,
    cases: &'a [Case<'a>],
    /// The square or the digit in a house whose options the cases are.
    source: Option<Truth>,
    /// What the strong links rest on, in order.
    supports: Vec<&'a Support>,
    /// The basis and the deadly pattern, and then the conclusions.
    step: Step,
    removed: CandidateSet,
    is_loop: bool,
}

impl<'a> Proof<'a> {
    fn new(judge: &'a Judge, cases: &'a [Case]) -> Result<Self, Fault> {
        let strong = |strand: &'a Walked| strand.links.iter().skip(strand.first_strong).step_by(2).flatten();
        let supports: Vec<_> = cases.iter().flatten().flat_map(strong).collect();
        let mut source = None;
        if cases.len() > 1 && cases.iter().all(|case| case[0].starts_true()) {
            let options: Vec<_> = cases.iter().flat_map(|case| case[0].terms[0].clone()).collect();
            let found =
                judge.single_truth(&options, judge.live(), false).filter(|_| options.len() == cases.len());
            source = Some(found.ok_or_else(|| message!("chain-kraken-options"))?.truths[0]);
        }
        let mut step = Step::new(Technique::Aic, Vec::from_iter(source));
        for support in &supports {
            for truth in &support.truths {
                step.basis.extend((!step.basis.contains(truth)).then_some(*truth));
            }
            if step.deadly.is_empty() {
                step.deadly.clone_from(&support.deadly);
            } else if !support.deadly.is_empty() && support.deadly != step.deadly {
                return Err(message!("chain-two-patterns").into());
            }
        }
        let mut proof =
            Self { judge, cases, source, supports, step, removed: CandidateSet::EMPTY, is_loop: false };
        match proof.lone_chain() {
            Some(strand) => proof.settle_chain(strand)?,
            None => proof.settle_cases(),
        }
        Ok(proof)
    }

    /// The strand, if there is only one and each of its links holds by itself.
    fn lone_chain(&self) -> Option<&'a Walked<'a>> {
        let [case] = self.cases else { return None };
        case.first().filter(|strand| case.len() == 1 && !strand.is_net)
    }

    /// What every case rules out, as far as the links bear it out. A lone assumption has its denial for a second case.
    fn settle_cases(&mut self) {
        let excluded_in = |case: &Case| {
            let denied = if case[0].starts_true() { CandidateSet::EMPTY } else { union(&case[0].terms[0]) };
            case.iter().flat_map(Walked::true_terms).fold(denied, |all, term| all | self.excluded_by(term))
        };
        let agreed = match self.cases {
            [case] if case[0].starts_true() => union(&case[0].terms[0]),
            [case] => excluded_in(case) & self.excluded_by(&case[0].terms[0]),
            cases => cases.iter().fold(self.judge.live(), |all, case| all & excluded_in(case)),
        };
        let (known, live) = (self.known(), self.judge.live());
        self.removed =
            agreed.iter().filter(|&target| self.judge.chooser.refutes(live, &known, target)).collect();
        // Whole chains side by side, as the two of a double W-Wing.
        if let [case] = self.cases {
            for strand in case.iter().filter(|strand| !strand.starts_true() && !strand.is_net) {
                if let [first, .., last] = &strand.terms[strand.core()] {
                    self.removed |= self.excluded_by(first) & self.excluded_by(last);
                }
            }
        }
    }

    fn excluded_by(&self, sets: &[CandidateSet]) -> CandidateSet {
        self.judge.chooser.excluded_by(self.judge.live(), sets)
    }

    /// The sets that the whole argument knows to hold a true candidate.
    fn known(&self) -> Vec<CandidateSet> {
        let escapes = self
            .step
            .deadly
            .iter()
            .map(|square| CandidateSet::of_digits(!square.digits, CellSet::of(square.cell)));
        self.step
            .basis
            .iter()
            .map(|truth| truth.members())
            .chain(escapes.reduce(|all, set| all | set))
            .collect()
    }

    fn settle_chain(&mut self, strand: &Walked) -> Result<(), Fault> {
        let core = &strand.terms[strand.core()];
        let [first, .., last] = core else { return Err(message!("chain-no-strong-link").into()) };
        self.removed = self.excluded_by(first) & self.excluded_by(last);
        if let Some(placed) = first.iter().filter(|set| last.contains(set)).find_map(|&set| only(&[set])) {
            self.step.placements.push(placed);
        } else if core.len() > 2 && self.judge.link([last, first], false, self.judge.live()).is_ok() {
            self.is_loop = true;
            self.removed |= self.excluded_by(&self.known()) - union(&core.concat());
        }
        Ok(())
    }

    /// Adds the claims that follow from the same links, and refuses the others.
    /// A digit that the removals leave as a single may be claimed, but is a step of its own.
    fn weigh(&mut self, claims: &[Claim]) -> Result<(), Fault> {
        let (known, live, chooser) = (self.known(), self.judge.live(), &self.judge.chooser);
        let (placing, removing): (Vec<_>, Vec<_>) = claims.iter().partition(|claim| claim.fact.on);
        let mut stated = CandidateSet::EMPTY;
        for Claim { fact: fact @ Assumption { cell, digit, .. }, at } in removing {
            let target = fact.candidate();
            if live.contains(target)
                && !(stated | self.removed).contains(target)
                && !chooser.refutes(live, &known, target)
            {
                return Err(Fault::new(
                    message!("chain-does-not-remove", cell = *cell, digit = *digit),
                    at.clone(),
                ));
            }
            stated.insert(target);
        }
        let mut after = live - self.removed - stated;
        for Claim { fact: fact @ Assumption { cell, digit, .. }, at } in placing {
            let placed = fact.candidate();
            let is_single = placed.truths().iter().any(|truth| (truth.members() & after).len() == 1);
            let follows =
                after.contains(placed) && chooser.is_impossible(live - CandidateSet::of(placed), &known);
            if follows && !self.step.placements.contains(&placed) {
                self.step.placements.push(placed);
            } else if !(follows || (after.contains(placed) && is_single)) {
                return Err(Fault::new(
                    message!("chain-does-not-place", cell = *cell, digit = *digit),
                    at.clone(),
                ));
            }
            after -= placed.rivals();
        }
        // What a placed digit removes goes without saying, unless the text says it.
        self.removed = self.step.placements.iter().fold(self.removed, |left, placed| left - placed.rivals())
            | (stated & live);
        Ok(())
    }

    fn into_step(mut self, position: &Position, claims: &[Claim]) -> Result<Step, Fault> {
        self.weigh(claims)?;
        if self.removed.is_empty() && self.step.placements.is_empty() {
            return Err(message!("chain-removes-nothing").into());
        }
        self.step.eliminations = self.removed.to_vec();
        if let Some(step) = self.as_forcing(position) {
            return Ok(step);
        }
        let chain = self.nodes();
        self.name(chain.as_deref());
        let drawn = Step { chains: chain.into_iter().collect(), ..self.step.clone() };
        if verify(position, &drawn).is_ok() {
            return Ok(drawn);
        }
        match verify(position, &self.step) {
            Ok(()) => Ok(self.step),
            Err(Flaw::NotUnique | Flaw::NotDeadly) => Err(message!("chain-not-unique").into()),
            Err(Flaw::Shape(technique, _)) => {
                Err(message!("chain-too-large", most = technique.max_basis()).into())
            }
            Err(_) => Err(message!("chain-too-hard").into()),
        }
    }

    /// A kraken or a net whose moves are singles is a forcing proof.
    fn as_forcing(&self, position: &Position) -> Option<Step> {
        if self.cases.len() == 1 && self.cases[0].iter().all(|strand| !strand.is_net) {
            return None;
        }
        let attempt = |case: &Case| {
            let assume = Assumption::new(only(&case[0].terms[0])?, case[0].starts_true());
            let moves = case.iter().flat_map(Walked::true_terms).filter_map(|term| only(term)).collect();
            Some(Attempt { assume, moves })
        };
        let mut attempts = self.cases.iter().map(attempt).collect::<Option<Vec<_>>>()?;
        if let [Attempt { assume: assume @ Assumption { on: false, .. }, .. }] = attempts[..] {
            attempts.insert(0, Attempt { assume: Assumption { on: true, ..assume }, moves: Vec::new() });
        }
        cases::proof(position, self.source, &attempts, (self.step.placements.clone(), self.removed.to_vec()))
    }

    /// The chain as the finders give one, if each of its terms works through one digit.
    fn nodes(&self) -> Option<Vec<Node>> {
        let strand = self.lone_chain()?;
        let closing = self.is_loop.then(|| strand.core().start);
        let node = |index| {
            <[Node; 1]>::try_from(nodes(&strand.working_set(index, &self.removed))).ok().map(|[node]| node)
        };
        strand.core().chain(closing).map(node).collect()
    }

    /// Gives the step the technique, variant and groups that a finder would.
    fn name(&mut self, chain: Option<&[Node]>) {
        use Technique::*;
        let basis = &self.step.basis;
        let squares: Vec<_> = self.supports.iter().map(|support| support.squares()).collect();
        let is_set = |term: &Statement| term.len() > 1 && nodes(&union(term)).len() > 1;
        let has_sets = squares.iter().any(|cells| cells.len() > 1)
            || self.cases.iter().flatten().flat_map(|strand| &strand.terms).any(is_set);
        let of_squares = basis.iter().all(|truth| matches!(truth, Truth::Cell(_)));
        let of_houses = squares.iter().all(|cells| cells.is_empty());
        let is_plain =
            chain.is_some() && basis.iter().all(|&truth| self.judge.grid.options(truth).len() <= 2);
        let keeps_digit =
            chain.is_some_and(|chain| chain[1..].chunks_exact(2).all(|weak| weak[0].digit == weak[1].digit));
        let technique = match (self.step.deadly.len(), self.supports.len(), self.is_loop) {
            (4, _, _) => UniqueRectangle,
            (1.., _, _) => Bug,
            (_, 2, _) if has_sets && of_squares && keeps_digit => AlsXz,
            (_, 3, _) if has_sets && of_squares && keeps_digit => AlsXyWing,
            _ if has_sets && of_squares && keeps_digit => AlsChain,
            _ if has_sets => AlsAic,
            _ if !is_plain => GroupedAic,
            (_, _, true) if of_squares => YCycle,
            (_, _, true) if of_houses && keeps_digit => XCycle,
            (_, _, true) => XyCycle,
            _ if of_squares => XyChain,
            _ if of_houses && keeps_digit => XChain,
            _ => Aic,
        };
        self.step.technique = technique;
        self.step.variant = match (technique, self.is_loop) {
            (AlsXz, true) => Some(Variant::Double),
            (AlsXz, false) => Some(Variant::Single),
            (UniqueRectangle | Bug, _) => None,
            (_, is_loop) => is_loop.then_some(Variant::Loop),
        };
        let fewest = if technique.family() == Family::Sets { 1 } else { 2 };
        self.step.groups = squares.into_iter().filter(|cells| cells.len() >= fewest).collect();
    }
}

/// The candidate, if the statement is of just one.
fn only(statement: &[CandidateSet]) -> Option<Candidate> {
    let members = union(statement);
    members.iter().next().filter(|_| members.len() == 1)
}
