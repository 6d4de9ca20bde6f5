//! One field of many entries, changed at once.

use super::{Document, Edit, Owner};
use crate::Problem;
use crate::catalog::CatalogId;
use crate::exchange::Directory;
use crate::exchange::cell::{self, Decimal};
use crate::quantity::{Measure, parse, round_to_digits};
use crate::record::Leaf;
use shakedown_sim::declare::Unit;

shakedown_sim::choices! {
    #[derive(Default)]
    pub enum Operation {
        #[default]
        Set = "set" => "Set to",
        Add = "add" => "Add",
        Scale = "scale" => "Scale by",
    }
}

impl Document {
    /// The edits that do `operation` to each of `ids`. A bare number in `text` is in the measure `shown`.
    pub fn bulk_edits(
        &self,
        catalog: CatalogId,
        ids: &[&str],
        leaf: &Leaf,
        operation: Operation,
        text: &str,
        shown: Measure,
    ) -> Result<Vec<Edit>, Problem> {
        let refused = |cause: String| Problem::new(format!("{} {cause}", leaf.label));
        let set = |id: &str, value| Owner::entry(catalog, id).set(leaf.path.clone(), value);
        if operation == Operation::Set {
            let value =
                cell::read(leaf, text, shown, Some(Decimal::AsTyped), &Directory::new(&self.tuned)).map_err(refused)?;
            return Ok(ids.iter().map(|id| set(id, value.clone())).collect());
        }
        let scale = leaf.field.scale().filter(|_| leaf.is_number());
        let whole = scale.ok_or_else(|| refused("is not a number, so it can only be set.".to_owned()))?.whole;
        let (factor, term) = match operation {
            Operation::Add => (1.0, parse(text, leaf.unit(), shown).map_err(refused)?),
            _ => (factor(text)?, 0.0),
        };
        let edit = |id: &&str| {
            let record = self.effective(&Owner::entry(catalog, id))?;
            let value = round_to_digits(leaf.path.get(&record).as_f64()? * factor + term, 12);
            Some(set(id, if whole { libm::round(value) } else { value }.into()))
        };
        Ok(ids.iter().filter_map(edit).collect())
    }
}

/// `1.05`, `105%` and `+5%` are all the same.
fn factor(text: &str) -> Result<f64, Problem> {
    let share = parse(text.trim_start_matches(['×', 'x', '*']), Unit::Share, Measure::stored(Unit::Share))
        .map_err(|cause| Problem::new(format!("The factor {cause}")))?;
    let is_a_change = text.trim().starts_with(['+', '-', '−']) && text.contains('%');
    Ok(if is_a_change { 1.0 + share } else { share })
}
