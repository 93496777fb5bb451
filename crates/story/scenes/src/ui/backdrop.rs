//! The room behind a screen.

use leptos::prelude::*;

use super::parts::picture;
use crate::model::art;

pub(super) fn backdrop(layers: &[&str]) -> AnyView {
    let room = layers[0].rsplit('/').next().unwrap_or_default();
    let pictures: Vec<_> = layers.iter().map(|layer| picture("", layer)).collect();
    view! {
        <div class=format!("backdrop backdrop--{room}")>
            <div class="backdrop__picture">{pictures}</div>
            <div class="rain" hidden=layers[0] != art::DOOR></div>
        </div>
    }
    .into_any()
}
