//! After Hours at the table: its screen put together, and the staging of each event.

use after_hours::{Attack, Move, News, Phase, Seen, Side, View};
use game_core::Seat;
use mafia_table::display::Outcome;
use mafia_table::model::Beat::{self, Deselect, Hold, Land, Pause, Show, Sound, Speak};
use mafia_table::model::{Ballots, Cue, Direction, Showing, Tableau};

use super::look::look;
use super::screen::{AfterHoursTable, Screen, Selection, must_turn_card};
use super::{ending, felt, lesson, panels, picker, prompt, seats};

/// Time to take in a piece of news.
const NEWS: Beat = Pause(2200);

impl Direction for AfterHoursTable {
    fn tableau(screen: &Screen) -> Tableau<Self> {
        let prompt = prompt::prompt(screen);
        let guide = screen.lesson().map(|_| lesson::step(screen, &prompt));
        Tableau {
            banner: panels::banner(screen),
            seats: seats::faces(screen),
            threads: felt::threads(screen),
            feature: felt::feature(screen, &prompt),
            ballots: felt::ballots(screen),
            role: screen.shows_secrets().then(|| look(screen.view.hand.role)),
            secrets: panels::secrets(screen),
            prompt: prompt.cued_by(guide.as_deref()),
            guide,
            standing: None,
            tips: panels::tips(screen),
        }
    }

    fn tap(screen: &Screen, seat: Seat) -> Option<Selection> {
        picker::tap(screen, seat)
    }

    /// With the card face down it waits, since a move made at once would show that there was no choice.
    fn foregone(screen: &Screen) -> Option<Move> {
        let &[only] = screen.legal else { return None };
        (!must_turn_card(screen)).then_some(only)
    }

    fn beats(event: &Seen, _: &View, after: &View) -> Vec<Beat> {
        match *event {
            Seen::Dealt { players, .. } => vec![Land, Sound(Cue::Deal(players)), Hold],
            Seen::Dawn { dawn, .. } => {
                let is_quiet =
                    matches!(dawn.attack, Attack::None | Attack::Saved) && dawn.shot.is_none();
                let sound = Sound(if is_quiet { Cue::Save } else { Cue::Death });
                // The first morning has no news to wait over.
                let rest = if after.history.phase == Phase::Claims { NEWS } else { Hold };
                vec![Beat::NIGHT, Land, Deselect, sound, rest]
            }
            Seen::Whispered(_) => vec![Land],
            Seen::News(news) => news_beats(news, after),
        }
    }

    fn outcome(screen: &Screen) -> Option<Outcome> {
        ending::outcome(screen)
    }
}

fn news_beats(news: News, after: &View) -> Vec<Beat> {
    match news {
        News::NightFell => vec![Land, Sound(Cue::Nightfall)],
        News::Claimed { .. } => vec![Land, Sound(Cue::Flip), NEWS],
        News::LastCall => vec![Land, Sound(Cue::Gavel), NEWS],
        News::DiscussionOpened { .. } if after.history.is_last_day() => vec![Land, NEWS],
        News::DiscussionOpened { .. } => vec![Land, Pause(500)],
        News::Said(said) if said.statement.is_silent() => {
            vec![Land, Sound(Cue::Chip), Pause(320), Speak(said.speaker)]
        }
        News::Said(said) => vec![Land, Speak(said.speaker)],
        News::Reported { seat, .. } => vec![Land, Speak(seat)],
        News::VotingOpened => vec![Land, Sound(Cue::Gavel)],
        News::Voted(vote) => {
            let ballots = Ballots { cast: vote.votes.map(|_, &seat| Some(seat)), out: vote.out };
            [Beat::count(ballots), vec![Hold]].concat()
        }
        News::Won { side, roles } => {
            let unmask = |seat| {
                let show = |is_turned| Show(Showing::Unmasking { seat, is_turned });
                [
                    show(false),
                    Pause(800),
                    show(true),
                    Pause(if seat == after.seat { 1500 } else { 3200 }),
                ]
            };
            let mafia = roles.seats_where(|role| role.side() == Side::Mafia);
            let end = [
                Show(Showing::Nothing),
                Sound(Cue::End { has_won: side == after.hand.role.side() }),
            ];
            [Land].into_iter().chain(mafia.iter().flat_map(unmask)).chain(end).collect()
        }
    }
}
