//! The action panel.

use leptos::prelude::*;
use mafia_table::kit::{ActionPanel, AnswerButton, Answers, Count, PanelHeading, icons};
use shell::ui::{Icon, Radio, fresh};

use super::hud::Hud;
use crate::model::prompt::{Options, Prompt};

#[component]
pub(super) fn Action(hud: Hud, prompt: Memo<Prompt>) -> impl IntoView {
    /// One part of the prompt, so that each is drawn again only when it has changed.
    macro_rules! part {
        ($field:ident) => {
            Memo::new(move |_| prompt.read().$field.clone())
        };
    }
    let (finding, verbs, options) = (part!(finding), part!(verbs), part!(options));
    let (sentence, warning, tally) = (part!(sentence), part!(warning), part!(tally));
    let on_act = Callback::new(move |act| hud.act(act));
    view! {
        <ActionPanel>
            <PanelHeading heading=part!(heading) />
            {move || finding.get().map(|text| view! { <p class="mt-finding" data-tint="detective"><Icon art=icons::MOON />{text}</p> })}
            {move || tally.get().map(|tally| view! { <Count tally label="Votes" /> })}
            <Show when=move || !verbs.read().is_empty()>
                <div class="mt-voice" role="group" aria-label="Your voice">
                    <For each=move || 0..verbs.read().len() key=|&index| index let:index>
                        <AnswerButton answer=Signal::derive(move || verbs.read().get(index).cloned()) on_act />
                    </For>
                </div>
            </Show>
            {fresh(move || options.get(), move |options| radios(hud, options))}
            {move || sentence.get().map(|text| view! { <p class="mt-sentence"><q>{text}</q></p> })}
            {move || warning.get().map(|text| view! { <p class="mt-warning"><Icon art=icons::ALARM />{text}</p> })}
            <Answers main=part!(main) other=part!(other) on_act />
        </ActionPanel>
    }
}

fn radios(hud: Hud, Options { label, rows, is_grid }: Options) -> Option<impl IntoView> {
    let radio = move |(index, (words, note)): (usize, (String, String))| {
        let checked = Signal::derive(move || hud.selection.read().option == index);
        view! {
            <Radio group="way" class="mt-way mt-radio" checked on_choose=move || hud.selection.write().option = index>
                <Icon art=icons::TICK />
                <span><b>{words}</b>" "<small>{note}</small></span>
            </Radio>
        }
    };
    (rows.len() > 1).then(|| {
        let radios = rows.into_iter().enumerate().map(radio).collect_view();
        view! { <div class="mt-ways" class:ah-grid=is_grid role="radiogroup" aria-label=label>{radios}</div> }
    })
}
