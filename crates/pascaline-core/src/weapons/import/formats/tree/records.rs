//! Finds the weapons in a tree: records in a list or under their names, at any depth.

use super::fields::{self, Owner, Record};
use super::{Node, Value, foundry};
use crate::weapons::cell::looks_like_damage;
use crate::weapons::import::error::ImportError;
use crate::weapons::import::findings::Caution;
use crate::weapons::import::grid::{Cell, Document, Grid};
use crate::weapons::import::meter::{MOST_ROWS, Meter};
use crate::weapons::import::titles::{self, Meaning};
use std::collections::{HashMap, HashSet};

const WORK_PER_VISIT: u64 = 100;
/// These keys only group the fields of the record that has them.
const GROUPS: [&str; 7] =
    ["system", "data", "stats", "attributes", "properties", "combat", "attack"];

pub fn names_damage(key: &str) -> bool {
    titles::meaning(key).gives_damage()
}

/// How the search came to a node.
#[derive(Clone, Default)]
struct Path<'a> {
    /// What a weapon here is called if it has no name of its own.
    name: Option<Cell>,
    owner: Option<Owner<'a>>,
    is_nested: bool,
}

pub(super) struct Finder<'a, 'm, 'b> {
    pub meter: &'m mut Meter<'b>,
    meanings: HashMap<&'a str, Meaning>,
    records: Vec<Record<'a>>,
    /// Tables that are written as rows or as columns.
    pub grids: Vec<Grid>,
}

pub(super) fn read(documents: &[Node], meter: &mut Meter<'_>) -> Result<Document, ImportError> {
    let mut finder =
        Finder { meter, meanings: HashMap::new(), records: Vec::new(), grids: Vec::new() };
    match documents {
        [only] if only.is_map() => finder.search_map(only, &Path::default())?,
        [only] => finder.search_list(only.items(), &Path::default())?,
        several => finder.search_list(several, &Path::default())?,
    }
    let loose = if let [only] = documents { finder.loose_settings(only)? } else { Vec::new() };
    let Finder { mut records, mut grids, meter, .. } = finder;
    // With nothing that looks like damage, the columns are shown so that one can be chosen.
    if let ([only], true) = (documents, records.is_empty() && grids.is_empty()) {
        records = plain_records(only);
    }
    records.sort_by_key(|record| record.node.line);
    forget_needless_owners(&mut records);
    grids.insert(0, fields::grid(&records, meter)?);
    let left_out = (!loose.is_empty()).then_some(Caution::UnusedColumns(loose));
    Ok(Document { grids, left_out: left_out.into_iter().collect() })
}

/// The key of a group, such as `swords`, is only added to names that would be alike without it.
fn forget_needless_owners(records: &mut [Record<'_>]) {
    let name = |record: &Record<'_>| record.name.as_ref().map(|name| name.text().to_owned());
    let mut seen = HashSet::new();
    if records.iter().filter_map(name).all(|name| seen.insert(name)) {
        for record in records {
            record.owner.take_if(|owner| owner.node.is_none());
        }
    }
}

/// The maps of the longest list or map that the document holds, or else the document itself.
fn plain_records(document: &Node) -> Vec<Record<'_>> {
    fn maps_of(node: &Node) -> Vec<Record<'_>> {
        let listed = node.items().iter().map(|node| Record { name: None, owner: None, node });
        let named = node.entries().iter().map(|(key, node)| Record {
            name: Some(key.clone()),
            owner: None,
            node,
        });
        listed.chain(named).filter(|record| record.node.is_map()).collect()
    }
    let inner = document.entries().iter().map(|(_, value)| maps_of(value));
    let longest = inner.chain([maps_of(document)]).max_by_key(Vec::len).unwrap_or_default();
    if longest.is_empty() {
        vec![Record { name: None, owner: None, node: document }]
    } else {
        longest
    }
}

impl<'a> Finder<'a, '_, '_> {
    pub fn meaning(&mut self, key: &'a Cell) -> Result<Meaning, ImportError> {
        self.meter.spend(WORK_PER_VISIT)?;
        if let Some(&meaning) = self.meanings.get(key.text()) {
            return Ok(meaning);
        }
        self.meter.spend(titles::WORK)?;
        Ok(*self.meanings.entry(key.text()).or_insert(titles::meaning(key.text())))
    }

