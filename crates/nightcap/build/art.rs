//! The SVG art: in bundles for the module, and inside the lobby's markup.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};

use crate::assets;
use crate::assets::File;

/// Each picture on one line, by its path under its crate's `art`, without `.svg`.
pub(crate) struct Art(BTreeMap<String, String>);

impl Art {
    pub(crate) fn read(crates: &Path) -> Result<Self> {
        let entry = |(_, picture): &(String, File)| {
            let lines: Vec<_> = picture.text()?.lines().map(str::trim).collect();
            Ok((picture.path.trim_end_matches(".svg").to_owned(), lines.join(" ")))
        };
        let pictures = assets::of_crates(crates, "art", "svg")?;
        let mut art = Self(pictures.iter().map(entry).collect::<Result<_>>()?);
        // `art/NAME.list` names pictures from other folders, which are copied into the folder NAME.
        for (_, list) in assets::of_crates(crates, "art", "list")? {
            for name in list.text()?.lines() {
                let copy = format!("{}/{name}", list.path.trim_end_matches(".list"));
                art.0.insert(copy, art.named(name).context(list.path.clone())?.clone());
            }
        }
        Ok(art)
    }

    fn named(&self, name: &str) -> Result<&String> {
        self.0.get(name).with_context(|| format!("there is no art named {name}"))
    }

    /// A file for each folder, with a line of `name<TAB>svg` for each picture. Together they
    /// compress to a third of their size apart.
    pub(crate) fn bundles(&self) -> impl Iterator<Item = File> {
        let mut bundles: BTreeMap<_, String> = BTreeMap::new();
        for (name, svg) in &self.0 {
            *bundles.entry(assets::top_folder(name)).or_default() += &format!("{name}\t{svg}\n");
        }
        bundles.into_iter().map(|(folder, text)| File::new(format!("art/{folder}.txt"), text))
    }

    /// Replaces each `"art:NAME"` with an address that holds that picture.
    pub(crate) fn inline(&self, html: &str) -> Result<String> {
        let mut parts = html.split("\"art:");
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) = part.split_once('"').unwrap_or((part, ""));
            filled += &format!("\"{}\"{rest}", data_url(self.named(name)?));
        }
        Ok(filled)
    }
}

/// Not Base64, which compresses badly. Only what would end the address or its attribute is escaped.
fn data_url(svg: &str) -> String {
    let escape = |text: String, sign: char| text.replace(sign, &format!("%{:X}", sign as u8));
    ['%', '#', '&', '"'].into_iter().fold(format!("data:image/svg+xml,{svg}"), escape)
}
