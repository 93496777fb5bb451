//! What a mode says so that two goes at one of its tables can be compared.

use game_core::{Game, Match, Record, Seat};

use super::showing::Showing;

pub struct Contest<G: Game> {
    /// What makes one result better than another, in a sentence or two.
    pub ranking: &'static str,
    /// Of a finished match.
    pub showing: fn(&Match<G>) -> Showing,
    /// False for a move over which two players can't be said to part, such as a pencil mark.
    pub is_decision: fn(G::Move) -> bool,
    /// The player's next move, given the match before it.
    pub describe: fn(&Match<G>, G::Move) -> Decision,
}

/// A move in a player's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// "Round 3"
    pub when: String,
    /// "Vote for Drew"
    pub what: String,
}

impl<G: Game> Contest<G> {
    /// What each player did where they first chose differently. Two moves that read the same,
    /// such as either of two like cards, are one choice.
    pub fn parting(&self, ours: &Record<G>, theirs: &Record<G>) -> Option<[Decision; 2]> {
        let pairs = self.decisions(ours).into_iter().zip(self.decisions(theirs));
        pairs
            .filter(|&(our, their)| ours.moves[our] != theirs.moves[their])
            .map(|(our, their)| [self.decision(ours, our), self.decision(theirs, their)])
            .find(|[our, their]| our.what != their.what)
    }

    /// The places in `record` of the player's decisions.
    fn decisions(&self, record: &Record<G>) -> Vec<usize> {
        let is_decision = |&place: &usize| {
            let turn = record.moves[place];
            turn.seat == Seat::PLAYER && (self.is_decision)(turn.action)
        };
        (0..record.moves.len()).filter(is_decision).collect()
    }

    fn decision(&self, record: &Record<G>, place: usize) -> Decision {
        let mut before = record.clone();
        before.moves.truncate(place);
        let before = Match::replay(&before, &mut |_, _| {}).expect("its moves have been played");
        (self.describe)(&before, record.moves[place].action)
    }
}