    fn name_of(&mut self, map: &'a Node) -> Result<Option<Cell>, ImportError> {
        for (key, value) in map.entries() {
            if value.is_text() && matches!(self.meaning(key)?, Meaning::Name | Meaning::Weapon) {
                return Ok(Some(value.cell()));
            }
        }
        Ok(None)
    }

    /// Whether a key of the map, or of a group within it, names damage.
    fn has_damage(&mut self, map: &'a Node) -> Result<bool, ImportError> {
        for (key, value) in map.entries() {
            let meaning = self.meaning(key)?;
            let is_a_bound = meaning == Meaning::Max && key.text().len() > "maximum".len();
            // `"dice weapons": [...]` is a list of weapons, whatever its key says.
            let holds_weapons = match value.items().first() {
                Some(first) => self.name_of(first)?.is_some() && self.has_damage(first)?,
                None => false,
            };
            if ((meaning.gives_damage() || is_a_bound) && !holds_weapons)
                || (GROUPS.contains(&key.text()) && self.has_damage(value)?)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether there is a key of damage or a roll anywhere in the node.
    fn contains_damage(&mut self, node: &'a Node) -> Result<bool, ImportError> {
        self.meter.spend(WORK_PER_VISIT)?;
        if rolls_in(node) > 0 || self.has_damage(node)? {
            return Ok(true);
        }
        for inner in node.children() {
            if self.contains_damage(inner)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether there are weapons with names of their own inside the node.
    fn holds_weapons(&mut self, node: &'a Node) -> Result<bool, ImportError> {
        self.meter.spend(WORK_PER_VISIT)?;
        for (key, value) in node.entries() {
            if self.meaning(key)? == Meaning::Weapon
                && !self.has_damage(value)?
                && self.contains_damage(value)?
            {
                return Ok(true);
            }
        }
        for inner in node.children().filter(|inner| !inner.is_text()) {
            if (self.name_of(inner)?.is_some() && self.contains_damage(inner)?)
                || self.holds_weapons(inner)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_weapon(&mut self, map: &'a Node, is_nested: bool) -> Result<bool, ImportError> {
        let is_foundry = foundry::system(map).is_some();
        // A character carries its weapons, and may have damage of its own besides.
        if is_foundry && map.get("items").is_some_and(|items| !items.items().is_empty()) {
            return Ok(false);
        }
        if self.has_damage(map)? {
            return Ok(true);
        }
        if self.name_of(map)?.is_some() {
            // At the top of a file, the name may be that of the whole table.
            let is_one = is_nested || is_foundry || rolls_in(map) > 0;
            return Ok(is_one && self.contains_damage(map)? && !self.holds_weapons(map)?);
        }
        let has_lists = map.children().any(|value| value.items().iter().any(Node::is_map));
        Ok(is_nested && rolls_in(map) > 0 && !has_lists && !is_rolls_by_name(map))
    }

    fn push(&mut self, path: &Path<'a>, node: &'a Node) -> Result<(), ImportError> {
        self.records.push(Record { name: path.name.clone(), owner: path.owner.clone(), node });
        if self.records.len() > MOST_ROWS { Err(ImportError::TooManyRows) } else { Ok(()) }
    }

    fn found(&self) -> usize {
        self.records.len() + self.grids.len()
    }

    fn is_last_record(&self, node: &Node) -> bool {
        self.records.last().is_some_and(|last| std::ptr::eq(last.node, node))
    }

    fn search_map(&mut self, map: &'a Node, path: &Path<'a>) -> Result<(), ImportError> {
        self.meter.spend(WORK_PER_VISIT * (1 + map.entries().len() as u64))?;
        if self.search_columns(map)? {
            return Ok(());
        }
        if self.is_weapon(map, path.is_nested)? {
            return self.push(path, map);
        }
        let own_name = self.name_of(map)?;
        let is_by_name =
            own_name.is_none() && rolls_in(map) > 0 && (!path.is_nested || is_rolls_by_name(map));
        let owner = match &own_name {
            Some(name) if path.is_nested => Some(Owner { name: name.clone(), node: Some(map) }),
            Some(_) => None,
            None => path.owner.clone().filter(|owner| owner.node.is_some()),
        };
        let owner = owner.or(path.name.clone().map(|name| Owner { name, node: None }));
        let mut others = Vec::new();
        let mut has_weapons = false;
        for (key, value) in map.entries() {
            let before = self.found();
            // Under `weapons`, what holds them is only a category.
            let is_a_category = self.meaning(key)? == Meaning::Weapon;
            let owner = owner.clone().filter(|_| !is_a_category);
            let inner = Path { name: Some(key.clone()), owner, is_nested: true };
            match &value.value {
                Value::Text(_) if is_by_name => self.push(&inner, value)?,
                Value::Text(_) => {}
                Value::List(items) => {
                    let name = own_name.clone().or(path.name.clone());
                    let owner = inner.owner.clone().filter(|owner| owner.node.is_some());
                    self.search_list(items, &Path { name, owner, is_nested: true })?;
                }
                Value::Map(_) => self.search_map(value, &inner)?,
            }
            has_weapons |= self.is_last_record(value);
            if value.is_map() && self.found() == before && !self.has_only_settings(value)? {
                others.push((inner, value));
            }
        }
        // What stands beside a weapon and has no damage is listed as a row without it.
        others.iter().filter(|_| has_weapons).try_for_each(|(path, value)| self.push(path, value))
    }

    fn search_list(&mut self, items: &'a [Node], path: &Path<'a>) -> Result<(), ImportError> {
        self.meter.spend(WORK_PER_VISIT * (1 + items.len() as u64))?;
        if self.search_rows(items, !path.is_nested)? {
            return Ok(());
        }
        let inner = Path { is_nested: true, ..path.clone() };
        let mut others = Vec::new();
        let mut has_weapons = false;
        let at_first = self.found();
        for item in items {
            let before = self.found();
            match &item.value {
                Value::Map(_) => self.search_map(item, &inner)?,
                _ => self.search_list(item.items(), &inner)?,
            }
            has_weapons |= self.is_last_record(item);
            others.extend((item.is_map() && self.found() == before).then_some(item));
        }
        if has_weapons || (!path.is_nested && self.found() == at_first) {
            others.into_iter().try_for_each(|item| self.push(&inner, item))?;
        }
        Ok(())
    }

    fn settings_of(&mut self, map: &'a Node) -> Result<Vec<&'a str>, ImportError> {
        let mut keys = Vec::new();
        for (key, _) in map.entries().iter().filter(|(_, value)| value.is_text()) {
            keys.extend(self.meaning(key)?.changes_the_result().then_some(key.text()));
        }
        Ok(keys)
    }

    fn has_only_settings(&mut self, map: &'a Node) -> Result<bool, ImportError> {
        Ok(!map.entries().is_empty() && self.settings_of(map)?.len() == map.entries().len())
    }

    /// The settings at the top of a file, or in a table such as `[defaults]`, are no weapon's.
    fn loose_settings(&mut self, top: &'a Node) -> Result<Vec<String>, ImportError> {
        let owners = self.records.iter().filter_map(|record| record.owner.as_ref()?.node);
        let used: HashSet<_> = self
            .records
            .iter()
            .map(|record| record.node)
            .chain(owners)
            .map(std::ptr::from_ref)
            .collect();
        if used.contains(&std::ptr::from_ref(top)) {
            return Ok(Vec::new());
        }
        let mut loose: Vec<_> = self.settings_of(top)?.into_iter().map(str::to_owned).collect();
        for (name, map) in
            top.entries().iter().filter(|(_, map)| !used.contains(&std::ptr::from_ref(map)))
        {
            loose.extend(
                self.settings_of(map)?.into_iter().map(|key| format!("{}.{key}", name.text())),
            );
        }
        Ok(loose)
    }
}

/// How many of a map's own values are rolls.
fn rolls_in(map: &Node) -> usize {
    map.entries().iter().filter(|(_, value)| looks_like_damage(value.text())).count()
}

/// `{"Sword": "2d6", "Axe": "1d12"}`
fn is_rolls_by_name(map: &Node) -> bool {
    2 * rolls_in(map) > map.entries().len()
}
