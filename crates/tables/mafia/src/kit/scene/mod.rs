//! The room behind the HUD: a lit 3D table, or a flat one where WebGL2 is missing or lost.
//!
//! It knows nothing of the match. It is told a [`Light`], and measures the seats on the stage.

mod backdrop;
mod framing;
mod gl;
mod light;
mod mesh;
mod painter;
mod pieces;
mod renderer;

use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use shell::{attention, frames, settings};
use shell_model::Pace;

use self::backdrop::Backdrop;
pub use self::light::Light;
pub use self::painter::PainterCode;

/// Covers the viewport from the top of its positioned parent, with the table centred on `stage`.
/// The site provides the way to its [`PainterCode`].
#[component]
pub(super) fn Backcloth(
    light: Signal<Light>,
    stage: NodeRef<Div>,
    close_up: Signal<bool>,
    seats: Signal<usize>,
) -> impl IntoView {
    let (root, canvas) = (NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
    let is_still = || settings::reduced_motion() || settings::pace() == Pace::Instant;
    let backdrop = StoredValue::new_local(None::<Backdrop>);
    let frames =
        frames::animate(move |_| backdrop.read_value().as_ref().is_some_and(Backdrop::paint));

    let (code, mut framed) = (expect_context(), None);
    Effect::new(move || {
        // New seats, or a tab that has come back, also call for a fresh look at the stage.
        let subject = Some((stage.get(), close_up.get(), seats.get(), attention::is_hidden()));
        let light = light.get();
        let Some((root, canvas)) = root.get().zip(canvas.get()) else { return };
        let mut kept = backdrop.write_value();
        let backdrop =
            kept.get_or_insert_with(|| Backdrop::new(root.into(), canvas, light, frames, code));
        backdrop.shine(light, is_still());
        // Measuring forces a layout, which a change of light has no need of.
        if let Some((Some(stage), close_up, ..)) = &subject
            && framed != subject
        {
            backdrop.centre_on(stage.clone().into(), *close_up);
        }
        framed = subject;
    });

    // The table in CSS alone, which shows whenever the canvas has no picture.
    let flat = ["base", "rail", "felt", "ring"]
        .map(|disc| view! { <div class=format!("mt-disc mt-flat-{disc}") /> });
    view! {
        <div
            class="mt-scene"
            class:still=is_still
            data-light=move || light.get().name()
            aria-hidden="true"
            node_ref=root
        >
            <div class="mt-flat">{flat}</div>
            <canvas node_ref=canvas />
            <div class="mt-disc mt-halo" />
        </div>
    }
}
