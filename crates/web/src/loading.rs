//! Fetches a mode's code, stylesheets and art when it is first needed.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use futures::future::LocalBoxFuture;
use futures::lock::Mutex;
use js_sys::Promise;
use leptos::prelude::{document, window};
use shell::Listing;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlLinkElement, Response};

/// A file did not arrive. The browser's console has the reason.
#[derive(Clone, Copy)]
pub(crate) struct NotLoaded;

impl From<JsValue> for NotLoaded {
    fn from(_: JsValue) -> Self {
        Self
    }
}

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for NotLoaded {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

pub(crate) type Code = fn() -> LocalBoxFuture<'static, Result<Listing, NotLoaded>>;

/// A page's [`Code`]. In a release, all that only this page reaches goes to `split_<name>.wasm`.
macro_rules! code {
    ($name:ident, $page:ty) => {{
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<Listing, NotLoaded> {
            Ok(Listing::of::<$page>())
        }
        #[cfg(not(feature = "split"))]
        async fn $name() -> Result<Listing, NotLoaded> {
            Ok(Listing::of::<$page>())
        }
        || Box::pin($name())
    }};
}
pub(crate) use code;

/// The folders that are loaded. The lock makes a second asker wait for the first.
type Loaded = Rc<Mutex<BTreeSet<&'static str>>>;

thread_local! {
    static FOLDER: RefCell<String> = RefCell::default();
    static STYLES: Loaded = Loaded::default();
    static ART: Loaded = Loaded::default();
}

/// Says where the release's files are.
pub(crate) fn set_folder(address: String) {
    FOLDER.set(address);
}

pub(crate) async fn styles(folders: &[&'static str]) -> Result<(), NotLoaded> {
    load_in_order(folders, STYLES.with(Rc::clone), link_stylesheet).await
}

pub(crate) async fn art(folders: &[&'static str]) -> Result<(), NotLoaded> {
    load_in_order(folders, ART.with(Rc::clone), fetch_art).await
}

async fn load_in_order(
    folders: &[&'static str],
    loaded: Loaded,
    load: impl AsyncFn(&str) -> Result<(), NotLoaded>,
) -> Result<(), NotLoaded> {
    let mut loaded = loaded.lock().await;
    for folder in folders {
        if !loaded.contains(folder) {
            load(folder).await?;
            loaded.insert(folder);
        }
    }
    Ok(())
}

async fn link_stylesheet(folder: &str) -> Result<(), NotLoaded> {
    let link: HtmlLinkElement = document().create_element("link")?.unchecked_into();
    link.set_rel("stylesheet");
    link.set_href(&address_of(&format!("css/{folder}.css")));
    let applied = Promise::new(&mut |resolve, reject| {
        link.set_onload(Some(&resolve));
        link.set_onerror(Some(&reject));
    });
    document().head().ok_or(NotLoaded)?.append_child(&link)?;
    JsFuture::from(applied).await.inspect_err(|_| link.remove())?;
    Ok(())
}

async fn fetch_art(folder: &str) -> Result<(), NotLoaded> {
    let request = window().fetch_with_str(&address_of(&format!("art/{folder}.txt")));
    let response: Response = JsFuture::from(request).await?.unchecked_into();
    let text = JsFuture::from(response.text()?).await?.as_string();
    // Not by its status, since some hosts answer a missing file with a page and "200 OK".
    shell::art::add(text.filter(|bundle| bundle.starts_with(folder)).ok_or(NotLoaded)?);
    Ok(())
}

fn address_of(path: &str) -> String {
    FOLDER.with_borrow(|folder| format!("{folder}{path}"))
}
