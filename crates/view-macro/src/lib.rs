//! Leptos's `view!` syntax, compiled to calls on the page's one builder, `markup::Builder`.
//!
//! Leptos's own macro gives every tag, attribute and closure a type, and each type a copy of the
//! rendering code. That would take the page over its size budget.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use rstml::node::{KeyedAttribute, Node, NodeAttribute, NodeBlock};
use syn::{Error, Expr, ExprLit, Ident, Lit, Result, Stmt};

/// Builds an `AnyView` from HTML-like markup. Text is quoted, and `{…}` holds any `IntoAny`.
///
/// An attribute takes text, an `Option` of it, a `bool`, or a closure that reactively gives one.
/// `on:EVENT`, `prop:NAME` and `node_ref` work as in Leptos. There are no components:
/// call a function.
#[proc_macro]
pub fn view(markup: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(markup.into()).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(markup: TokenStream) -> Result<TokenStream> {
    let (builder, steps) = (builder(), nodes(&rstml::parse2(markup)?)?);
    Ok(quote! {{
        let mut #builder = crate::markup::Builder::default();
        #steps
        #builder.finish()
    }})
}

/// A name that the markup's own expressions can't see.
fn builder() -> Ident {
    Ident::new("builder", Span::mixed_site())
}

fn nodes(nodes: &[Node]) -> Result<TokenStream> {
    nodes.iter().map(node).collect()
}

fn node(node: &Node) -> Result<TokenStream> {
    let builder = builder();
    match node {
        Node::Text(text) => Ok(quote! { #builder.text(#text); }),
        Node::Block(NodeBlock::ValidBlock(block)) => match &block.stmts[..] {
            [Stmt::Expr(child, None)] => Ok(quote! { #builder.child(#child); }),
            _ => Ok(quote! { #builder.child(#block); }),
        },
        Node::Element(element) => {
            // Leptos patches an element in place only if its tag is spelled as the DOM spells it.
            let tag = element.name().to_string().to_ascii_uppercase();
            let attributes: TokenStream =
                element.attributes().iter().map(attribute).collect::<Result<_>>()?;
            let children = nodes(&element.children)?;
            Ok(quote! { #builder.open(#tag); #attributes #children #builder.close(); })
        }
        _ => Err(Error::new_spanned(node, "expected an element, quoted text or {…}")),
    }
}

fn attribute(attribute: &NodeAttribute) -> Result<TokenStream> {
    let NodeAttribute::Attribute(keyed @ KeyedAttribute { key, .. }) = attribute else {
        return Err(Error::new_spanned(attribute, "expected `name=value`"));
    };
    let (builder, name) = (builder(), key.to_string());
    let call = match (name.split_once(':'), keyed.value()) {
        (None, None) => quote! { fixed(#name, "") },
        (None, Some(value)) if name == "node_ref" => quote! { node_ref(#value) },
        (None, Some(Expr::Lit(ExprLit { lit: Lit::Str(text), .. }))) => {
            quote! { fixed(#name, #text) }
        }
        (None, Some(value)) => quote! { attribute(#name, #value) },
        (Some(("on", event)), Some(handler)) => {
            let event = Ident::new(event, Span::call_site());
            quote! { on(leptos::ev::#event, #handler) }
        }
        (Some(("prop", property)), Some(value)) => quote! { property(#property, #value) },
        _ => return Err(Error::new_spanned(key, "expected `on:event=…` or `prop:name=…`")),
    };
    Ok(quote! { #builder.#call; })
}
