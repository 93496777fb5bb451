//! Fetches a part of the site when it is first needed: its code, its styles and its art.

use std::cell::RefCell;

use shell::NotLoaded;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

/// The way to a page's code. In a release, what only its setup screen reaches goes to
/// `split_<name>.wasm`, and likewise for its table and its sheets.
macro_rules! code {
    ($name:ident, $table:ident, $sheets:ident, $page:ty) => {
        impl Listed<$page> for Parts {
            const SETUP: Fetch<Listing> = split!($name, Listing, Listing::of::<$page, Parts>());
            const TABLE: Fetch<TableCode<$page>> =
                split!($table, TableCode<$page>, TableCode::new());
            const SHEETS: Fetch<SheetCode<$page>> = || {
                let sheets: Fetch<_> = split!($sheets, SheetCode<$page>, SheetCode::new());
                Box::pin(async move {
                    <Self as Listed<$page>>::TABLE().await?;
                    sheets().await
                })
            };
        }
    };
}
pub(crate) use code;

/// A [`shell::Fetch`] of `$value`, with the code that only it reaches, as the part `$name`.
macro_rules! split {
    ($name:ident, $type:ty, $value:expr) => {{
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        #[cfg(not(feature = "split"))]
        async fn $name() -> Result<$type, shell::NotLoaded> {
            Ok($value)
        }
        || {
            Box::pin(async {
                let assets = $crate::loading::assets(stringify!($name));
                let (value, assets) = futures::future::join($name(), assets).await;
                assets.and(value.map_err(|_| shell::NotLoaded))
            })
        }
    }};
}
pub(crate) use split;

#[wasm_bindgen(js_namespace = nightcap)]
extern "C" {
    /// In `static/files.js`.
    #[wasm_bindgen(catch, js_name = addAssets)]
    async fn add_assets(part: &str) -> Result<JsValue, JsValue>;
}

thread_local! {
    static HAVE_ASSETS: RefCell<Vec<&'static str>> = RefCell::default();
}

/// Loads what `static/parts.json` lists for a part. From then on it is ready at once.
pub(crate) async fn assets(part: &'static str) -> Result<(), NotLoaded> {
    if !HAVE_ASSETS.with_borrow(|parts| parts.contains(&part)) {
        let pictures = add_assets(part).await.map_err(|_| NotLoaded)?;
        shell::art::add(&pictures.as_string().unwrap_or_default());
        HAVE_ASSETS.with_borrow_mut(|parts| parts.push(part));
    }
    Ok(())
}
