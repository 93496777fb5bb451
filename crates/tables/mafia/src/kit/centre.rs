//! The middle of the table: the fan of cards, and whatever lies under it.

use game_core::Seat;
use leptos::prelude::*;
use midnight_table::{Mood, Side};
use shell::ui::fresh;

use super::pictures::{FaceAt, Fan, Flip, portrait_style, seating};
use super::votes::Count;
use crate::display::{Feature, Reveal, RoleLook, Spoken, Tally};

/// It repeats what the log and the seats say, so a screen reader skips it.
#[component]
pub(super) fn Centre(
    feature: Memo<Feature>,
    ballots: Memo<Tally>,
    role: Memo<Option<RoleLook>>,
    on_turn: Callback<()>,
) -> impl IntoView {
    let draw = move |feature| {
        match feature {
        Feature::Dealt => {
            view! { <div class="mt-dealt" on:click=move |_| on_turn.run(())><Flip role /></div> }.into_any()
        }
        Feature::Caption { title, aside } => {
            view! { <p class="mt-caption"><b>{title}</b><i>{aside}</i></p> }.into_any()
        }
        Feature::Speaker(spoken) => speaker(spoken),
        Feature::Digest(lines) => digest(lines),
        Feature::Ballots { title } => {
            view! { <div class="mt-board"><b>{title}</b><Count tally=ballots label="Votes" /></div> }.into_any()
        }
        Feature::Unmasking(reveal) => unmasking(reveal),
        Feature::Own(_) => ().into_any(),
    }
    };
    view! { <div class="mt-centre" aria-hidden="true"><Fan />{fresh(move || feature.get(), draw)}</div> }
}

fn speaker(spoken: Spoken) -> AnyView {
    let faces_left = spoken.faces_left(seating());
    let Spoken { who, mood, heading, words, is_private, .. } = spoken;
    view! {
        <div class="mt-speaker" class:private=is_private data-mood=mood.id()>
            <div class="mt-frames">
                <div class="mt-frame" class:mirrored=faces_left style=portrait_style(seating().who(who), mood)></div>
            </div>
            {bubble(heading, words)}
        </div>
    }
    .into_any()
}

fn bubble(heading: String, words: String) -> impl IntoView {
    view! { <p class="mt-bubble"><b>{heading}</b><q>{words}</q></p> }
}

/// The seat sweats until its card is turned. Then a Mafia shows their true face.
fn unmasking(Reveal { who, eyebrow, lead, role, last_words }: Reveal) -> AnyView {
    let is_mafia = role.is_some_and(|role| role.side == Side::Mafia);
    let mood = if is_mafia { Mood::Unmasked } else { Mood::Worried };
    view! {
        <div class="mt-unmasking" class:turned=role.is_some() data-tint=role.map(|role| role.tint.id())>
            <div class="mt-frames">
                <div class="mt-frame" style=portrait_style(seating().who(who), mood)></div>
                <Flip role />
            </div>
            <p class="mt-verdict">
                <small class="eyebrow">{eyebrow}</small>
                {lead}" "<b>{role.map(|role| role.name)}</b>
            </p>
            {last_words.map(|words| bubble("Last words".into(), words))}
        </div>
    }
    .into_any()
}

fn digest(lines: Vec<(Seat, String)>) -> AnyView {
    let viewer = seating().viewer;
    let row =
        |(seat, gist)| view! { <li><FaceAt seat /><p><b>{viewer.name(seat)}</b>" "{gist}</p></li> };
    view! { <ol class="mt-digest">{lines.into_iter().map(row).collect_view()}</ol> }.into_any()
}
