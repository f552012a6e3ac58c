//! The search for plans of nested proofs.
//!
//! A plan grows by narrowing one truth: all its options but one are refuted, and the last is played. Each
//! such *lead* is rated by the size so far plus a guess at the rest. A dive takes the best waiting lead of
//! each level in turn, so the first dive is greedy and later ones widen the search.

use std::collections::BinaryHeap;

use super::board::Board;
use super::geometry::TRUTHS;
use super::plan::{Aid, Plan, Writer};
use super::script::ScriptLine;
use super::trials::{Trial, Trials};
use crate::grid::Candidate;
use crate::proof::Assumption;
use crate::techniques::exotic::Tridagon;

/// Ratings are in hundredths of a truth.
const TRUTH: usize = 100;
/// A proof with an inner proof has at least about this many truths.
const LEAST_NESTED: usize = 8;

/// A plan so far, with the board that it leaves.
#[derive(Clone)]
struct Draft {
    plan: Plan,
    board: Board,
    size: usize,
}

/// A way on from a draft.
struct Lead {
    parent: usize,
    /// The options to refute, and whether each needs a nested proof.
    refuted: Vec<(Candidate, bool)>,
    /// Set if the options are a tridagon's guardians.
    tridagon: Option<usize>,
    least_size: usize,
}

pub(super) struct Planner {
    /// How many levels of contradictions may go inside the outer one.
    depth: usize,
    drafts: Vec<Draft>,
    leads: Vec<Lead>,
    /// By level: the best rating first, and in the low half the lead's number.
    waiting: Vec<BinaryHeap<u64>>,
    /// The plans met, each as a sum that ignores the order of its aids. Sorted.
    met: Vec<u64>,
}

impl Planner {
    pub(super) fn new(depth: usize) -> Self {
        Self { depth, drafts: Vec::new(), leads: Vec::new(), waiting: Vec::new(), met: Vec::new() }
    }

    /// Adds a candidate to refute, whose assumption leaves `left` candidates.
    pub(super) fn start(&mut self, board: &Board, target: Candidate, left: usize) {
        let board = board.assuming(Assumption::new(target, true));
        self.drafts.push(Draft { plan: Plan::new(target), board, size: 0 });
        let lead = Lead { parent: self.drafts.len() - 1, refuted: Vec::new(), tridagon: None, least_size: 0 };
        self.queue(0, lead, guess(left));
    }

    pub(super) fn is_done(&self) -> bool {
        self.waiting.iter().all(BinaryHeap::is_empty)
    }

    /// The best plan of one more dive, among those within about `limit` truths for their target.
    pub(super) fn dive(&mut self, writer: &mut Writer, limit: &dyn Fn(Candidate) -> usize) -> Option<Plan> {
        let (mut best, mut best_size) = (None, usize::MAX);
        let mut level = 0;
        while level < self.waiting.len() {
            let limit = |target| limit(target).min(best_size - 1);
            if let Some(draft) = self.follow(level, writer, &limit) {
                let limit = limit(draft.plan.assume);
                if let Some(size) = self.expand(&draft, level + 1, limit, writer) {
                    (best, best_size) = (Some(draft.plan.clone()), size);
                }
                self.drafts.push(draft);
            }
            level += 1;
        }
        best
    }

    fn queue(&mut self, level: usize, lead: Lead, rating: usize) {
        if self.waiting.len() == level {
            self.waiting.push(BinaryHeap::new());
        }
        self.waiting[level].push(!((rating as u64) << 32 | self.leads.len() as u64));
        self.leads.push(lead);
    }

    /// The draft after the best lead of a level that is still worth following.
    fn follow(
        &mut self,
        level: usize,
        writer: &mut Writer,
        limit: &dyn Fn(Candidate) -> usize,
    ) -> Option<Draft> {
        loop {
            let lead = &self.leads[!self.waiting[level].pop()? as u32 as usize];
            let parent = &self.drafts[lead.parent];
            let limit = limit(parent.plan.assume);
            let inner = parent.plan.aids.iter().filter_map(|aid| match aid {
                Aid::Refute(plan) => Some(plan.assume),
                Aid::Guardian(_) => None,
            });
            let assumed = inner.chain(lead.refuted.iter().map(|option| option.0)).chain([parent.plan.assume]);
            let key = assumed.map(|one| (one.index() as u64 + 7).pow(5)).sum::<u64>()
                + u64::from(lead.tridagon.is_some());
            match self.met.binary_search(&key) {
                Err(place) if lead.least_size <= limit => self.met.insert(place, key),
                _ => continue,
            }
            let mut draft = parent.clone();
            for &(option, is_nested) in &lead.refuted {
                let room = limit.checked_sub(draft.size)?;
                let plan = match is_nested && draft.board.has(option) {
                    true => Self::refute(self.depth - 1, &draft.board, option, room, writer)?,
                    false => Plan::new(option),
                };
                draft.take(Aid::Refute(plan), writer)?;
            }
            lead.tridagon.map_or(Some(()), |number| draft.take(Aid::Guardian(number), writer))?;
            return Some(draft);
        }
    }

