//! Fetches a mode's code, stylesheets and art when it is first needed.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use futures::lock::Mutex;
use js_sys::Promise;
use leptos::prelude::{document, window};
use shell::NotLoaded;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlLinkElement, Response};

/// The way to a page's code. In a release, what only its setup screen reaches goes to
/// `split_<name>.wasm`, and what only its table reaches to `split_<table>.wasm`.
macro_rules! code {
    ($name:ident, $table:ident, $page:ty) => {{
        struct Rest;
        impl shell::Listed<$page> for Rest {
            const TABLE: shell::Fetch<shell::TableCode<$page>> =
                $crate::loading::split!($table, shell::TableCode<$page>, shell::TableCode::new());
        }
        $crate::loading::split!($name, Listing, Listing::of::<$page, Rest>())
    }};
}
pub(crate) use code;

/// A [`shell::Fetch`] of `$value`, and of the code that only it reaches.
macro_rules! split {
    ($name:ident, $type:ty, $value:expr) => {{
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        #[cfg(not(feature = "split"))]
        async fn $name() -> Result<$type, NotLoaded> {
            Ok($value)
        }
        || Box::pin(async { $name().await.map_err(|_| NotLoaded) })
    }};
}
pub(crate) use split;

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
    load: impl AsyncFn(&str) -> Result<(), JsValue>,
) -> Result<(), NotLoaded> {
    let mut loaded = loaded.lock().await;
    for folder in folders {
        if !loaded.contains(folder) {
            load(folder).await.map_err(|_| NotLoaded)?;
            loaded.insert(folder);
        }
    }
    Ok(())
}

async fn link_stylesheet(folder: &str) -> Result<(), JsValue> {
    let link: HtmlLinkElement = document().create_element("link")?.unchecked_into();
    link.set_rel("stylesheet");
    link.set_href(&address_of(&format!("css/{folder}.css")));
    let applied = Promise::new(&mut |resolve, reject| {
        link.set_onload(Some(&resolve));
        link.set_onerror(Some(&reject));
    });
    document().head().ok_or(JsValue::NULL)?.append_child(&link)?;
    JsFuture::from(applied).await.inspect_err(|_| link.remove())?;
    Ok(())
}

async fn fetch_art(folder: &str) -> Result<(), JsValue> {
    let request = window().fetch_with_str(&address_of(&format!("art/{folder}.txt")));
    let response: Response = JsFuture::from(request).await?.unchecked_into();
    let text = JsFuture::from(response.text()?).await?.as_string();
    // Not by its status, since some hosts answer a missing file with a page and "200 OK".
    shell::art::add(text.filter(|bundle| bundle.starts_with(folder)).ok_or(JsValue::NULL)?);
    Ok(())
}

fn address_of(path: &str) -> String {
    FOLDER.with_borrow(|folder| format!("{folder}{path}"))
}
