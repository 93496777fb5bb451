//! Keeps the page true while a browser translates it.
//!
//! A translator swaps text nodes for `<font>` elements, and Leptos goes on changing the nodes that
//! it made, which nobody then sees. So each node is put back, emptied, beside its translation. When
//! Leptos changes or removes it, the translation goes, and the translator starts on the new text.

use js_sys::{Array, WeakMap};
use leptos::prelude::document;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MutationObserver, MutationObserverInit, MutationRecord, Node};

/// What has been swapped. The maps are weak, so that they let go of a screen when it closes.
struct Swaps {
    /// For each text node and `<font>`, all the nodes that were swapped along with it.
    groups: WeakMap,
    /// For each emptied text node, what it said.
    originals: WeakMap,
}

pub(crate) fn install() {
    let swaps = Swaps { groups: WeakMap::new(), originals: WeakMap::new() };
    let (fonts, mut was_translated) = (document().get_elements_by_tag_name("font"), false);
    let on_change = move |records: Array, observer: MutationObserver| {
        // Reading the records costs more than a frame should pay while nothing is translated.
        if was_translated || fonts.length() > 0 {
            swaps.follow(&records.iter().map(JsCast::unchecked_into).collect::<Vec<_>>());
            observer.take_records();
        }
        was_translated = fonts.length() > 0;
    };
    let on_change = Closure::<dyn FnMut(Array, MutationObserver)>::new(on_change).into_js_value();
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_character_data(true);
    MutationObserver::new(on_change.unchecked_ref())
        .and_then(|observer| observer.observe_with_options(&document(), &options))
        .expect("a document can be observed");
}

impl Swaps {
    fn follow(&self, records: &[MutationRecord]) {
        for record in records {
            if record.type_() == "characterData" {
                record.target().inspect(|text| self.follow_change(text));
            }
            nodes(&record.removed_nodes()).for_each(|node| self.follow_removal(&node, record));
        }
        // A translator changes one element's children in a row.
        for changes in records.chunk_by(|one, next| one.target() == next.target()) {
            self.follow_swap(changes);
        }
    }

    fn follow_change(&self, text: &Node) {
        self.originals.delete(text);
        self.undo(text);
    }

    fn follow_removal(&self, node: &Node, record: &MutationRecord) {
        // "Show original" may put a copy of the text in place of the translation.
        if is_font(node) && self.groups.has(node) {
            let copies =
                nodes(&record.added_nodes()).filter(|it| is_text(it) && !self.groups.has(it));
            copies.for_each(|copy| remove(&copy));
        }
        let is_revised = is_font(node) && nodes(&record.added_nodes()).any(|added| is_font(&added));
        if is_revised && let Ok(group) = self.groups.get(node).dyn_into::<Array>() {
            for font in nodes(&record.added_nodes()).filter(is_font) {
                group.push(&font);
                self.groups.set(&font, &group);
            }
        } else if node.parent_node().is_none() {
            self.undo(node);
        }
    }

    fn follow_swap(&self, changes: &[MutationRecord]) {
        let added = changes.iter().flat_map(|change| nodes(&change.added_nodes()));
        let fonts: Vec<_> = added.filter(|it| is_font(it) && !self.groups.has(it)).collect();
        let removed = changes.iter().flat_map(|change| nodes(&change.removed_nodes()));
        let texts: Vec<_> =
            removed.filter(|it| is_text(it) && it.parent_node().is_none()).collect();
        if texts.len() == fonts.len() {
            texts.chunks(1).zip(fonts.chunks(1)).for_each(|(text, font)| self.tie(text, font));
        } else if !fonts.is_empty() {
            self.tie(&texts, &fonts);
        }
    }

    /// Puts `texts` back, emptied, before the `fonts` that stand for them.
    fn tie(&self, texts: &[Node], fonts: &[Node]) {
        let Some(parent) = fonts[0].parent_node() else { return };
        let group: Array = texts.iter().chain(fonts).collect();
        for text in texts {
            self.originals.set(text, &text.node_value().into());
            text.set_node_value(None);
            _ = parent.insert_before(text, Some(&fonts[0]));
        }
        texts.iter().chain(fonts).for_each(|node| _ = self.groups.set(node, &group));
    }

    /// Takes away the translation that `node` is part of, and gives its text nodes their words back.
    fn undo(&self, node: &Node) {
        let Ok(group) = self.groups.get(node).dyn_into::<Array>() else { return };
        for member in group.iter().map(JsValue::unchecked_into::<Node>) {
            if is_font(&member) {
                remove(&member);
            } else if let Some(original) = self.originals.get(&member).as_string()
                && member.node_value().is_some_and(|now| now.is_empty())
            {
                member.set_node_value(Some(&original));
            }
            self.groups.delete(&member);
            self.originals.delete(&member);
        }
    }
}

fn nodes(list: &web_sys::NodeList) -> impl Iterator<Item = Node> + use<> {
    Array::from(list).into_iter().map(JsCast::unchecked_into)
}

fn is_text(node: &Node) -> bool {
    node.node_type() == Node::TEXT_NODE
}

fn is_font(node: &Node) -> bool {
    node.node_name() == "FONT"
}

fn remove(node: &Node) {
    node.parent_node().inspect(|parent| _ = parent.remove_child(node));
}
