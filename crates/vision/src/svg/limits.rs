//! Refusing SVG that would take unbounded time or memory, before any is spent on it.

use std::collections::HashMap;

use usvg::roxmltree::{Document, Node};

use super::refusal;
use crate::PictureError;

/// The deepest that elements may nest, counting those that `use` brings in.
const DEEPEST: usize = 64;
/// The most bytes of elements, counting each as often as `use` brings it in.
const MOST_BYTES: usize = 64 << 20;

fn too_deep() -> PictureError {
    refusal(format!("its elements nest more than {DEEPEST} deep"))
}

fn too_long() -> PictureError {
    refusal(format!("it is over {} MiB, counting the copies that `use` makes", MOST_BYTES >> 20))
}

/// Checks what must be known before parsing, since the XML parser recurses and expands entities.
pub fn check_text(text: &str) -> Result<(), PictureError> {
    if text.contains("<!ENTITY") {
        return Err(refusal("it defines XML entities, which are not read; save it as plain SVG"));
    } else if text.len() > MOST_BYTES {
        return Err(too_long());
    }
    let mut depth = 0usize;
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((start, end)) = skipped.iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag[start.len()..].split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let (inside, after) = tag.split_at(tag_length(tag));
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.ends_with('/') {
            depth += 1;
        }
        if depth > DEEPEST {
            return Err(too_deep());
        }
        rest = after;
    }
    Ok(())
}

/// Where the `>` or `<` is that ends a tag. A `>` in quotes does not.
fn tag_length(tag: &str) -> usize {
    let mut quote = None;
    let is_end = |symbol: u8| {
        match quote {
            None if matches!(symbol, b'"' | b'\'') => quote = Some(symbol),
            Some(open) if open == symbol => quote = None,
            _ => {}
        }
        symbol == b'<' || symbol == b'>' && quote.is_none()
    };
    tag.bytes().position(is_end).unwrap_or(tag.len())
}

/// Checks the document as it will be once every reference has been followed.
pub fn check_document(document: &Document) -> Result<(), PictureError> {
    let mut named: HashMap<&str, Vec<Node>> = HashMap::new();
    for node in document.descendants() {
        if let name @ ("mask" | "pattern") = node.tag_name().name() {
            return Err(refusal(format!(
                "it has a {name}, which is not painted; export it as PNG"
            )));
        }
        if let Some(id) = node.attribute("id") {
            named.entry(id).or_default().push(node);
        }
    }
    let mut bytes = 0;
    let mut pending = vec![(document.root_element(), 1)];
    while let Some((node, depth)) = pending.pop() {
        bytes += 64 + node.attributes().map(|attribute| attribute.value().len()).sum::<usize>();
        let links = node.attributes().filter(|attribute| attribute.name() == "href");
        let targets = links.filter_map(|link| named.get(link.value().trim().strip_prefix('#')?));
        let inner = node.children().filter(Node::is_element).chain(targets.flatten().copied());
        pending.extend(inner.map(|child| (child, depth + 1)));
        if depth > DEEPEST {
            return Err(too_deep());
        } else if bytes + 64 * pending.len() > MOST_BYTES {
            return Err(too_long());
        }
    }
    Ok(())
}
