//! Which points the public record bears out, between two claimants to one role.

use game_core::Seat;

use crate::{History, Point, Side};

impl Point {
    /// Whether it is true of `seat`, beside `rival`. Both claims must still stand.
    pub(crate) fn holds(self, seat: Seat, rival: Seat, history: &History) -> bool {
        let stands = |seat| history.disproof(seat).is_none();
        if !history.rivals(seat).contains(rival) || !stands(seat) || !stands(rival) {
            return false;
        }
        let pair = if self.is_in_favour() { [seat, rival] } else { [rival, seat] };
        let [better, worse] = pair.map(|claimant| Credentials::of(claimant, history));
        match self {
            Self::First | Self::Second => better.claimed_at < worse.claimed_at,
            Self::Unforced | Self::Cornered => !better.was_cornered && worse.was_cornered,
            Self::Challenger | Self::Challenged => {
                !better.was_cornered && better.claimed_at > worse.claimed_at
            }
            Self::Proven | Self::Unproven => better.borne_out > worse.borne_out,
            Self::VotedBetter | Self::VotedWorse => {
                let is_no_worse = better.hits >= worse.hits && better.misses <= worse.misses;
                is_no_worse && (better.hits, better.misses) != (worse.hits, worse.misses)
            }
        }
    }
}

/// What the table knows of a claimant whose claim stands.
struct Credentials {
    /// How many statements came before its claim.
    claimed_at: usize,
    /// Whether anybody had spoken against it that day.
    was_cornered: bool,
    /// Its reports on seats whose cards have since been turned.
    borne_out: usize,
    /// How many revealed Mafia it has voted for, and how many revealed Town.
    hits: usize,
    misses: usize,
}

impl Credentials {
    fn of(seat: Seat, history: &History) -> Self {
        let (conduct, speeches) = (history.conduct(seat), history.speeches());
        let claimed_at = speeches
            .iter()
            .take_while(|said| said.speaker != seat || said.statement.claimed() != conduct.claim)
            .count();
        let was_cornered = speeches[..claimed_at]
            .iter()
            .any(|said| said.day == conduct.claim_day && said.statement.attacked() == Some(seat));
        Self {
            claimed_at,
            was_cornered,
            borne_out: (conduct.all_reported() - history.alive()).len(),
            hits: (conduct.voted_for & history.revealed(Side::Mafia)).len(),
            misses: (conduct.voted_for & history.revealed(Side::Town)).len(),
        }
    }
}
