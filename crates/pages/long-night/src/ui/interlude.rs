//! What the screens between tables share: their frame, and the way to choose.

use card_table::keys::{Command, Row};
use card_table::sound;
use card_table::ui::{focus_soon, live, marked, on_command, picture, portrait};
use leptos::prelude::{Set as _, *};
use long_night::{Remark, Set, View};
use shell::ui::Button;
use shell::{audio, input};

use super::night::night;
use super::pieces::{face_of, icon};
use super::run::{Lesson, Peek, Run, Tools, advice};
use super::you::You;
use crate::model::pace_of;

/// One of a row of things to choose. The first press selects, and the second takes.
#[derive(Clone, Copy)]
pub(super) struct Chooser {
    pub chosen: RwSignal<Option<usize>>,
    take: Callback<usize>,
}

impl Chooser {
    pub(super) fn new(count: usize, take: impl Fn(usize) + Send + Sync + 'static) -> Self {
        let chooser =
            Self { chosen: RwSignal::new((count == 1).then_some(0)), take: Callback::new(take) };
        let row = move || Row { count, selected: chooser.chosen.get(), is_marking: false };
        on_command(row, move |command| {
            match command {
                Command::Select(place) => chooser.select(place),
                Command::Confirm => chooser.confirm(),
                _ => return false,
            }
            true
        });
        chooser
    }

    /// Selects what a hint points at, if it is one of the row.
    pub(super) fn follow(self, place: Option<usize>) {
        place.map_or_else(|| self.chosen.set(None), |place| self.select(place));
    }

    fn select(self, place: usize) {
        audio::play(sound::SELECT);
        self.chosen.set(Some(place));
        input::focus(&format!(".ln-choices > :nth-child({})", place + 1));
    }

    pub(super) fn press(self, place: usize) {
        if self.chosen.get_untracked() == Some(place) { self.confirm() } else { self.select(place) }
    }

    pub(super) fn confirm(self) {
        if let Some(place) = self.chosen.get_untracked() {
            self.take.run(place);
        }
    }

    pub(super) fn is_on(self, place: usize) -> Signal<bool> {
        Signal::derive(move || self.chosen.get() == Some(place))
    }
}

#[component]
pub(super) fn Interlude(
    run: Run,
    class: &'static str,
    eyebrow: String,
    title: String,
    /// The buttons under the choices.
    actions: AnyView,
    /// What stands beside them.
    #[prop(optional)]
    backdrop: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let (at, won) = run.view(|view| (view.number, view.chronicle.tables_won()));
    let pace = run
        .challenger
        .get_value()
        .and_then(|(name, theirs)| run.view(|view| pace_of(&name, &theirs.trail, view)));
    focus_soon(".ln-interlude h1");
    let remark = |Remark { rival, text, .. }| {
        view! {
            <p class="plate ln-aside">
                {portrait(rival.character().into(), true)}
                <span><span class="eyebrow">{rival.name()}</span><q>{text}</q></span>
            </p>
        }
    };
    view! {
        <div class=format!("ln-interlude {class}") node_ref=run.stage.frame>
            <div class="ln-way">{night(at, won, true)}{run.view(|view| tonight(&view.sets))}</div>
            <header>
                <p class="eyebrow">{eyebrow}</p>
                <h1 class="lh-gilded" tabindex="-1">{title}</h1>
                {pace.map(|pace| view! { <p class="ln-pace">{pace}</p> })}
            </header>
            <Tools run />
            {live(move || run.showing.remark.get(), move |it| match it {
                Some(it) => remark(it).into_any(),
                None => run.session.view.with_untracked(ahead),
            })}
            {backdrop}
            <div class="ln-choices" role="group" aria-label="Choices">{children()}</div>
            <div class="ln-counsel">{live(move || run.hint.get(), |it| it.map(advice).into_any())}<Lesson run /></div>
            <div class="ln-actions">{actions}</div>
            <div class="ln-purse">
                <You run />
                <Button class="button ln-deck" on_press=move || run.open(Peek::Kit)>
                    {picture("last-hand/cards/back", "")}
                    "Deck "<b>{move || run.view(|view| view.kit.deck.len())}</b>
                </Button>
            </div>
        </div>
    }
}

fn tonight(sets: &[Set]) -> AnyView {
    let set = |set: &Set| view! { <span title=set.text()>{icon(set.id())}{set.name()}</span> };
    let row = || view! { <p class="ln-sets"><span class="eyebrow">"Tonight"</span>{sets.iter().map(set).collect_view()}</p> };
    (!sets.is_empty()).then(row).into_any()
}

/// The room's host, so that the player can get ready for them.
fn ahead(view: &View) -> AnyView {
    let is_ahead = view.table.is_none() && !view.sets.is_empty();
    let note = || {
        view! {
            <p class="plate ln-aside ln-ahead">
                {face_of(view.host)}
                <span>
                    <span class="eyebrow">{format!("This room’s host: {}", view.host.name())}</span>
                    <span>{marked(&view.host.habit_text())}</span>
                </span>
            </p>
        }
    };
    is_ahead.then(note).into_any()
}
