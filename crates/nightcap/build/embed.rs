//! Writes the site's files, and the table through which `src/site.rs` includes them.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::assets::File;

pub(crate) fn write(out: &Path, files: &[File], compress: bool) -> Result<()> {
    if compress {
        crate::progress::show("Compressing", "the page");
    }
    let mut table = String::from("&[\n");
    for (index, file) in files.iter().enumerate() {
        let include = |form: &str, bytes: &[u8]| -> Result<String> {
            let name = format!("{index}.{form}");
            fs::write(out.join(&name), bytes)?;
            Ok(format!("include_bytes!({name:?})"))
        };
        let plain = include("plain", &file.bytes)?;
        let mut encoded = String::new();
        if compress && ![".jpg", ".png", ".woff2"].iter().any(|it| file.path.ends_with(it)) {
            encoded += &format!("(\"br\", {}), ", include("br", &brotli(&file.bytes)?)?);
            encoded += &format!("(\"gzip\", {})", include("gz", &gzip(&file.bytes)?)?);
        }
        let path = &file.path;
        table += &format!("File {{ path: {path:?}, bytes: {plain}, encoded: &[{encoded}] }},\n");
    }
    Ok(fs::write(out.join("site.rs"), table + "]\n")?)
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut packed, &Default::default())?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
