//! Seats with their roles shown, alone and round a table in small.

use game_core::Seat;
use leptos::prelude::*;
use midnight_table::{Review, Role};
use shell::ui::Icon;

use crate::model::review::{Arrow, Step, arrows};
use mafia_table::kit::{Emblem, FaceAt, RoleLook, seating};

pub(super) fn tint(role: Role) -> &'static str {
    RoleLook::from(role).tint.id()
}

/// A seat's face, ringed in its role's colour and badged with its emblem.
#[component]
pub(super) fn Badged(who: Seat, role: Role) -> impl IntoView {
    view! { <div class="mtr-badged" data-tint=tint(role)><FaceAt seat=who /><Emblem of=role /></div> }
}

#[component]
pub(super) fn Person(who: Seat, role: Role) -> impl IntoView {
    view! {
        <div class="mtr-person" data-tint=tint(role)>
            <Badged who role />
            <div class="words"><span class="name">{seating().viewer.name(who)}</span>" "<span class="role">{role.name()}</span></div>
        </div>
    }
    .into_any()
}

/// Every seat, and an arrow for each thing done in this step. The account says it all in words.
pub(super) fn small_table(review: &Review, step: Step) -> AnyView {
    let (seats, seating) = (review.roles.len(), seating());
    let chair = |(who, role): (Seat, Role)| {
        let out = step.elimination(review, who);
        let is_far = (seats + 1..3 * seats).contains(&(4 * seating.place(who)));
        view! {
            <div class="mtr-chair" class:far=is_far style=format!("--from:{}", seating.place(who))>
                <Person who role />
                {out.map(|when| view! { <span class="when">{format!("Out {when}")}</span> })}
            </div>
        }
    };
    let arrow = |Arrow { from, to, icon }| {
        let style = format!("--from:{};--to:{}", seating.place(from), seating.place(to));
        view! { <div class="mtr-arrow" data-tint=tint(review.roles[from]) style=style><Icon art=icon /></div> }
    };
    view! {
        <div class="mtr-seating" style=format!("--seats:{seats}")>
            <div>{arrows(review, step).into_iter().map(arrow).collect_view()}</div>
            {review.roles.entries().map(chair).collect_view()}
        </div>
    }
    .into_any()
}
