//! What may be an attribute's value.

use super::Builder;

pub trait Attribute {
    fn add_to(self, builder: &mut Builder, name: &'static str);
}

/// An attribute's text, or none if it is left out.
trait Text {
    fn text(self) -> Option<String>;
}

impl Text for &str {
    fn text(self) -> Option<String> {
        Some(self.to_owned())
    }
}

impl Text for String {
    fn text(self) -> Option<String> {
        Some(self)
    }
}

impl Text for bool {
    fn text(self) -> Option<String> {
        self.then(String::new)
    }
}

impl<T: Into<String>> Text for Option<T> {
    fn text(self) -> Option<String> {
        self.map(Into::into)
    }
}

impl Attribute for &str {
    fn add_to(self, builder: &mut Builder, name: &'static str) {
        builder.fixed(name, self);
    }
}

impl Attribute for String {
    fn add_to(self, builder: &mut Builder, name: &'static str) {
        builder.set(name, self.text());
    }
}

impl Attribute for bool {
    fn add_to(self, builder: &mut Builder, name: &'static str) {
        builder.set(name, self.text());
    }
}

impl<T: Into<String>> Attribute for Option<T> {
    fn add_to(self, builder: &mut Builder, name: &'static str) {
        builder.set(name, self.text());
    }
}

/// A closure is followed: the attribute changes with the signals that it reads.
impl<F: FnMut() -> T + Send + 'static, T: Text> Attribute for F {
    fn add_to(mut self, builder: &mut Builder, name: &'static str) {
        builder.follow(name, Box::new(move || self().text()));
    }
}
