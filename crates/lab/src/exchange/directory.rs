//! Finding entries as a spreadsheet names them: by id or by name, in any letter case.

use crate::catalog::{CatalogId, Catalogs};
use std::cell::OnceCell;
use std::collections::HashMap;

/// By text in lower case.
type Index<'a> = HashMap<String, Vec<&'a str>>;

pub(crate) struct Directory<'a> {
    catalogs: &'a Catalogs,
    /// For each catalog that has been asked about, the ids that each id and each name stands for.
    indices: Vec<OnceCell<[Index<'a>; 2]>>,
}

impl<'a> Directory<'a> {
    pub fn new(catalogs: &'a Catalogs) -> Self {
        Self { catalogs, indices: vec![OnceCell::new(); CatalogId::ALL.len()] }
    }

    pub fn with_id(&self, catalog: CatalogId, text: &str) -> Option<&'a str> {
        let exact = self.catalogs.get(catalog).entry(text).map(|entry| entry.id());
        exact.or_else(|| self.index(catalog)[0].get(&text.to_lowercase())?.first().copied())
    }

    /// Their ids.
    pub fn named(&self, catalog: CatalogId, text: &str) -> &[&'a str] {
        self.index(catalog)[1].get(&text.to_lowercase()).map_or(&[], Vec::as_slice)
    }

    /// By its id, or by a name that no other has.
    pub fn find(&self, catalog: CatalogId, text: &str) -> Option<&'a str> {
        self.with_id(catalog, text).or_else(|| if let [only] = self.named(catalog, text) { Some(only) } else { None })
    }

    fn index(&self, catalog: CatalogId) -> &[Index<'a>; 2] {
        self.indices[catalog as usize].get_or_init(|| {
            let mut indices: [HashMap<_, Vec<_>>; 2] = Default::default();
            for entry in self.catalogs.get(catalog).entries() {
                for (index, text) in indices.iter_mut().zip([entry.id(), entry.name()]) {
                    index.entry(text.to_lowercase()).or_default().push(entry.id());
                }
            }
            indices
        })
    }
}
