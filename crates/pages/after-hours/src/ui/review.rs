//! The Review screen: every card, every night and every lie, day by day.

use after_hours::{Day, Honesty, Review, ReviewedDay, ReviewedReport, Role, Side, Vote, Whisper};
use game_core::{BySeat, Seat};
use leptos::prelude::*;
use mafia_table::kit::{Count, Emblem, FaceAt, Seating, Tally, Tint, seating};
use midnight_table::Mood;

use crate::model::hindsight::Judged;
use crate::model::look;

pub(super) fn review_screen(review: Review) -> AnyView {
    let viewer = review.viewer();
    provide_context(Seating { viewer, players: review.roles.len() });
    let Review { roles, history, days } = review;
    let member = |(who, role): (Seat, Role)| {
        let cover = history
            .claim(who)
            .filter(|&claim| claim != role)
            .map(|claim| format!("as {}", claim.name()));
        view! {
            <li data-tint=role.side().id()>
                {face(who, &roles)}
                <p><b>{viewer.name(who)}</b>" "<span class="mt-tinted"><Emblem of=look(role) />{role.name()}</span>" "<small>{cover}</small></p>
            </li>
        }
    };
    view! {
        <div class="mt-theme ah-review" tabindex="0" role="group" aria-label="The match, day by day">
            <ul class="ah-cast" aria-label="Roles">{roles.entries().map(member).collect_view()}</ul>
            {history.days.iter().zip(days).map(|(public, secret)| round(public, secret, &roles)).collect_view()}
        </div>
    }
    .into_any()
}

fn face(who: Seat, roles: &BySeat<Role>) -> AnyView {
    let mood = if roles[who].side() == Side::Mafia { Mood::Unmasked } else { Mood::Idle };
    view! { <FaceAt seat=who mood /> }.into_any()
}

fn round(
    day: &Day,
    ReviewedDay { night, whispers, reports, arguments, suspicions }: ReviewedDay,
    roles: &BySeat<Role>,
) -> AnyView {
    let viewer = seating().viewer;
    let deed = |(who, text)| view! { <li>{face(who, roles)}<p>{text}</p></li> };
    let whisper = |Whisper { partner, request, refused }| {
        let answer = if refused.is_some() { "refused" } else { "agreed" };
        let words = request.sentence(partner, viewer);
        (Seat::PLAYER, format!("You whispered “{words}” {} {answer}.", viewer.name(partner)))
    };
    let deeds = whispers.into_iter().map(whisper).chain(night.mafia_deeds(roles, viewer));
    let report = |ReviewedReport { teller, report, honesty }| {
        view! {
            <li data-tint=tint(honesty).id()>
                {face(teller, roles)}
                <p><b>{viewer.name(teller)}</b>" “"{report.sentence(teller, viewer)}"” "<small>{honesty.explanation(teller, roles, viewer)}</small></p>
                <strong>{honesty.label()}</strong>
            </li>
        }
    };
    let argument = |Judged { speaker, words, verdict, is_true }| {
        view! {
            <li data-tint=if is_true { Tint::Trusted } else { Tint::Mafia }.id()>
                {face(speaker, roles)}
                <p><b>{viewer.name(speaker)}</b>" “"{words}"” "<small>{verdict}</small></p>
                <strong>{if is_true { "Right" } else { "Wrong" }}</strong>
            </li>
        }
    };
    let bar = |(seat, percent): (Seat, u8)| {
        view! { <li data-tint=roles[seat].side().id() style=format!("--share:{percent}%")><b>{viewer.name(seat)}</b><i></i>{percent}"%"</li> }
    };
    let vote = |vote: &Vote| {
        let outcome = vote.out.map_or("No majority".to_owned(), |seat| {
            format!("Out: {}, {}", viewer.name(seat), roles[seat].with_article())
        });
        view! { <h4>{outcome}</h4><Count tally=Tally::new(&vote.votes.map(|_, &seat| Some(seat))) label="Votes" /> }
    };
    view! {
        <section class="ah-round">
            <div>
                <h3>"Night "{day.number}</h3>
                <ul class="ah-lines">
                    {deeds.map(deed).collect_view()}
                    {reports.into_iter().map(report).collect_view()}
                </ul>
            </div>
            {suspicions.map(|odds| view! {
                <div>
                    <h3>"Day "{day.number}</h3>
                    <ul class="ah-lines">{arguments.iter().map(|(it, then)| argument(Judged::new(*it, then, roles))).collect_view()}</ul>
                    <h4>"Chance of being Mafia, from the public record"</h4>
                    <ul class="ah-odds">{odds.entries().map(bar).collect_view()}</ul>
                    {day.votes.iter().map(vote).collect_view()}
                </div>
            })}
        </section>
    }
    .into_any()
}

fn tint(honesty: Honesty) -> Tint {
    match honesty {
        Honesty::True => Tint::Trusted,
        Honesty::Forged(_) | Honesty::Misread(_) => Tint::Town,
        Honesty::Invented | Honesty::Lie(_) => Tint::Mafia,
    }
}
