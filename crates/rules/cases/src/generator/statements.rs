//! Rolling a murder's statements, in the order that they are heard.

use club::{Character, Roster};
use game_core::{BySeat, Chance, Seat, Seats, Seed};

use super::deal;
use crate::proof::Solver;
use crate::worlds::{WorldSet, Worlds};
use crate::{Case, Claim, Effort, Report};

/// In the order that they sit.
pub(crate) const SUSPECTS: [Character; 7] = {
    use Character::*;
    [Avery, Blair, Drew, Ellis, Finch, Gray, Harper]
};

/// Each suspect's seat and claim, in the order that they are heard.
pub(crate) const HEARING: [(Seat, Claim); 7] = [
    (Seat::new(6), Claim::Detective),
    (Seat::new(0), Claim::Witness),
    (Seat::new(3), Claim::Bartender),
    (EX_CON, Claim::ExCon),
    (Seat::new(2), Claim::Reporter),
    (Seat::new(5), Claim::Shadow),
    (Seat::new(4), Claim::Lookout),
];
const EX_CON: Seat = Seat::new(1);

/// Keeps a murder's draws apart from any others that are made on its seed.
const BRANCH: u64 = u64::from_be_bytes(*b"nightcap");
/// How many reports a witness tries before the roll is given up.
const TRIES: usize = 60;
/// How many pairs must fit until the last statement.
const FEWEST_PAIRS: u32 = 3;
/// The most clues in the proof's Suppose.
const LONGEST_SUPPOSE: usize = 2;
/// For so many rolls, only a murder that needs a Suppose will do. Some pairs seldom have one.
const CHOOSY_ROLLS: u16 = 2000;

/// The seats that did it, the lamp's first. No roll changes them, so every pair is as likely.
pub(crate) fn culprits(seed: Seed) -> [Seat; 2] {
    let (chance, seats) = (&mut Chance::new(seed.branch(BRANCH)), Seats::all(SUSPECTS.len()));
    let lamp = deal::one_of(seats, chance);
    [lamp, deal::one_of(seats.without(lamp), chance)]
}

/// Those who have yet to speak after `heard` statements.
pub(crate) fn unheard(heard: usize) -> Seats {
    HEARING.iter().skip(heard).map(|&(seat, _)| seat).collect()
}

/// The murder that this roll of `seed` makes, if it makes a fair one.
pub(crate) fn try_roll(seed: Seed, roll: u16) -> Option<Case> {
    let chance = &mut Chance::new(seed.branch(BRANCH).branch(roll.into()));
    let mut case = Case {
        reports: BySeat::filled(SUSPECTS.len(), Report::BLANK),
        unheard: unheard(0),
        mafia: 2,
        godfather: false,
        roster: Roster::seating(SUSPECTS),
    };
    let worlds = Worlds::of(&case);
    let inquest = Inquest { worlds: &worlds, guilty: culprits(seed).into_iter().collect() };
    for (seat, claim) in HEARING {
        case = inquest.hear(case, seat, claim, chance)?;
    }
    let proof = Solver::new(&case, &worlds, LONGEST_SUPPOSE).prove()?;
    let fewest = usize::from(roll < CHOOSY_ROLLS);
    (fewest..=1).contains(&Effort::of(&proof).supposes).then_some(case)
}

struct Inquest<'a> {
    worlds: &'a Worlds,
    guilty: Seats,
}

impl Inquest<'_> {
    /// The case once `seat` has said something that narrows it fairly.
    fn hear(&self, mut case: Case, seat: Seat, claim: Claim, chance: &mut Chance) -> Option<Case> {
        let before = self.worlds.fitting(&case);
        case.unheard = case.unheard.without(seat);
        for _ in 0..TRIES {
            let report = deal::report(&case, seat, claim, chance);
            // A reading of the Ex-con would change its meaning once her record was known.
            let is_early = report.is_reading() && (report.named() & case.unheard).contains(EX_CON);
            let is_shunned = chance.below(100) >= odds(report, self.guilty.contains(seat));
            if is_early || is_shunned {
                continue;
            }
            case.reports[seat] = report;
            let after = self.worlds.fitting(&case);
            if after != before && self.is_fair(&case, after) {
                return Some(case);
            }
        }
        None
    }

    /// Whether the truth is among the pairs that fit, and hidden there until the last statement.
    fn is_fair(&self, case: &Case, fitting: WorldSet) -> bool {
        let truth = self.worlds.with_team(self.guilty);
        if case.unheard.is_empty() {
            return fitting == truth;
        }
        let is_proved = |seat| (fitting & !self.worlds.mafia(seat)).is_empty();
        !(fitting & truth).is_empty()
            && fitting.len() >= FEWEST_PAIRS
            && !self.guilty.iter().any(is_proved)
    }
}

/// How often in a hundred a report is let through. Some forms make a fair murder more easily in
/// a guilty mouth than in an innocent one, or the reverse, which would give their speakers away.
fn odds(report: Report, is_guilty: bool) -> u32 {
    let [innocent, guilty] = match report {
        Report::Detective { reads_mafia: false, .. } => [7, 25],
        Report::Detective { .. } => [100, 100],
        Report::Bartender { reading_mafia, .. } => {
            [[100, 9], [100, 100], [100, 0]][usize::from(reading_mafia)]
        }
        Report::Lookout { visitors, .. } => [[45, 100], [90, 45], [100, 22]][visitors.len()],
        Report::Reporter { same: true, .. } => [100, 80],
        Report::Shadow { went_to: None, .. } => [100, 70],
        Report::Reporter { .. } | Report::Shadow { .. } => [100, 100],
        Report::Witness { .. } | Report::ExCon { .. } | Report::Partner { .. } => [100, 100],
    };
    if is_guilty { guilty } else { innocent }
}
