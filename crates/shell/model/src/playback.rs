//! The match behind the screen: its secrets, and the events still to be shown.

use std::collections::VecDeque;

use game_core::{Bot, Game, Seat, Turn};

use crate::save::Save;

/// Events that the player may know, each with their view and the round after it.
type Queue<G> = VecDeque<(<G as Game>::Seen, <G as Game>::View, u32)>;

pub struct Playback<G: Game, L, N> {
    pub save: Save<G, L, N>,
    unshown: Queue<G>,
}

/// What the screen does next.
#[derive(Debug, PartialEq)]
pub enum Next<G: Game> {
    Show { event: G::Seen, after: G::View, is_last: bool },
    AskPlayer,
    AskBot(Seat),
    Finish,
}

impl<G: Bot, L, N> Playback<G, L, N> {
    /// The playback, with the view and the events as far as the screen had got. Before the first
    /// event, the view is that of the deal.
    pub fn open(mut save: Save<G, L, N>) -> (Self, G::View, Vec<G::Seen>) {
        let (mut seen, mut view, mut unshown) = (Vec::new(), None, Queue::<G>::new());
        // A view may hold the whole history, so none is made for events that are long past.
        save.played.replay_events(&mut |game, event| {
            if seen.len() == save.shown {
                return witness(&mut unshown)(game, event);
            }
            seen.extend(game.witness(Seat::PLAYER, &event));
            if seen.len() == save.shown {
                view = Some(game.view(Seat::PLAYER));
            }
        });
        save.shown = seen.len();
        let view = view.or_else(|| unshown.front().map(|(_, after, _)| after.clone()));
        let view = view.unwrap_or_else(|| save.played.game().view(Seat::PLAYER));
        (Self { save, unshown }, view, seen)
    }

    /// The player moves before bots that act at the same time: moves are sealed, so the order
    /// changes nothing, and the wait before the player's turn tells nothing.
    pub fn next(&self) -> Next<G> {
        if let Some((event, after, _)) = self.unshown.front().cloned() {
            let is_last = self.unshown.len() == 1 && self.save.played.is_over();
            return Next::Show { event, after, is_last };
        }
        match self.save.played.game().to_act().first() {
            Some(Seat::PLAYER) => Next::AskPlayer,
            Some(seat) => Next::AskBot(seat),
            None => Next::Finish,
        }
    }

    /// The round that the screen has reached, which the match itself may have passed.
    pub fn shown_round(&self) -> u32 {
        self.unshown.front().map_or_else(|| self.save.played.game().round(), |&(.., round)| round)
    }

    pub fn legal_moves(&self) -> Vec<G::Move> {
        self.save.played.game().legal_moves(Seat::PLAYER)
    }

    /// The player's view of the match itself, which the screen may not have reached.
    pub fn view(&self) -> G::View {
        self.save.played.game().view(Seat::PLAYER)
    }

    /// Makes one of the player's [`Playback::legal_moves`].
    pub fn play(&mut self, action: G::Move) {
        self.apply(Seat::PLAYER, action);
    }

    /// Makes legal moves of any seats. All events so far count as shown, and the new are returned.
    pub fn play_and_show(&mut self, turns: &[Turn<G::Move>]) -> Vec<G::Seen> {
        turns.iter().for_each(|turn| self.apply(turn.seat, turn.action));
        self.save.shown += self.unshown.len();
        self.unshown.drain(..).map(|(event, ..)| event).collect()
    }

    /// Bots give the same move when asked again, so a silent one needs no save of its own.
    pub fn play_bot(&mut self, seat: Seat) {
        let played = &self.save.played;
        self.apply(seat, played.bot_move(seat, played.record().opponents));
    }

    fn apply(&mut self, seat: Seat, action: G::Move) {
        self.save.played.play_offered(seat, action, &mut witness(&mut self.unshown));
    }

    pub fn mark_shown(&mut self) {
        self.unshown.pop_front();
        self.save.shown += 1;
    }
}

/// The only way from the rules to the screen.
fn witness<G: Game>(queue: &mut Queue<G>) -> impl FnMut(&G, G::Event) {
    |game, event| {
        let seen = game.witness(Seat::PLAYER, &event);
        queue.extend(seen.map(|seen| (seen, game.view(Seat::PLAYER), game.round())));
    }
}
