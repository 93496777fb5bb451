//! The room behind the HUD: a lit 3D table, or a flat one where WebGL2 is missing or lost.
//!
//! It knows nothing of the match. It is told a [`Light`], and measures the seats on the stage.

mod backdrop;
mod cards;
mod flat;
mod framing;
mod gl;
mod light;
mod mesh;
mod painter;
mod pieces;
mod renderer;

use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use shell_model::Pace;

use self::backdrop::Backdrop;
pub(crate) use self::light::Light;
use crate::shell::{attention, settings};

/// Covers the viewport from the top of its positioned parent, with the table centred on `stage`.
#[component]
pub(crate) fn TableScene(
    #[prop(into)] light: Signal<Light>,
    stage: NodeRef<Div>,
    /// The setup screen's closer camera.
    #[prop(into)]
    close_up: Signal<bool>,
    #[prop(into)] seats: Signal<usize>,
) -> impl IntoView {
    let (root, canvas) = (NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
    let is_still = || settings::reduced_motion() || settings::pace() == Pace::Instant;

    // The effect keeps the backdrop from run to run, and drops it with the component.
    Effect::new(move |kept: Option<Option<Backdrop>>| {
        // New seats, or a tab that has come back, call for a fresh look at the stage.
        _ = (seats.get(), attention::is_hidden());
        let (light, close_up, stage) = (light.get(), close_up.get(), stage.get());
        let (root, canvas) = (root.get()?, canvas.get()?);
        let backdrop = kept.flatten().unwrap_or_else(|| Backdrop::new(root.into(), canvas, light));
        backdrop.shine(light, is_still());
        if let Some(stage) = stage {
            backdrop.centre_on(stage.into(), close_up);
        }
        Some(backdrop)
    });

    view! {
        <div
            class="mt-scene"
            class:still=is_still
            data-light=move || light.get().name()
            aria-hidden="true"
            node_ref=root
        >
            {flat::table()}
            <canvas node_ref=canvas />
            <div class="mt-disc mt-halo" />
        </div>
    }
}
