use shakedown_lab::experiment::LISTINGS;
use shakedown_sim::declare::{Field, ItemNames, Kind, List};

pub fn describe_experiments() -> String {
    let mut lines = Vec::new();
    for listing in LISTINGS {
        lines.push(format!("{}  ({})", listing.id, listing.title));
        lines.push("  inputs".to_owned());
        for field in (listing.inputs)() {
            let default = &listing.defaults()[field.key];
            let default = match default.as_array() {
                Some(items) if items.iter().any(|item| item.is_object()) => format!("an example of {}", items.len()),
                _ => default.to_string(),
            };
            lines.push(format!("{}; default {default}", describe(field)));
        }
        lines.push("  metrics".to_owned());
        lines.extend((listing.metrics)().iter().map(describe));
        lines.push(String::new());
    }
    lines.join("\n")
}

fn describe(field: &Field) -> String {
    match field.label.trim_end_matches(':') {
        "" => format!("    {:<22}{}", field.key, shape(field)),
        label => format!("    {:<22}{label}: {}", field.key, shape(field)),
    }
}

fn shape(field: &Field) -> String {
    let shape = match &field.kind {
        Kind::Number(scale) if scale.whole => "whole number".to_owned(),
        Kind::Number(_) => "number".to_owned(),
        Kind::Flag => "true or false".to_owned(),
        Kind::Text => "text".to_owned(),
        Kind::Choice(choices) => choices.iter().map(|choice| choice.key).collect::<Vec<_>>().join(" | "),
        Kind::Entry(catalog) => format!("an id in {catalog}"),
        Kind::List(List { names: ItemNames::Axes, .. }) => "[x, y, z]".to_owned(),
        Kind::List(List { names: ItemNames::Columns(columns), .. }) => {
            format!("[{}]", columns.iter().map(|column| column.key).collect::<Vec<_>>().join(", "))
        }
        Kind::List(list) => format!("list of {}", shape(&list.item)),
        Kind::Record(fields) => {
            let members: Vec<_> = fields.iter().map(|field| format!("{}: {}", field.key, shape(field))).collect();
            format!("{{{}}}", members.join(", "))
        }
    };
    if field.optional { format!("{shape} or null") } else { shape }
}
