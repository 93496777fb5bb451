//! What `view!` compiles to.

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::ev::{self, EventDescriptor};
use leptos::html::{self, ElementType};
use leptos::prelude::{AddAnyAttr, AnyView, ElementChild, IntoAny as Erase, NodeRef};
use leptos::svg;
use leptos::tachys::html::{node_ref, property};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

use super::IntoAny;
use super::attribute::Attribute;
use super::fixed::Fixed;

#[derive(Default)]
pub struct Builder {
    /// The innermost open element. Outside them all, it only gathers children.
    current: Element,
    ancestors: Vec<Element>,
}

#[derive(Default)]
struct Element {
    tag: &'static str,
    fixed: Fixed,
    /// Listeners, references, and attributes that follow signals.
    live: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

impl Builder {
    pub fn open(&mut self, tag: &'static str) {
        let opened = Element { tag, ..Element::default() };
        self.ancestors.push(std::mem::replace(&mut self.current, opened));
    }

    pub fn close(&mut self) {
        let parent = self.ancestors.pop().expect("the macro balances its tags");
        let Element { tag, fixed, live, children } = std::mem::replace(&mut self.current, parent);
        self.push(match tag {
            "SVG" => {
                Erase::into_any(svg::svg().child(children).add_any_attr(live).add_any_attr(fixed))
            }
            "PATH" => Erase::into_any(svg::path().add_any_attr(live).add_any_attr(fixed)),
            _ => Erase::into_any(
                html::custom(tag).child(children).add_any_attr(live).add_any_attr(fixed),
            ),
        });
    }

    pub fn finish(self) -> AnyView {
        match <[AnyView; 1]>::try_from(self.current.children) {
            Ok([root]) => root,
            Err(siblings) => Erase::into_any(siblings),
        }
    }

    pub fn text(&mut self, text: &str) {
        self.child(text);
    }

    pub fn child(&mut self, child: impl IntoAny) {
        self.push(IntoAny::into_any(child));
    }

    fn push(&mut self, child: AnyView) {
        self.current.children.push(child);
    }

    pub fn fixed(&mut self, name: &'static str, text: &str) {
        self.set(name, Some(text.to_owned()));
    }

    pub fn attribute(&mut self, name: &'static str, value: impl Attribute) {
        value.add_to(self, name);
    }

    pub(super) fn set(&mut self, name: &'static str, text: Option<String>) {
        self.current.fixed.0.extend(text.map(|text| (name, Some(text))));
    }

    pub(super) fn follow(
        &mut self,
        name: &'static str,
        text: Box<dyn FnMut() -> Option<String> + Send>,
    ) {
        self.current.fixed.0.push((name, None));
        self.add(custom_attribute(name, text).into_any_attr());
    }

    pub fn property<V: Into<JsValue>>(
        &mut self,
        name: &'static str,
        value: impl Fn() -> V + Send + 'static,
    ) {
        let value: Box<dyn Fn() -> JsValue + Send> = Box::new(move || value().into());
        self.add(property::prop(name, value).into_any_attr());
    }

    pub fn on<E: EventDescriptor<EventType: JsCast>>(
        &mut self,
        event: E,
        mut handle: impl FnMut(E::EventType) + 'static,
    ) {
        self.listen(&event.name(), Box::new(move |event| handle(event.unchecked_into())));
    }

    fn listen(&mut self, name: &str, handle: Box<dyn FnMut(Event)>) {
        self.add(ev::on(ev::Custom::new(name.to_owned()), handle).into_any_attr());
    }

    /// The element's tag must be the one that `node` names.
    pub fn node_ref<E: ElementType<Output: JsCast + Clone>>(&mut self, node: NodeRef<E>) {
        self.add(node_ref::node_ref::<E, _>(node).into_any_attr());
    }

    fn add(&mut self, attribute: AnyAttribute) {
        self.current.live.push(attribute);
    }
}
