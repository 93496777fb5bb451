//! Turns the stylesheets into CSS that the oldest supported browsers read.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use lightningcss::declaration::DeclarationBlock;
use lightningcss::properties::Property;
use lightningcss::rules::{CssRule, CssRuleList};
use lightningcss::stylesheet::{
    MinifyOptions, ParserFlags, ParserOptions, PrinterOptions, StyleSheet,
};
use lightningcss::targets::{Browsers, Targets};

use crate::assets;
use crate::assets::File;

/// The crates whose styles `index.html` loads, as `style.css`. Later ones override earlier ones.
const ALWAYS: [&str; 2] = ["browser", "site"];

/// `style.css`, and a file for each other crate. Each sees the `@custom-media` names of all.
pub(crate) fn bundles(crates: &Path) -> Result<Vec<File>> {
    let mut sheets = Vec::new();
    for (owner, sheet) in assets::of_crates(crates, "styles", "css")? {
        sheets.push(sheet.under(&owner));
    }
    let rank = |sheet: &File| ALWAYS.iter().position(|it| *it == assets::top_folder(&sheet.path));
    sheets.sort_by_key(rank);
    let names: Vec<_> = sheets.iter().map(|sheet| sheet.path.clone()).collect();

    let mut media_names = Vec::new();
    let mut bundles: BTreeMap<String, Vec<CssRule>> = BTreeMap::new();
    for (sheet, source_index) in sheets.iter().zip(0..) {
        let options = ParserOptions { filename: sheet.path.clone(), source_index, ..options() };
        let parsed = StyleSheet::parse(sheet.text()?, options).map_err(|it| anyhow!("{it}"))?;
        check_transforms(&sheet.path, &parsed.rules)?;
        let (named, rules): (Vec<_>, Vec<_>) =
            parsed.rules.0.into_iter().partition(|rule| matches!(rule, CssRule::CustomMedia(_)));
        media_names.extend(named);
        let path = match rank(sheet) {
            Some(_) => "style.css".to_owned(),
            None => format!("css/{}.css", assets::top_folder(&sheet.path)),
        };
        bundles.entry(path).or_default().extend(rules);
    }

    let compile = |(path, rules): (String, Vec<_>)| {
        let rules = CssRuleList([media_names.clone(), rules].concat());
        let mut sheet = StyleSheet::new(names.clone(), rules, options());
        let targets = oldest_browsers();
        sheet.minify(MinifyOptions { targets, ..Default::default() })?;
        let printed = sheet.to_css(PrinterOptions { minify: true, targets, ..Default::default() });
        Ok(File::new(path, printed?.code))
    };
    bundles.into_iter().map(compile).collect()
}

fn options<'a>() -> ParserOptions<'a> {
    ParserOptions { flags: ParserFlags::CUSTOM_MEDIA, ..ParserOptions::default() }
}

/// As in `boot.js`, which tells an older browser so.
fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        chrome: version(120, 0),
        firefox: version(121, 0),
        safari: version(16, 5),
        ios_saf: version(16, 5),
        ..Browsers::default()
    })
}

/// Lightning CSS takes `transform` for a shorthand of `translate`, `rotate` and `scale`, and would
/// silently drop or reorder them.
fn check_transforms(name: &str, rules: &CssRuleList) -> Result<()> {
    let check = |block: &DeclarationBlock, line: u32| {
        let sets = |test: fn(&Property) -> bool| block.iter().any(|(property, _)| test(property));
        ensure!(
            !sets(|it| matches!(it, Property::Transform(..)))
                || !sets(|it| {
                    matches!(it, Property::Translate(_) | Property::Rotate(_) | Property::Scale(_))
                }),
            "{name}:{}: a rule can't set `transform` together with `translate`, `rotate` or \
             `scale`, because the minifier would merge them wrongly. Write one `transform`",
            line + 1
        );
        Ok(())
    };
    rules.0.iter().try_for_each(|rule| match rule {
        CssRule::Style(style) => check(&style.declarations, style.loc.line)
            .and_then(|()| check_transforms(name, &style.rules)),
        CssRule::NestedDeclarations(nested) => check(&nested.declarations, nested.loc.line),
        CssRule::Keyframes(all) => {
            all.keyframes.iter().try_for_each(|frame| check(&frame.declarations, all.loc.line))
        }
        CssRule::Media(media) => check_transforms(name, &media.rules),
        CssRule::Container(container) => check_transforms(name, &container.rules),
        CssRule::Supports(supports) => check_transforms(name, &supports.rules),
        _ => Ok(()),
    })
}
