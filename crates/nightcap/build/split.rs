//! Splits a release's module into parts that are fetched by need.
//!
//! The splitter makes a file for each set of parts that share some code, which is hundreds, most of
//! them tiny. A tiny one therefore rides inside the file of each part that needs it, and
//! `files.js` joins it to the module once.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use walrus::{Module, ModuleConfig, RawCustomSection};

/// Below this many bytes, a request of its own costs more than a second copy.
const SMALL: usize = 24_000;

/// The files of code that each part needs.
pub(crate) type Parts = BTreeMap<String, Vec<String>>;

/// Writes the parts' files into `folder`, with what is left of the module as `site.wasm`.
pub(crate) fn split(compiled: &Path, folder: &Path) -> Result<Parts> {
    let (whole, rest) = (fs::read(compiled)?, folder.join("site.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &rest;
    // Not the default, whose leading underscore makes GitHub Pages leave the file out.
    options.link_name = "./chunks.js";
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;

    let mut pieces = BTreeMap::new();
    for path in &split.split_modules {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        pieces.insert(name, bare(&fs::read(path)?)?.emit_wasm());
        fs::remove_file(path)?;
    }

    let mut parts = Parts::new();
    for (part, needed) in &split.prefetch_map {
        let own = format!("split_{part}");
        // A table opens only after its setup screen.
        let earlier = part.strip_suffix("_table").and_then(|setup| split.prefetch_map.get(setup));
        let is_new = |name: &&String| **name != own && earlier.is_none_or(|it| !it.contains(name));
        let mut carrier = pieces.get(&own).map_or_else(|| Ok(Module::default()), |it| bare(it))?;
        let mut files = vec![format!("{own}.wasm")];
        for name in needed.iter().filter(is_new) {
            if pieces[name].len() < SMALL {
                carry(&mut carrier, name, &pieces[name]);
            } else {
                files.push(format!("{name}.wasm"));
                fs::write(folder.join(format!("{name}.wasm")), &pieces[name])?;
            }
        }
        carrier.emit_wasm_file(folder.join(&files[0]))?;
        parts.insert(part.clone(), files);
    }
    Ok(parts)
}

/// Written anew, a piece loses its names, its unused types and the linker's padding.
fn bare(piece: &[u8]) -> Result<Module> {
    let mut config = ModuleConfig::new();
    let mut module =
        config.generate_name_section(false).generate_producers_section(false).parse(piece)?;
    walrus::passes::gc::run(&mut module);
    Ok(module)
}

fn carry(carrier: &mut Module, name: &str, piece: &[u8]) {
    for (name, data) in [("rider", name.as_bytes()), (name, piece)] {
        carrier.customs.add(RawCustomSection { name: name.into(), data: data.into() });
    }
}

/// `chunks.js`: the function that the module imports for each part.
pub(crate) fn loaders(template: &str, parts: &Parts) -> String {
    let export = |part| format!("export const __wasm_split_load_{part} = loader(\"{part}\");\n");
    template.to_owned() + &parts.keys().map(export).collect::<String>()
}
