//! Takes out of wasm-bindgen's output what a player need not download.

use std::collections::BTreeMap;

use walrus::Module;

/// Leptos links the `wasm-streams` crate for its server functions. The page has none, but that
/// crate's exports would keep its code alive.
const UNUSED_EXPORTS: &str = "intounderlying";

/// Shrinks `module`, and returns the loader that goes with it now.
pub(crate) fn shrink(module: &mut Module, loader: &str) -> String {
    let unused = module.exports.iter().filter(|export| export.name.contains(UNUSED_EXPORTS));
    for export in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    let names: Vec<_> = module.imports.iter().map(|import| import.name.clone()).collect();
    walrus::passes::gc::run(module);

    // Generated names end in hashes, which don't compress, and both files spell them all.
    let short: BTreeMap<_, _> =
        names.into_iter().enumerate().map(|(index, name)| (name, format!("_{index}"))).collect();
    for import in module.imports.iter_mut() {
        import.name.clone_from(&short[&import.name]);
    }
    let rename = |line: &str| match line.trim_start().split_once(':') {
        Some((name, rest)) if short.contains_key(name) => format!("{}:{rest}\n", short[name]),
        _ => format!("{line}\n"),
    };
    loader.lines().map(rename).collect()
}
