//! "Challenge a friend": putting a name to a result, and copying its link.

use leptos::prelude::*;
use shell_model::{Challenge, LONGEST_NAME, Showing, shared_text, tidy_name};

use super::parts::{paragraph, scorecard};
use crate::ui::{CopyLink, Overlay, PRIMARY, ShareButton, Sheet};
use crate::{preferences, router};

#[derive(Clone)]
pub(crate) struct Sending {
    pub(crate) title: &'static str,
    pub(crate) noun: &'static str,
    /// The ordinary address that deals it.
    pub(crate) table: String,
    /// None where only the deal is sent.
    pub(crate) result: Option<(Challenge, Showing)>,
}

impl Sending {
    pub(crate) fn overlay(self) -> Overlay {
        Overlay::new(move |on_close| self.clone().sheet(on_close))
    }

    fn sheet(self, on_close: Callback<()>) -> AnyView {
        let Self { title, noun, table, result } = self;
        let only_the_deal = |why: String| {
            let text = format!(
                "{why}This link deals a friend the same {noun}, and tells nothing of yours."
            );
            vec![
                paragraph(text),
                view! { <CopyLink table=table.clone() class=PRIMARY /> }.into_any(),
            ]
        };
        let body = match result.map(|result| (result.0.address(), result)) {
            None => only_the_deal(String::new()),
            Some((Err(cause), _)) => only_the_deal(format!("This {noun} can’t be sent whole: {cause}. ")),
            Some((Ok(unsigned), (challenge, showing))) => vec![
                scorecard(title, &showing, false, ().into_any()),
                paragraph(format!(
                    "Your friend is dealt the same {noun}, and sees how you played it once they \
                     have finished. It all travels in the link."
                )),
                signing(title, challenge, unsigned, showing),
                view! { <div class="after-match"><span>"Just the deal?"</span><CopyLink table=table.clone() /></div> }.into_any(),
            ],
        };
        view! { <Sheet title="Challenge a friend" class="sheet--narrow challenge" on_close>{body}</Sheet> }.into_any()
    }
}

/// `unsigned` is the link to send if a name takes it past the limit.
fn signing(
    title: &'static str,
    challenge: Challenge,
    unsigned: String,
    showing: Showing,
) -> AnyView {
    let name = || preferences::with(|it| it.name.clone());
    let remember = |event| {
        let name = tidy_name(&event_target_value(&event));
        preferences::update(&mut |it| it.name.clone_from(&name));
    };
    let text = Signal::derive(move || {
        let address = Challenge { name: name(), ..challenge.clone() }.address();
        let link = router::absolute(address.as_ref().unwrap_or(&unsigned));
        shared_text(title, &showing.boast(), &showing.symbols(), &link)
    });
    view! {
        <label class="challenge__name">
            <span>"Your name (optional)"</span>
            <input type="text" autocomplete="nickname" maxlength=LONGEST_NAME value=untrack(name) on:input=remember />
        </label>
        <ShareButton class=PRIMARY text copied="Challenge copied. Paste it to a friend.">"Copy challenge"</ShareButton>
    }
    .into_any()
}
