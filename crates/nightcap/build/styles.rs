//! Turns the stylesheets into CSS that the oldest supported browsers read.

use anyhow::{Result, anyhow, ensure};
use lightningcss::declaration::DeclarationBlock;
use lightningcss::properties::Property;
use lightningcss::rules::{CssRule, CssRuleList};
use lightningcss::stylesheet::{
    MinifyOptions, ParserFlags, ParserOptions, PrinterOptions, StyleSheet,
};
use lightningcss::targets::{Browsers, Targets};

/// One stylesheet: its name, for messages, and its text.
pub(crate) type Source<'a> = (&'a str, &'a str);

/// Joins `sources` in order and minifies them. Each sees the `@custom-media` names of all.
pub(crate) fn compile(sources: &[Source]) -> Result<String> {
    let options = ParserOptions { flags: ParserFlags::CUSTOM_MEDIA, ..ParserOptions::default() };
    let mut rules = Vec::new();
    for (&(name, text), source_index) in sources.iter().zip(0..) {
        let options = ParserOptions { filename: name.to_owned(), source_index, ..options.clone() };
        let sheet = StyleSheet::parse(text, options).map_err(|error| anyhow!("{error}"))?;
        check_transforms(name, &sheet.rules)?;
        rules.extend(sheet.rules.0);
    }

    let names = sources.iter().map(|&(name, _)| name.to_owned()).collect();
    let mut sheet = StyleSheet::new(names, CssRuleList(rules), options);
    let targets = oldest_browsers();
    sheet.minify(MinifyOptions { targets, ..Default::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..Default::default() })?.code)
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
