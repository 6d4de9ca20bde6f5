use std::fmt;

/// Why a value, a file or a link was refused. The same fault reads the same wherever it came from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problem {
    /// A whole sentence that names the place and the cause in the page's own words.
    pub message: String,
    /// The field as a file spells it, for whoever has to mend the file.
    pub key: Option<String>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), key: None }
    }

    #[must_use]
    pub fn at(self, key: impl fmt::Display) -> Self {
        Self { key: Some(key.to_string()).filter(|key| !key.is_empty()), ..self }
    }

    pub fn first_of(problems: Vec<Self>) -> Self {
        problems.into_iter().next().unwrap_or_else(|| Self::new("It was refused."))
    }

    /// Names the entry, file or experiment that holds the fault.
    #[must_use]
    pub fn within(self, owner: &str) -> Self {
        Self { message: format!("{owner}: {}", self.message), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)?;
        self.key.iter().try_for_each(|key| write!(formatter, " (field {key})"))
    }
}

/// Someone else's text, cut to a length that fits in a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}
