//! Makes a picture of the front page.
//!
//! The browser lays out a copy at full width, off the screen, and each box, image and word of it is
//! painted where it fell. An SVG `foreignObject` would be shorter, but Safari draws those without
//! their fonts and images.

use std::f64::consts::TAU;

use js_sys::{Promise, Reflect};
use leptos::prelude::{document, window};
use shell::browser;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, CssStyleDeclaration, DomRect, Element, HtmlCanvasElement,
    HtmlElement, HtmlImageElement, Node,
};

/// The picture's pixels for each of the layout's.
const SCALE: f64 = 2.0;
const PAPER: &str = "#f5ebd0";
/// How far down a word's box its baseline lies, in both of the site's typefaces.
const BASELINE: f64 = 0.81;
const WORD: &str = "word";

/// Downloads the front page that is on screen, as a PNG.
pub(super) async fn keep(file_name: &str) -> Result<(), JsValue> {
    let page = document().query_selector(".front-page")?.ok_or(JsValue::NULL)?;
    let copy: Element = page.clone_node_with_deep(true)?.unchecked_into();
    copy.class_list().add_1("press")?;
    copy.set_attribute("aria-hidden", "true")?;
    document().body().ok_or(JsValue::NULL)?.append_child(&copy)?;
    let canvas = print(&copy).await;
    copy.remove();

    let canvas = canvas?;
    let encoded = Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve));
    browser::download(file_name, &JsFuture::from(encoded).await?.dyn_into()?);
    Ok(())
}

async fn print(page: &Element) -> Result<HtmlCanvasElement, JsValue> {
    box_words(page)?;
    let images = page.query_selector_all("img")?;
    for image in (0..images.length()).filter_map(|index| images.get(index)) {
        JsFuture::from(image.unchecked_into::<HtmlImageElement>().decode()).await?;
    }
    let bounds = page.get_bounding_client_rect();
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((bounds.width() * SCALE) as u32);
    canvas.set_height((bounds.height() * SCALE) as u32);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.dyn_into()?;
    pen.scale(SCALE, SCALE)?;
    pen.translate(-bounds.x(), -bounds.y())?;
    pen.set_fill_style_str(PAPER);
    pen.fill_rect(bounds.x(), bounds.y(), bounds.width(), bounds.height());
    paint(&pen, page)?;
    Ok(canvas)
}

fn children(node: &Node) -> Vec<Node> {
    std::iter::successors(node.first_child(), Node::next_sibling).collect()
}

/// Gives each word an element of its own, so that it can be measured.
fn box_words(node: &Node) -> Result<(), JsValue> {
    for child in children(node) {
        if child.node_type() != Node::TEXT_NODE {
            box_words(&child)?;
            continue;
        }
        for word in child.text_content().unwrap_or_default().split_inclusive([' ', '-']) {
            let span = document().create_element("span")?;
            span.set_class_name(WORD);
            span.set_text_content(Some(word));
            node.insert_before(&span, Some(&child))?;
        }
        node.remove_child(&child)?;
    }
    Ok(())
}

fn paint(pen: &CanvasRenderingContext2d, element: &Element) -> Result<(), JsValue> {
    let style = window().get_computed_style(element)?.ok_or(JsValue::NULL)?;
    let rect = element.get_bounding_client_rect();
    if element.class_name() == WORD {
        return paint_word(
            pen,
            &element.unchecked_ref::<HtmlElement>().inner_text(),
            &style,
            &rect,
        );
    }
    if let Some(image) = element.dyn_ref::<HtmlImageElement>() {
        let (x, y, width, height) = (rect.x(), rect.y(), rect.width(), rect.height());
        return pen.draw_image_with_html_image_element_and_dw_and_dh(image, x, y, width, height);
    }
    pen.save();
    if style.get_property_value("overflow-x")? == "hidden" {
        clip(pen, &rect, style.get_property_value("border-top-left-radius")? == "50%")?;
    }
    for child in children(element).iter().filter_map(JsCast::dyn_ref) {
        paint(pen, child)?;
    }
    pen.restore();
    paint_borders(pen, &style, &rect)
}

fn clip(pen: &CanvasRenderingContext2d, rect: &DomRect, is_round: bool) -> Result<(), JsValue> {
    pen.begin_path();
    if is_round {
        let radius = rect.width() / 2.0;
        pen.arc(rect.x() + radius, rect.y() + radius, radius, 0.0, TAU)?;
    } else {
        pen.rect(rect.x(), rect.y(), rect.width(), rect.height());
    }
    pen.clip();
    Ok(())
}

fn paint_word(
    pen: &CanvasRenderingContext2d,
    word: &str,
    style: &CssStyleDeclaration,
    rect: &DomRect,
) -> Result<(), JsValue> {
    let read = |name| style.get_property_value(name).unwrap_or_default();
    pen.set_font(&["font-style", "font-weight", "font-size", "font-family"].map(read).join(" "));
    pen.set_fill_style_str(&read("color"));
    // Older browsers ignore this, and set the same words a little closer.
    Reflect::set(
        pen,
        &"letterSpacing".into(),
        &read("letter-spacing").replace("normal", "0px").into(),
    )?;
    pen.fill_text(word.trim(), rect.x(), rect.y() + rect.height() * BASELINE)
}

fn paint_borders(
    pen: &CanvasRenderingContext2d,
    style: &CssStyleDeclaration,
    rect: &DomRect,
) -> Result<(), JsValue> {
    for side in ["top", "right", "bottom", "left"] {
        let thickness =
            js_sys::parse_float(&style.get_property_value(&format!("border-{side}-width"))?);
        pen.set_fill_style_str(&style.get_property_value(&format!("border-{side}-color"))?);
        match side {
            "top" => pen.fill_rect(rect.left(), rect.top(), rect.width(), thickness),
            "bottom" => pen.fill_rect(rect.left(), rect.bottom(), rect.width(), -thickness),
            "left" => pen.fill_rect(rect.left(), rect.top(), thickness, rect.height()),
            _ => pen.fill_rect(rect.right(), rect.top(), -thickness, rect.height()),
        }
    }
    Ok(())
}
