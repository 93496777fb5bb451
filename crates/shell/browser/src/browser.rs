//! Small services of the browser.

use game_core::Seed;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Date, Error, Function, Math, Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// Milliseconds on the clock that animation frames use.
pub fn now() -> f64 {
    window().performance().map_or_else(Date::now, |performance| performance.now())
}

pub fn unix_ms() -> u64 {
    Date::now() as u64
}

pub fn random_seed() -> Seed {
    Seed(Math::random().to_bits()).branch(unix_ms())
}

/// An address for `text`, good until it is revoked.
pub fn blob_url(text: &str, media_type: &str) -> String {
    url_of(&blob(text, media_type))
}

fn blob(text: &str, media_type: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
        .expect("text makes a blob")
}

fn url_of(blob: &Blob) -> String {
    Url::create_object_url_with_blob(blob).expect("a blob has an address")
}

pub fn download_json(file_name: &str, text: &str) {
    download(file_name, &blob(text, "application/json"));
}

pub fn download(file_name: &str, contents: &Blob) {
    /// Browsers read the address some time after the click.
    const GRACE_MS: u32 = 60_000;
    let url = url_of(contents);
    let link: HtmlAnchorElement =
        document().create_element("a").expect("a is an element").unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    Timeout::new(GRACE_MS, move || drop(Url::revoke_object_url(&url))).forget();
}

/// False where there is no clipboard, as on plain HTTP, or it is refused.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    Reflect::has(&navigator, &JsValue::from_str("clipboard")).unwrap_or(false)
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}

/// Offers `text` to the system's share sheet. False where there is none, or it is refused.
pub async fn share(text: &str) -> bool {
    let open = || {
        let (navigator, data) = (window().navigator(), Object::new());
        Reflect::set(&data, &"text".into(), &text.into())?;
        let share: Function = Reflect::get(&navigator, &"share".into())?.dyn_into()?;
        share.call1(&navigator, &data)?.dyn_into::<Promise>()
    };
    let Ok(sheet) = open() else { return false };
    let was_cancelled = |error: JsValue| error.unchecked_into::<Error>().name() == "AbortError";
    JsFuture::from(sheet).await.map_or_else(was_cancelled, |_| true)
}

/// Lets a request run whose refusal changes nothing, without leaving an error in the console.
pub(crate) fn ignore(request: Result<Promise, JsValue>) {
    if let Ok(promise) = request {
        spawn_local(async { _ = JsFuture::from(promise).await });
    }
}

/// Runs `work`, and leaves a timing entry for the benchmark when the address has `?bench`.
pub fn measured<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let benchmarking = window().location().search().is_ok_and(|query| query == "?bench");
    let Some(performance) = window().performance().filter(|_| benchmarking) else { return work() };
    _ = performance.mark(name);
    let result = work();
    _ = performance.measure_with_start_mark(name, name);
    result
}
