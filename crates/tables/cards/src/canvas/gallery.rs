//! The canvases' pictures, each drawn once from its SVG into a bitmap of the size on screen.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageBitmap};

use crate::geometry::{Area, Point, point};
use shell::{art, browser};

/// The colour in the art that a tint replaces. As a tint it changes nothing.
pub(crate) const PLAIN: &str = "#7fe9ff";
const SLICE_MS: f64 = 6.0;
/// Pictures that nobody is waiting for are made one a frame.
const FRAME_MS: u32 = 17;
const AWAITED_MS: f64 = 60.0;

/// A picture that a canvas needs.
#[derive(Clone, PartialEq)]
pub(crate) struct Order {
    pub name: String,
    pub tint: &'static str,
    /// Device pixels for each unit of the art.
    pub density: Point,
}

pub(crate) struct Picture {
    order: Order,
    /// None if the browser could not draw it: the stage goes on without.
    bitmap: Option<ImageBitmap>,
    view_box: Area,
}

impl Drop for Picture {
    fn drop(&mut self) {
        self.bitmap.iter().for_each(ImageBitmap::close);
    }
}

impl Order {
    pub(crate) fn new(name: &str, tint: &'static str, density: f64) -> Self {
        Self { name: name.into(), tint, density: point(density, density) }
    }

    fn shows(&self, name: &str, tint: &str) -> bool {
        self.name == name && self.tint == tint
    }
}

/// A canvas that wants pictures. They are kept for it until it is dropped and others are wanted.
pub(crate) struct Client(Ticket);

/// Whether a client can wait for the others, and its number.
type Ticket = (bool, u32);

#[derive(Default)]
struct Gallery {
    tickets: u32,
    /// What each client last asked for.
    orders: BTreeMap<Ticket, Vec<Order>>,
    /// The same, with each picture once, as sharp as anyone wants it.
    wanted: Vec<Order>,
    pictures: Vec<Picture>,
    is_working: bool,
}

thread_local! {
    static GALLERY: RefCell<Gallery> = RefCell::default();
    /// When a canvas last went without a picture. It asks again in every frame.
    static MISSED_AT: Cell<f64> = const { Cell::new(0.0) };
    static SLICE_BEGAN: Cell<f64> = const { Cell::new(0.0) };
}

impl Gallery {
    fn find(&self, name: &str, tint: &str) -> Option<&Picture> {
        self.pictures.iter().find(|picture| picture.order.shows(name, tint))
    }

    fn ask_for(&self, name: &str, tint: &str) -> Option<&Picture> {
        let picture = self.find(name, tint);
        if picture.is_none() {
            MISSED_AT.set(browser::now());
        }
        picture
    }

    fn take_stock(&mut self) {
        let Self { orders, wanted, pictures, .. } = self;
        wanted.clear();
        for order in orders.values().flatten() {
            match wanted.iter_mut().find(|earlier| earlier.shows(&order.name, order.tint)) {
                Some(earlier) if earlier.density.x < order.density.x => *earlier = order.clone(),
                Some(_) => {}
                None => wanted.push(order.clone()),
            }
        }
        pictures.retain(|old| wanted.iter().any(|new| old.order.shows(&new.name, new.tint)));
    }

    fn next_order(&mut self) -> Option<Order> {
        let is_made = |order: &&Order| self.pictures.iter().any(|made| made.order == **order);
        let next = self.wanted.iter().find(|order| !is_made(order)).cloned();
        self.is_working = next.is_some();
        next
    }

    fn hang(&mut self, picture: Picture) {
        self.pictures.retain(|old| !old.order.shows(&picture.order.name, picture.order.tint));
        self.pictures.push(picture);
    }
}

impl Client {
    pub(crate) fn new(can_wait: bool) -> Self {
        GALLERY.with_borrow_mut(|gallery| {
            gallery.tickets += 1;
            Self((can_wait, gallery.tickets))
        })
    }

