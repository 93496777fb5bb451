//! What a challenge's link opens on: what there is to beat, or what became of the link.

use club::sentence;
use leptos::prelude::*;
use shell_model::{BadChallenge, Showing, called};

use super::parts::{Start, button, paragraph, scorecard};
use crate::ui::{Button, Overlay, PRIMARY, Sheet};

#[derive(Clone)]
pub(crate) struct Invitation {
    pub(crate) title: &'static str,
    pub(crate) noun: &'static str,
    pub(crate) terms: Result<Terms, BadChallenge>,
    /// None if the link doesn't name a whole table.
    pub(crate) start: Option<Start>,
    /// Whether the player has begun that very table.
    pub(crate) is_under_way: bool,
}

#[derive(Clone)]
pub(crate) struct Terms {
    pub(crate) name: String,
    pub(crate) showing: Showing,
    pub(crate) ranking: &'static str,
    pub(crate) is_own: bool,
}

impl Invitation {
    pub(crate) fn overlay(self) -> Overlay {
        Overlay::new(move |on_close| self.clone().sheet(on_close))
    }

    fn sheet(self, on_close: Callback<()>) -> AnyView {
        let Self { title, noun, terms, start, is_under_way } = self;
        let (heading, mut body, label) = match terms {
            Ok(terms) => {
                let heading = format!("{} challenges you", called(&terms.name));
                (heading, terms.body(title, noun), "Take the challenge".to_owned())
            }
            Err(cause) => {
                let rest = match start {
                    Some(_) => format!(
                        "You can still play the {noun} that it names, with no result to beat."
                    ),
                    None => format!("It doesn’t say in full which {noun} to deal."),
                };
                let body = [
                    sentence(&cause.to_string()),
                    format!("{rest} Ask your friend to send it again."),
                ];
                (
                    "This challenge can’t be opened".to_owned(),
                    body.map(paragraph).into(),
                    format!("Play the {noun}"),
                )
            }
        };
        if is_under_way {
            body.push(paragraph(format!(
                "You have begun this very {noun}, and will go on from where you were."
            )));
        }
        let leave = if start.is_some() { "Not now" } else { "Go on" };
        let start = start.map(|start| {
            view! { <Button class=PRIMARY icon="icons/play" autofocus=true on_press=move || start()>{label}</Button> }
        });
        view! {
            <Sheet title=heading class="sheet--narrow challenge" on_close>
                {body}
                <div class="sheet__actions">{button("button", leave.to_owned(), on_close)}{start}</div>
            </Sheet>
        }
        .into_any()
    }
}

impl Terms {
    fn body(&self, title: &str, noun: &str) -> Vec<AnyView> {
        let own = if self.is_own { " This link is your own, so no score is kept." } else { "" };
        vec![
            scorecard(&format!("To beat · {title}"), &self.showing, false, ().into_any()),
            paragraph(format!("You are dealt the very same {noun}. {}{own}", self.ranking)),
        ]
    }
}
