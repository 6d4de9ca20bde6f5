use crate::document::Edit;
use serde::Serialize;

/// Something about a run that a designer would want to know, with its cause.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    /// Stable, for scripts. The wording may change.
    pub id: &'static str,
    pub severity: Severity,
    pub title: String,
    pub detail: String,
    #[serde(skip)]
    pub fix: Option<Fix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Warning,
    Note,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub label: String,
    pub edits: Vec<Edit>,
}

impl Finding {
    pub fn warning(id: &'static str, title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { id, severity: Severity::Warning, title: title.into(), detail: detail.into(), fix: None }
    }

    pub fn note(id: &'static str, title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::warning(id, title, detail) }
    }

    #[must_use]
    pub fn fixed_by(self, label: impl Into<String>, edits: impl Into<Vec<Edit>>) -> Self {
        Self { fix: Some(Fix { label: label.into(), edits: edits.into() }), ..self }
    }
}