    /// Makes these pictures in order, in the background, and frees those that nobody wants. Until a
    /// picture is made at its new size, the old one stands in.
    pub(crate) fn want(&self, orders: Vec<Order>) {
        let was_working = GALLERY.with_borrow_mut(|gallery| {
            gallery.orders.insert(self.0, orders);
            gallery.take_stock();
            std::mem::replace(&mut gallery.is_working, true)
        });
        if !was_working {
            spawn_local(async {
                while let Some(order) = GALLERY.with_borrow_mut(Gallery::next_order) {
                    let picture = make(order).await;
                    GALLERY.with_borrow_mut(|gallery| gallery.hang(picture));
                }
            });
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        GALLERY.with_borrow_mut(|gallery| gallery.orders.remove(&self.0));
    }
}

pub(crate) fn is_working() -> bool {
    GALLERY.with_borrow(|gallery| gallery.is_working)
}

/// The density at which a picture has been made, if it has.
pub(crate) fn density(name: &str, tint: &str) -> Option<Point> {
    GALLERY.with_borrow(|gallery| Some(gallery.ask_for(name, tint)?.order.density))
}

/// Draws a picture in its own coordinates. False if it is still to be made.
pub(crate) fn draw(context: &CanvasRenderingContext2d, name: &str, tint: &str) -> bool {
    GALLERY.with_borrow(|gallery| {
        let picture = gallery.ask_for(name, tint);
        if let Some(Picture { bitmap: Some(bitmap), view_box: Area { corner, size }, .. }) = picture
        {
            _ = context.draw_image_with_image_bitmap_and_dw_and_dh(
                bitmap, corner.x, corner.y, size.x, size.y,
            );
        }
        picture.is_some()
    })
}

pub(crate) fn new_canvas() -> HtmlCanvasElement {
    document().create_element("canvas").expect("canvas is an element").unchecked_into()
}

pub(crate) fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

async fn make(order: Order) -> Picture {
    let svg = art::svg(&order.name).replace(PLAIN, order.tint);
    let view_box = view_box(&svg).unwrap_or_default();
    let pixels = point(view_box.size.x * order.density.x, view_box.size.y * order.density.y);
    let bitmap = rasterize(&stretched(&svg, pixels)).await.ok();
    share_the_thread().await;
    Picture { order, bitmap, view_box }
}

/// Asked to resize a picture themselves, some browsers draw it small and then stretch it.
fn stretched(svg: &str, pixels: Point) -> String {
    const SIZING: [&str; 3] = ["width=", "height=", "preserveAspectRatio="];
    let (root, rest) = svg.split_once('>').unwrap_or_default();
    let is_kept = |part: &&str| !SIZING.iter().any(|name| part.starts_with(name));
    let kept: String = root.split_inclusive("\" ").filter(is_kept).collect();
    let [width, height] = [pixels.x, pixels.y].map(|length| length.ceil() as u32);
    format!(r#"{kept} width="{width}" height="{height}" preserveAspectRatio="none">{rest}"#)
}

/// Unlike a canvas, a bitmap can be drawn without holding up the page.
async fn rasterize(svg: &str) -> Result<ImageBitmap, JsValue> {
    let image = HtmlImageElement::new()?;
    let encoded = String::from(js_sys::encode_uri_component(svg));
    image.set_src(&format!("data:image/svg+xml,{encoded}"));
    JsFuture::from(image.decode()).await?;
    let bitmap = window().create_image_bitmap_with_html_image_element(&image)?;
    Ok(JsFuture::from(bitmap).await?.unchecked_into())
}

/// Ends the task once it has run for a while. The promises above may all settle within one.
async fn share_the_thread() {
    let is_awaited = browser::now() - MISSED_AT.get() < AWAITED_MS;
    if !is_awaited || browser::now() - SLICE_BEGAN.get() > SLICE_MS {
        TimeoutFuture::new(if is_awaited { 0 } else { FRAME_MS }).await;
        SLICE_BEGAN.set(browser::now());
    }
}

fn view_box(svg: &str) -> Option<Area> {
    let numbers = svg.split_once("viewBox=\"")?.1.split(['"', ' ']);
    let mut numbers = numbers.map_while(|number| number.parse::<i32>().ok().map(f64::from));
    let mut pair = || Some(point(numbers.next()?, numbers.next()?));
    Some(Area { corner: pair()?, size: pair()? })
}