    fn refute(
        depth: usize,
        board: &Board,
        target: Candidate,
        limit: usize,
        writer: &mut Writer,
    ) -> Option<Plan> {
        let mut planner = Self::new(depth);
        planner.start(board, target, 0);
        planner.dive(writer, &|_| limit)
    }

    /// Queues the leads from the draft that is about to be stored. Returns its size if it is a whole proof.
    fn expand(&mut self, draft: &Draft, level: usize, limit: usize, writer: &mut Writer) -> Option<usize> {
        let mut room = limit.checked_sub(draft.size + 1)?;
        let finish = writer.prober.load(&draft.board, room).map(|moves| moves.count_ones() as usize);
        let mut horizon = room;
        if let Some(moves) = finish {
            // A long last chain may yet be split. Its early moves are likely to stay.
            (room, horizon) = (moves.saturating_sub(1), moves / 3);
        }
        if room >= LEAST_NESTED {
            let mut trials = Trials::new(&draft.board, room, horizon, &writer.prober);
            let mut options = Vec::new();
            // Wider truths swell the search, so they wait until no proof can be found without them.
            for widths in [2..=2, 3..=3, 4..=9] {
                let leads = self.leads.len();
                for truth in (0..TRUTHS).filter(|&truth| widths.contains(&draft.board.width(truth))) {
                    options.clear();
                    options.extend(draft.board.options_of(truth).map(Candidate::at));
                    self.weigh(&options, None, draft.size, level, &mut trials, writer);
                }
                if self.leads.len() > leads || limit < usize::MAX / 2 {
                    break;
                }
            }
            for number in 0..writer.tridagons.len() {
                let mut options = writer.tridagons[number].guardians.to_vec();
                options.retain(|&guardian| draft.board.has(guardian));
                if !draft.board.fills_any(writer.tridagons[number].guardians.cells()) {
                    self.weigh(&options, Some(number), draft.size, level, &mut trials, writer);
                }
            }
        }
        finish.map(|moves| draft.size + moves + 1)
    }

    /// Queues the lead that refutes all of `options` but the hardest, if there is one.
    fn weigh(
        &mut self,
        options: &[Candidate],
        tridagon: Option<usize>,
        size: usize,
        level: usize,
        trials: &mut Trials,
        writer: &mut Writer,
    ) -> Option<()> {
        let most_standing = if self.depth > 1 { 2 } else { 1 };
        let mut least = if tridagon.is_some() { Tridagon::SIZE } else { 1 };
        // Each option is tried only as far as the room that those before it leave.
        let (mut standing, mut room) = (0, trials.room.saturating_add(1).checked_sub(least)?);
        for &option in options {
            let own = (room > 0).then(|| trials.breaks(option, room, &mut writer.prober))?;
            standing += usize::from(own.is_none());
            room = room.checked_sub(own.unwrap_or(LEAST_NESTED)).filter(|_| standing <= most_standing)?;
        }
        let (mut shared, mut guessed, mut hardest) = (0, 0, (0, 0));
        let mut refuted = Vec::new();
        for &option in options {
            let (rating, is_nested) = match trials.get(option, &mut writer.prober) {
                Trial::Breaks { own, outer } => {
                    (least, shared) = (least + own, shared | outer);
                    (own * TRUTH, false)
                }
                Trial::Stands { left } if left < trials.left => {
                    (least, guessed) = (least + LEAST_NESTED, guessed + guess(left) - LEAST_NESTED * TRUTH);
                    (guess(left), true)
                }
                _ => return None,
            };
            hardest = hardest.max((rating + usize::from(is_nested) * 1000 * TRUTH, refuted.len()));
            refuted.push((option, is_nested));
        }
        refuted.remove(Some(hardest.1).filter(|_| !options.is_empty())?);
        least += shared.count_ones() as usize;
        if least <= trials.room + 1 {
            let lead = Lead { parent: self.drafts.len(), refuted, tridagon, least_size: size + least };
            self.queue(level, lead, (size + least) * TRUTH + guessed);
        }
        Some(())
    }
}

impl Draft {
    fn take(&mut self, aid: Aid, writer: &mut Writer) -> Option<()> {
        let mut lines = Vec::new();
        if self.board.broken().is_none() {
            writer.take(&aid, &mut self.board, &[], &mut lines)?;
        }
        self.size += lines.iter().map(ScriptLine::size).sum::<usize>();
        self.plan.aids.push(aid);
        Some(())
    }
}

/// The likely size of a proof from a board with `left` candidates and no break in sight.
fn guess(left: usize) -> usize {
    15 * TRUTH + left * TRUTH * 3 / 10
}
