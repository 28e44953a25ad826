//! Following a row from one record to another, across a change of its version, its name, or the clusters that share it.

use std::collections::{HashMap, HashSet};

use crate::record::{
    RowId,
    table::{Table, TableRow},
};

/// What a row of the later record was in the earlier one.
pub enum Ancestry<'a> {
    Same(&'a TableRow<'a>),
    /// It is new, unless it is one of these rows that have gone, under another name.
    Unknown(Vec<&'a TableRow<'a>>),
}

pub struct Lineage<'a> {
    known: HashMap<&'a RowId, &'a TableRow<'a>>,
    /// The earlier rows that no later one follows.
    pub gone: Vec<&'a TableRow<'a>>,
    /// The operators that both records have.
    lasting: HashSet<&'a str>,
}

impl<'a> Ancestry<'a> {
    pub fn rows(&self) -> &[&'a TableRow<'a>] {
        match self {
            Self::Same(row) => std::slice::from_ref(row),
            Self::Unknown(rows) => rows,
        }
    }
}

impl<'a> Lineage<'a> {
    pub fn between(old: &'a Table<'a>, new: &'a Table<'a>) -> Self {
        let mut namesakes = HashMap::<_, Vec<&TableRow<'_>>>::new();
        old.rows.iter().for_each(|row| namesakes.entry((&row.id.operator, &row.id.platform)).or_default().push(row));
        let of =
            |row: &'a TableRow<'a>| namesakes.get(&(&row.id.operator, &row.id.platform)).into_iter().flatten().copied();
        let mut known = HashMap::new();
        for row in &new.rows {
            let shares_a_cluster = |it: &&TableRow<'_>| it.clusters().iter().any(|name| row.clusters().contains(name));
            let in_its_cluster = || of(row).filter(shares_a_cluster).min_by_key(|it| it.id.variant != row.id.variant);
            known.extend(of(row).find(|it| it.id == row.id).or_else(in_its_cluster).map(|old| (row.id, old)));
        }
        // A release that takes the place of all the earlier ones follows the last of those. One beside them is new.
        let followed = HashSet::<_>::from_iter(known.values().map(|old| old.id));
        for row in new.rows.iter().filter(|row| of(row).any(|it| it.id.variant == row.id.variant)) {
            let alike = Vec::from_iter(of(row).filter(|it| it.id.variant == row.id.variant));
            if let Some(last) = alike.last().filter(|_| alike.iter().all(|it| !followed.contains(it.id))) {
                known.entry(row.id).or_insert(last);
            }
        }
        let followed = HashSet::<_>::from_iter(known.values().map(|old| old.id));
        Self {
            gone: old.rows.iter().filter(|row| !followed.contains(row.id)).collect(),
            lasting: followed.iter().map(|id| id.operator.as_str()).collect(),
            known,
        }
    }

    pub fn of(&self, row: &RowId) -> Ancestry<'a> {
        let may_be_it = |it: &&TableRow<'_>| it.id.platform == row.platform && !self.lasting.contains(&*it.id.operator);
        match self.known.get(row) {
            Some(old) => Ancestry::Same(old),
            None => Ancestry::Unknown(self.gone.iter().copied().filter(may_be_it).collect()),
        }
    }
}
