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
use shell_model::Pace;

use self::backdrop::Backdrop;
pub(crate) use self::light::Light;
use crate::prelude::*;
use crate::shell::{attention, settings};

/// Covers the viewport from the top of its positioned parent, with the table centred on `stage`.
/// `close_up` is the setup screen's closer camera.
pub(crate) fn table_scene(
    light: Memo<Light>,
    stage: NodeRef<Div>,
    close_up: impl Fn() -> bool + 'static,
    seats: impl Fn() -> usize + 'static,
) -> AnyView {
    let (root, canvas) = (NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
    let is_still = || settings::reduced_motion() || settings::pace() == Pace::Instant;

    // The effect keeps the backdrop from run to run, and drops it with the component.
    let (mut kept, mut framed) = (None, None);
    effect(move || {
        // New seats, or a tab that has come back, also call for a fresh look at the stage.
        let subject = Some((stage.get(), close_up(), seats(), attention::is_hidden()));
        let light = light.get();
        let Some((root, canvas)) = root.get().zip(canvas.get()) else { return };
        let backdrop = kept.get_or_insert_with(|| Backdrop::new(root.into(), canvas, light));
        backdrop.shine(light, is_still());
        // Measuring forces a layout, which a change of light has no need of.
        if let Some((Some(stage), close_up, ..)) = &subject
            && framed != subject
        {
            backdrop.centre_on(stage.clone().into(), *close_up);
        }
        framed = subject;
    });

    view! {
        <div
            class=move || if is_still() { "mt-scene still" } else { "mt-scene" }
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
