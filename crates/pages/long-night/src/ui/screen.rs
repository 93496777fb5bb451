//! A run on screen: the stage, and whichever of its screens is up.

use card_table::keys::Row;
use card_table::ui::on_command;
use card_table::{Effects, EffectsCanvas, Figure, Health, Shot, Stage, StageCanvas, Subject};
use game_core::Seat;
use leptos::prelude::*;
use long_night::{Ending, Kit, Move, Phase, Rival, Table, View};
use shell::music::{self, Mood, Piece};
use shell::ui::{fresh, later};

use super::cards::face;
use super::entrance::entrances;
use super::page::{Session, Venue};
use super::pieces::scenery;
use super::presenter::Presenter;
use super::prizes::Prizes;
use super::routes::Routes;
use super::run::{Highlight, Run, Showing};
use super::sheets::Peeks;
use super::summary::Summary;
use super::table::TableScreen;
use super::verdict::verdict;
use crate::model::Met;

/// A screen is built anew when this changes.
#[derive(Clone, PartialEq)]
struct Shown {
    number: u32,
    phase: Phase,
    /// Where it decides what can be had.
    kit: Option<Kit>,
}

impl Shown {
    fn of(view: &View) -> Self {
        let is_trading = matches!(view.phase, Phase::Bar(_) | Phase::BackRoom(_));
        Self {
            number: view.number,
            phase: view.phase.clone(),
            kit: is_trading.then(|| view.kit.clone()),
        }
    }
}

#[component]
pub(super) fn RunScreen(venue: Venue, session: Session) -> impl IntoView {
    let is_ready = Memo::new(move |_| session.allows(Move::GiveUp));
    let shown = Memo::new(move |before: Option<&Shown>| {
        let now = session.view.with(Shown::of);
        let stays = |before: &&Shown| match (&before.phase, &now.phase) {
            // The last screen stays up while the run's end plays out, and the bar during a sale.
            (_, Phase::Over(_)) => !session.is_finished(),
            (Phase::Bar(_), Phase::Bar(_)) | (Phase::BackRoom(_), Phase::BackRoom(_)) => {
                !is_ready.get()
            }
            _ => false,
        };
        before.filter(stays).cloned().unwrap_or(now)
    });
    let (showing, peek, hint) = Default::default();
    let stage = Stage::new(Shot::Row(Seat::PLAYER), move || {
        subject(&session.view.read(), shown.read().phase == Phase::Playing, showing)
    });
    music::follow(move || mood(&session.view.read()));
    let effects = Effects::new(stage);
    let met = Met::of(venue.billing().as_ref());
    let challenger = StoredValue::new(shell::challenger(session));
    let run = Run { venue, session, stage, met, challenger, showing, peek, hint, is_ready };
    let presenter = Presenter::new(session, showing, effects);
    session.present(async move |pending| presenter.show(&pending).await);
    on_command(Row::default, move |command| run.obey(command));

    let screen = move |shown: Shown| match shown.phase {
        Phase::Routes(routes) => view! { <Routes run routes /> }.into_any(),
        Phase::Playing => {
            effects
                .stock(run.view(|view| view.kit.deck.iter().map(|it| face(it.design)).collect()));
            view! { <TableScreen run /> }.into_any()
        }
        Phase::Cards(_)
        | Phase::Favours { .. }
        | Phase::Charms(_)
        | Phase::Bar(_)
        | Phase::BackRoom(_) => view! { <Prizes run /> }.into_any(),
        Phase::Over(ending) if venue.is_booked() => verdict(run, &session.view.get(), ending),
        Phase::Over(ending) => view! { <Summary run ending /> }.into_any(),
    };
    view! {
        <main class="lh lh-screen ln" aria-busy=move || (!is_ready.get() && !session.is_finished()).to_string()>
            <StageCanvas stage />
            {later(move || fresh(move || shown.get(), screen).into_any())}
            <EffectsCanvas effects />
            {entrances(run)}
        </main>
        <Peeks run />
    }
}

fn mood(view: &View) -> Mood {
    let table =
        view.table.as_ref().filter(|_| matches!(view.phase, Phase::Playing | Phase::Over(_)));
    let is_hosted = table.is_some_and(|table| {
        (1..).map_while(|seat| table.rival_in(Seat::new(seat))).any(Rival::is_host)
    });
    let hp = table.map_or(view.kit.hp, |table| table.standing(Seat::PLAYER).hp);
    Mood {
        piece: if is_hosted { Piece::Host } else { scenery(view.room()).piece() },
        streak: table.map(Table::streak).map(<[_]>::len),
        is_low_on_hp: Health { hp, max: view.kit.max_hp }.is_critical(),
        has_won: match view.phase {
            Phase::Over(ending) => Some(ending == Ending::Won),
            _ => None,
        },
    }
}

/// Between tables, the player is alone in the room.
fn subject(view: &View, is_playing: bool, showing: Showing) -> Subject {
    let roster = view.viewer().roster;
    let figures = match view.table.as_ref().filter(|_| is_playing) {
        None => vec![Figure::posing(roster[Seat::PLAYER].into())],
        Some(table) => {
            let rivals = (1..).map(Seat::new).take_while(|&seat| table.rival_in(seat).is_some());
            let figure = |seat: Seat| {
                let standing = table.standing(seat);
                Figure {
                    is_alive: standing.hp > 0,
                    is_shielded: standing.hp > 0 && standing.shield > 0,
                    is_thinking: showing.has(Highlight::Thinking(seat)),
                    ..Figure::new(
                        roster[seat].into(),
                        Health { hp: standing.hp, max: standing.max_hp },
                    )
                }
            };
            [Seat::PLAYER].into_iter().chain(rivals).map(figure).collect()
        }
    };
    Subject { room: scenery(view.room()), figures }
}
