//! Walks one strand: settles what each term means, and checks each link in its turn.

use super::argument::{Fault, Statement, Strand, nodes, union};
use super::links::{Judge, Support};
use super::{ChainLink, CheckedLink};
use crate::grid::CandidateSet;
use crate::message;
use crate::message::Message;

pub(super) struct Walked<'a> {
    strand: &'a Strand,
    /// The reading taken for each term, less the candidates that are gone.
    pub(super) terms: Vec<Statement>,
    pub(super) links: Vec<Result<Support, Message>>,
    /// 0 if the first link serves as a strong one, and 1 if the second does.
    pub(super) first_strong: usize,
    /// Whether some link leans on an earlier term.
    pub(super) is_net: bool,
}

/// Links alternate, but a strong link may serve as a weak one: so the first weak link sets the beat.
pub(super) fn first_strong(strong: &[bool]) -> usize {
    strong.iter().position(|&strong| !strong).map_or(0, |index| (index + 1) % 2)
}

/// The lines that follow from one assumption, which is the first term of the first.
pub(super) type Case<'a> = Vec<Walked<'a>>;

/// Walks every strand. A case starts at each branch of a kraken, and at a line that denies the last assumption.
pub(super) fn walk<'a>(judge: &Judge, strands: &'a [Strand]) -> Vec<Case<'a>> {
    let is_kraken = strands[1..].iter().any(|strand| !strand.continues);
    let (mut cases, mut remembered) = (Vec::<Case>::new(), judge.live());
    for strand in strands {
        let starts_true = (is_kraken && !strand.continues) || strand.strong.is_empty();
        let beat = if starts_true { 1 } else { first_strong(&strand.strong) };
        let denies = |case: &Case| {
            case[0].strand.terms[0].readings == strand.terms[0].readings && case[0].first_strong != beat
        };
        match cases.last_mut().filter(|case| strand.continues && !denies(case)) {
            Some(case) => case.push(Walked::new(judge, strand, beat, &mut remembered)),
            None => {
                remembered = judge.live();
                if let (0, [assumed]) = (beat, &strand.terms[0].readings[0][..]) {
                    remembered -= *assumed;
                }
                cases.push(vec![Walked::new(judge, strand, beat, &mut remembered)]);
            }
        }
    }
    cases
}

impl<'a> Walked<'a> {
    /// `remembered` is what the true terms so far have left.
    fn new(judge: &Judge, strand: &'a Strand, first_strong: usize, remembered: &mut CandidateSet) -> Self {
        let mut walked = Self { strand, terms: Vec::new(), links: Vec::new(), first_strong, is_net: false };
        let live = judge.live();
        let mut previous = None;
        for index in 0..strand.terms.len() {
            let reading = walked.reading(judge, index, previous);
            if let Some(previous) = previous {
                let mut link = walked.link(judge, index - 1, [previous, reading], live);
                if link.is_err()
                    && judge.allows.memory
                    && let Ok(support) = walked.link(judge, index - 1, [previous, reading], *remembered)
                {
                    (link, walked.is_net) = (Ok(support), true);
                }
                walked.links.push(link);
            }
            if judge.allows.memory && !walked.serves_as_strong(index) {
                *remembered -= judge.chooser.excluded_by(live, reading);
            }
            walked.terms.push(reading.iter().map(|&set| set & live).collect());
            previous = Some(reading);
        }
        walked
    }

    pub(super) fn serves_as_strong(&self, link: usize) -> bool {
        link % 2 == self.first_strong
    }

    pub(super) fn starts_true(&self) -> bool {
        self.first_strong == 1
    }

    /// Every other term: those that are true as the strand is read.
    pub(super) fn true_terms(&self) -> impl Iterator<Item = &Statement> {
        self.terms.iter().skip(1 - self.first_strong).step_by(2)
    }

    fn link(
        &self,
        judge: &Judge,
        index: usize,
        ends: [&Statement; 2],
        live: CandidateSet,
    ) -> Result<Support, Message> {
        let given = judge.link(ends, self.strand.strong[index], live)?;
        match (self.strand.strong[index], self.serves_as_strong(index)) {
            (false, true) => Err(message!("chain-not-alternating")),
            (true, false) => {
                judge.link(ends, false, live).map_err(|cause| message!("chain-also-weak", cause))
            }
            _ => Ok(given),
        }
    }

    /// The first reading of a term that suits both its links, or else the first of all.
    fn reading(&self, judge: &Judge, index: usize, previous: Option<&Statement>) -> &'a Statement {
        let readings = &self.strand.terms[index].readings;
        let holds = |link, ends: [&Statement; 2]| self.link(judge, link, ends, judge.live()).is_ok();
        let suits = |reading: &&Statement| {
            previous.is_none_or(|previous| holds(index - 1, [previous, reading]))
                && self
                    .strand
                    .terms
                    .get(index + 1)
                    .is_none_or(|next| next.readings.iter().any(|next| holds(index, [reading, next])))
        };
        readings.iter().filter(|_| readings.len() > 1).find(suits).unwrap_or(&readings[0])
    }

    pub(super) fn fault(&self, judge: &Judge) -> Option<Fault> {
        let terms = &self.strand.terms;
        if let [only] = &terms[..] {
            return judge
                .require_marks(&only.readings[0])
                .err()
                .map(|cause| Fault::new(cause, only.at.clone()));
        }
        let (index, cause) =
            self.links.iter().enumerate().find_map(|(index, link)| Some((index, link.as_ref().err()?)))?;
        let ends = terms[index].at.as_ref().zip(terms[index + 1].at.as_ref());
        Some(Fault::new(cause.clone(), ends.map(|(from, to)| from.start.min(to.start)..to.end.max(from.end))))
    }

    /// The terms from the start of the first strong link to the end of the last.
    pub(super) fn core(&self) -> std::ops::Range<usize> {
        let start = self.first_strong.min(self.terms.len());
        start..start + (self.terms.len() - start) / 2 * 2
    }

    /// The one set of a term that does its work: against the term across its weak link, or against `removed`.
    pub(super) fn working_set(&self, index: usize, removed: &CandidateSet) -> CandidateSet {
        let across = if self.serves_as_strong(index) { index.checked_sub(1) } else { Some(index + 1) };
        let opposed = across.and_then(|across| self.terms.get(across));
        let merit = |set: &&CandidateSet| {
            let rivals = set.common_rivals();
            match opposed {
                Some(opposed) => opposed.iter().filter(|&&other| (other - rivals).is_empty()).count(),
                None => (rivals & *removed).len(),
            }
        };
        let best = self.terms[index].iter().filter(|set| !set.is_empty()).max_by_key(merit);
        best.copied().unwrap_or_else(|| union(&self.strand.terms[index].readings[0]))
    }

    /// Its links for drawing. A term of several digits gets a link for each.
    pub(super) fn drawn(&self, removed: &CandidateSet) -> Vec<CheckedLink> {
        let mut drawn = Vec::new();
        for (index, link) in self.links.iter().enumerate() {
            let [from, to] = [index, index + 1].map(|end| nodes(&self.working_set(end, removed)));
            let reason = link.as_ref().map_or_else(Clone::clone, |support| support.reason.clone());
            for pair in 0..from.len().max(to.len()) {
                let [from, to] = [&from, &to].map(|nodes| nodes[pair.min(nodes.len() - 1)]);
                let ends = ChainLink::new(from, to, self.strand.strong[index]);
                drawn.push(CheckedLink { link: ends, holds: link.is_ok(), reason: reason.clone() });
            }
        }
        drawn
    }
}
