//! What the screens between tables share: their frame, and the way to choose.

use last_hand_page::kit::{Portrait, sound};
use leptos::prelude::*;
use shell::ui::{Button, Picture};
use shell::{audio, input};

use super::night::Night;
use super::pieces::{BUTTON, character};
use super::run::{Advice, Lesson, Run, Tools, is_on_button};
use super::sheets::Peek;
use super::you::You;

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
        input::on_key(move |key| {
            let chosen = chooser.chosen.get();
            match (key, key.parse::<usize>()) {
                (_, Ok(digit)) if (1..=count).contains(&digit) => chooser.select(digit - 1),
                ("ArrowRight", _) => chooser.select(chosen.map_or(0, |at| (at + 1) % count)),
                ("ArrowLeft", _) => chooser.select((chosen.unwrap_or(0) + count - 1) % count),
                ("Enter", _) if !is_on_button() => chooser.confirm(),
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
    children: Children,
) -> impl IntoView {
    let (at, won) = run.view(|view| (view.number, view.story.tables_won()));
    Effect::new(|| _ = input::focus(".ln-interlude h1"));
    let remark = move || {
        run.moments.remark.get().map(|remark| {
            view! {
                <p class="lh-panel ln-aside">
                    <Portrait character=character(remark.rival) is_out=true />
                    <span><span class="ln-label">{remark.rival.name()}</span><q>{remark.text}</q></span>
                </p>
            }
        })
    };
    view! {
        <div class=format!("ln-interlude {class}")>
            <div class="ln-way"><Night at won /></div>
            <header>
                <p class="ln-label">{eyebrow}</p>
                <h1 class="lh-gilded" tabindex="-1">{title}</h1>
            </header>
            <Tools run />
            {remark}
            <div class="ln-choices" role="group" aria-label="Choices">{children()}</div>
            <div class="ln-counsel"><Advice run /><Lesson run /></div>
            <div class="ln-actions">{actions}</div>
            <div class="ln-purse">
                <You run />
                <Button class=format!("{BUTTON} ln-deck") on_press=move || run.open(Peek::Kit)>
                    <Picture art="last-hand/cards/back" />
                    "Deck "<b>{move || run.view(|view| view.kit.deck.len())}</b>
                </Button>
            </div>
        </div>
    }
}
