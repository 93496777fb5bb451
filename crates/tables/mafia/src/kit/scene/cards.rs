//! The texture of the cards on the table: four aces and the back, side by side.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use shell::art;

pub(super) const ACES: &str = "midnight-table/table/aces";
pub(super) const BACK: &str = "midnight-table/roles/back";

const WIDTH: u32 = 400;
const HEIGHT: u32 = 560;

pub(super) async fn texture() -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(5 * WIDTH);
    canvas.set_height(HEIGHT);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    // Paper behind the rounded corners, where the meshes' edges take their colour.
    pen.set_fill_style_str("#efe3c4");
    pen.fill_rect(0.0, 0.0, (5 * WIDTH).into(), HEIGHT.into());
    for (name, first, count) in [(ACES, 0, 4), (BACK, 4, 1)] {
        let image = HtmlImageElement::new().ok()?;
        image.set_src(art::url(name));
        JsFuture::from(image.decode()).await.ok()?;
        let [x, width] = [first, count].map(|cards| f64::from(cards * WIDTH));
        pen.draw_image_with_html_image_element_and_dw_and_dh(&image, x, 0.0, width, HEIGHT.into())
            .ok()?;
    }
    Some(canvas)
}
