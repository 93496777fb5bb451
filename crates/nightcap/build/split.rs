//! Splits a release's module into parts that are fetched by need.
//!
//! The splitter makes a piece for each set of parts that share some code, which is hundreds, most
//! of them tiny. So pieces travel in packs: a module that carries others as custom sections.
//! `files.js` joins each piece to the running module once.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::iter::successors;
use std::path::Path;

use anyhow::{Result, anyhow};
use walrus::{Module, RawCustomSection};

use crate::piece::bare;

/// Parts share a file when it saves this many bytes.
const WORTH_A_FILE: usize = 30_000;
/// Tables share one pack of smaller pieces. A first screen has its own copies, so that the others
/// don't wait for them, until there would be this many.
const TOO_MANY_COPIES: usize = 3;
/// What this many first screens, or tables, ask for goes in their shared pack whatever its size,
/// since one file compresses better than several.
const NEARLY_ALL: usize = 5;
/// A link to a case waits for its table too, which is the longest wait of any. So the screens' and
/// the tables' shared packs each come in two files, and these parts need only the first.
const LONGEST_WAIT: [&str; 2] = ["cases", "cases_table"];

/// The pieces that each part reaches.
type Needs = HashMap<String, Vec<String>>;

/// The files of code that each part needs.
pub(crate) type Parts = BTreeMap<String, Vec<String>>;

struct Piece {
    name: String,
    code: Vec<u8>,
}

/// Writes the parts' files into `folder`, with what is left of the module as `site.wasm`.
pub(crate) fn split(compiled: &Path, folder: &Path) -> Result<Parts> {
    let (whole, rest) = (fs::read(compiled)?, folder.join("site.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &rest;
    // Not the default, whose leading underscore makes GitHub Pages leave the file out.
    options.link_name = "./chunks.js";
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;

    let mut groups: BTreeMap<Vec<&String>, Vec<Piece>> = BTreeMap::new();
    for path in &split.split_modules {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let code = bare(&fs::read(path)?)?.emit_wasm();
        fs::remove_file(path)?;
        groups.entry(askers(&name, &split.prefetch_map)).or_default().push(Piece { name, code });
    }

    let mut parts = Parts::new();
    let mut packs: BTreeMap<String, Vec<&Piece>> = BTreeMap::new();
    for (askers, pieces) in &groups {
        let mut filled = Vec::new();
        for &part in askers {
            let pack = pack_for(part, askers, pieces, &split.prefetch_map);
            let files = parts.entry(part.clone()).or_default();
            if !files.contains(&format!("{pack}.wasm")) {
                files.push(format!("{pack}.wasm"));
            }
            if !filled.contains(&pack) {
                packs.entry(pack.clone()).or_default().extend(pieces);
                filled.push(pack);
            }
        }
    }
    for (name, pieces) in packs {
        pack(&name, &pieces)?.emit_wasm_file(folder.join(format!("{name}.wasm")))?;
    }
    Ok(parts)
}

/// The part that has always come before this one: a table's setup screen, or the sheets' table.
fn forerunner(part: &str, needs: &Needs) -> Option<String> {
    let table = part.strip_suffix("_sheets").map(|mode| format!("{mode}_table"));
    table.or(part.strip_suffix("_table").map(str::to_owned)).filter(|it| needs.contains_key(it))
}

fn forerunners(part: &str, needs: &Needs) -> impl Iterator<Item = String> {
    successors(forerunner(part, needs), |earlier| forerunner(earlier, needs))
}

/// The parts that must bring a piece, which no forerunner of theirs has brought.
fn askers<'a>(piece: &String, needs: &'a Needs) -> Vec<&'a String> {
    let is_needed_by = |part: &str| needs[part].contains(piece);
    let brings = |part: &&String| {
        is_needed_by(part) && !forerunners(part, needs).any(|it| is_needed_by(&it))
    };
    let mut askers: Vec<_> = needs.keys().filter(brings).collect();
    askers.sort();
    askers
}

/// The pack in which `part` gets some pieces that all of `askers` want.
fn pack_for(part: &str, askers: &[&String], pieces: &[Piece], needs: &Needs) -> String {
    let size: usize = pieces.iter().map(|piece| piece.code.len()).sum();
    let stage = |part: &str| forerunners(part, needs).count();
    let [screens, tables, sheets] =
        [0, 1, 2].map(|wanted| askers.iter().filter(|part| stage(part) == wanted).count());
    let copies = screens + usize::from(tables + sheets > 0);
    let is_awaited = askers.iter().any(|part| LONGEST_WAIT.contains(&part.as_str()));
    let shared = |pack: &str| if is_awaited { pack.to_owned() } else { format!("more_{pack}") };
    match pieces.iter().max_by_key(|piece| piece.code.len()) {
        _ if screens >= NEARLY_ALL => shared("screens"),
        _ if screens == 0 && tables >= NEARLY_ALL => shared("tables"),
        _ if screens + tables == 0 && sheets >= NEARLY_ALL => "sheets".to_owned(),
        Some(largest) if size * (askers.len() - 1) >= WORTH_A_FILE => largest.name.clone(),
        _ if copies >= TOO_MANY_COPIES => shared("screens"),
        _ if stage(part) > 0 && tables > 0 && tables + sheets > 1 => shared("tables"),
        _ if stage(part) == 2 && sheets > 1 => "sheets".to_owned(),
        _ => format!("split_{part}"),
    }
}

/// The piece that gives the pack its name is compiled as it arrives, and the others ride in it.
fn pack(name: &str, pieces: &[&Piece]) -> Result<Module> {
    let own = pieces.iter().find(|piece| piece.name == name);
    let mut carrier = own.map_or_else(|| Ok(Module::default()), |piece| bare(&piece.code))?;
    for Piece { name, code } in pieces.iter().filter(|piece| piece.name != name) {
        for (name, data) in [("rider", name.as_bytes()), (name, code)] {
            carrier.customs.add(RawCustomSection { name: name.into(), data: data.into() });
        }
    }
    Ok(carrier)
}

/// `chunks.js`: the function that the module imports for each part.
pub(crate) fn loaders(template: &str, parts: &Parts) -> String {
    let export = |part| format!("export const __wasm_split_load_{part} = loader(\"{part}\");\n");
    template.to_owned() + &parts.keys().map(export).collect::<String>()
}
