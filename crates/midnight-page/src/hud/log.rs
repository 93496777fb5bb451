//! Table talk: every public line, newest first.

use midnight_table::{Line, LineKind, name};

use super::Hud;
use crate::cast;
use crate::markup::{Newest, growing};
use crate::prelude::*;

pub(super) fn panel(hud: Hud) -> AnyView {
    let list = NodeRef::new();
    let entry = move |index: usize| entry(&hud.lines.read()[index]).into_any();
    growing(list, Newest::First, move || hud.lines.read().len(), entry);
    // Lines are announced as they land, private ones too, so the log itself keeps quiet.
    view! {
        <section class="mt-talk mt-glass">
            <header><h2>"Table talk"</h2> "Newest first"</header>
            <div class="mt-log" role="log" aria-label="Table talk" aria-live="off" tabindex="0" node_ref=list></div>
        </section>
    }
}

fn entry(line: &Line) -> Option<AnyView> {
    let icon = match line.kind {
        LineKind::Note => return None,
        LineKind::Start | LineKind::Win => "card",
        LineKind::Night => "moon",
        LineKind::Death => "sun",
        LineKind::Save => "shield",
        LineKind::Talk => "speech",
        LineKind::Ballots | LineKind::Verdict => "chip",
    };
    let (lead, rest) = match (line.speaker, line.headline_and_detail()) {
        (Some(seat), _) => (name(seat), format!("“{}”", line.text)),
        _ if line.kind == LineKind::Ballots => ("Ballots:", line.text.clone()),
        (None, (headline, detail)) => (headline, detail.to_owned()),
    };
    let when = match line.kind {
        LineKind::Start => "Deal".to_owned(),
        LineKind::Death | LineKind::Save => "Morning".to_owned(),
        _ => line.when.to_string(),
    };
    let sign = || view! { <span class="mt-sign">{cast::icon(icon)}</span> };
    let entry = view! {
        <div class="mt-entry">
            {line.speaker.map_or_else(sign, cast::face)}
            <p><b>{lead.to_owned()}</b> " " {rest}</p>
            <small>{when}</small>
        </div>
    };
    Some(entry)
}
