//! Writes JSON over the text that it came from, so that only what changed shows in a diff.

use crate::json;
use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::value::RawValue;
use std::collections::HashMap;

pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';
const BLANKS: [char; 5] = [' ', '\t', '\r', '\n', BYTE_ORDER_MARK];

pub(super) fn rewrite(original: &str, value: &Value) -> String {
    let body = original.trim_matches(BLANKS);
    if body.is_empty() {
        return json::write(value);
    }
    let (before, after) = original.split_once(body).unwrap_or_default();
    let first_indent = body.lines().nth(1).map(leading_blanks).filter(|indent| !indent.is_empty());
    let mut writer = Writer { text: before.to_owned(), indent: first_indent.unwrap_or("  ") };
    writer.write_over(body, value, "\n");
    writer.text + after
}

struct Writer<'a> {
    text: String,
    indent: &'a str,
}

/// One member of an object or item of a list, as the original has it.
struct Member<'a> {
    /// Its key, or an item's id or else its place.
    name: String,
    /// From the comma before it up to its value.
    lead: &'a str,
    value: &'a str,
}

impl Writer<'_> {
    /// `margin` is the white space before the line that the value starts on.
    fn write_over(&mut self, old: &str, new: &Value, margin: &str) {
        if serde_json::from_str(old).is_ok_and(|old| json::same(&old, new)) {
            return self.text.push_str(old);
        }
        let (members, tail) = members_of(old);
        let children: Vec<_> = match new {
            Value::Object(fields) if old.starts_with('{') => fields.iter().map(|(key, v)| (key.clone(), v)).collect(),
            Value::Array(items) if old.starts_with('[') => {
                items.iter().enumerate().map(|(index, item)| (item_name(item, index), item)).collect()
            }
            _ => Vec::new(),
        };
        let Some(last) = members.last().filter(|_| !children.is_empty()) else { return self.write_anew(new, margin) };
        let by_name: HashMap<_, _> = members.iter().map(|member| (&member.name, member)).collect();
        self.text.push_str(&old[..1]);
        for (index, (name, child)) in children.iter().enumerate() {
            self.text.push_str(if index > 0 { "," } else { "" });
            if let Some(member) = by_name.get(name) {
                self.text.push_str(member.lead);
                self.write_over(member.value, child, leading_blanks(member.lead));
                continue;
            }
            self.text.push_str(leading_blanks(last.lead));
            if new.is_object() {
                let colon = last.lead.rsplit('"').next().unwrap_or(": ");
                self.text.push_str(&format!("{}{colon}", Value::from(name.as_str())));
            }
            self.write_anew(child, leading_blanks(last.lead));
        }
        self.text.push_str(tail);
    }

    fn write_anew(&mut self, value: &Value, margin: &str) {
        let Some(at) = margin.rfind("\r\n").or(margin.rfind('\n')) else {
            return self.text.push_str(&value.to_string());
        };
        let mut serializer =
            Serializer::with_formatter(Vec::new(), PrettyFormatter::with_indent(self.indent.as_bytes()));
        value.serialize(&mut serializer).ok();
        self.text.push_str(&String::from_utf8_lossy(&serializer.into_inner()).replace('\n', &margin[at..]));
    }
}

fn leading_blanks(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(BLANKS).len()]
}

fn item_name(item: &Value, index: usize) -> String {
    item["id"].as_str().map_or_else(|| format!("#{index}"), |id| format!("={id}"))
}

/// In the text's order, and then all that follows the last of them.
fn members_of(text: &str) -> (Vec<Member<'_>>, &str) {
    let mut found: Vec<(String, &RawValue)> = if text.starts_with('{') {
        serde_json::from_str::<HashMap<_, _>>(text).into_iter().flatten().collect()
    } else {
        let items = serde_json::from_str::<Vec<&RawValue>>(text).into_iter().flatten().enumerate();
        items.map(|(index, raw)| (item_name(&json::parse(raw.get()).unwrap_or_default(), index), raw)).collect()
    };
    found.sort_by_key(|(_, raw)| raw.get().as_ptr());
    let mut end = 1;
    let members = found.into_iter().map(|(name, raw)| {
        let start = raw.get().as_ptr().addr() - text.as_ptr().addr();
        let gap = &text[std::mem::replace(&mut end, start + raw.get().len())..start];
        Member { name, lead: gap.trim_start().strip_prefix(',').unwrap_or(gap), value: raw.get() }
    });
    (members.collect(), text.get(end..).unwrap_or_default())
}
