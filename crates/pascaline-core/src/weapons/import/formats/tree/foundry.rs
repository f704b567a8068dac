//! Foundry's items and packs.

use super::{Node, Value};
use crate::weapons::import::grid::Cell;
use std::collections::HashMap;

/// A pack is a log: a later line with the same `_id` replaces or deletes an earlier one.
pub fn current(documents: Vec<Node>) -> Vec<Node> {
    let ids =
        documents.iter().enumerate().map(|(index, document)| (document.text_of("_id"), index));
    let latest: HashMap<_, _> = ids.collect();
    let is_current = |&(index, document): &(usize, &Node)| {
        let id = document.text_of("_id");
        (id.is_empty() || latest[id] == index) && document.text_of("$$deleted") != "true"
    };
    documents.iter().enumerate().filter(is_current).map(|(_, document)| document.clone()).collect()
}

/// The part of an item that its game system defines.
pub fn system(item: &Node) -> Option<&Node> {
    item.get("system").or(item.get("data")).filter(|system| system.is_map())
}

/// Packs also hold spells and potions, whose dice are no weapon's.
pub fn is_another_kind(item: &Node) -> bool {
    const KINDS: [&str; 9] =
        ["spell", "feat", "consumable", "equipment", "armor", "loot", "tool", "backpack", "class"];
    system(item).is_some() && KINDS.contains(&item.text_of("type"))
}

/// The damage of the D&D system as one cell, with a versatile weapon's two rolls as alternatives.
/// Other systems have plain keys, which are read as any record's are.
pub fn damage(damage: &Node) -> Option<String> {
    let parts: Vec<String> = match (damage.get("parts"), damage.get("base")) {
        (Some(parts), _) if parts.items().iter().all(|part| !part.items().is_empty()) => {
            parts.items().iter().map(|part| formula(part.items())).collect()
        }
        (_, Some(base)) if base.get("denomination").is_some() => vec![dice(base)],
        _ => return None,
    };
    let versatile = match damage.get("versatile") {
        Some(versatile) if versatile.is_map() => dice(versatile),
        versatile => versatile.map_or("", Node::text).to_owned(),
    };
    let sum = |first: &str| {
        let terms = [first].into_iter().chain(parts.iter().skip(1).map(String::as_str));
        terms.filter(|term| !term.is_empty()).collect::<Vec<_>>().join(" + ")
    };
    let usual = sum(parts.first().map_or("", String::as_str));
    Some(match versatile.is_empty() || usual.is_empty() {
        true => usual,
        false => format!("{usual} or {}", sum(&versatile)),
    })
}

/// `["1d8 + @mod", "slashing"]`. Healing keeps its word, so that it is not taken for damage.
fn formula(part: &[Node]) -> String {
    match part {
        [formula, kind, ..] if matches!(kind.text(), "healing" | "temphp") => {
            format!("{} {}", formula.text(), kind.text())
        }
        _ => part[0].text().to_owned(),
    }
}

/// `{"number": 2, "denomination": 6, "bonus": "1"}`, unless a formula of its own is turned on.
fn dice(dice: &Node) -> String {
    if let Some(custom) = dice.get("custom").filter(|custom| custom.text_of("enabled") == "true") {
        return custom.text_of("formula").to_owned();
    }
    match ["number", "denomination", "bonus"].map(|key| dice.text_of(key)) {
        [_, "" | "0", _] => String::new(),
        [count, sides, ""] => format!("{count}d{sides}"),
        [count, sides, bonus] if bonus.starts_with(['+', '-']) => {
            format!("{count}d{sides} {bonus}")
        }
        [count, sides, bonus] => format!("{count}d{sides} + {bonus}"),
    }
}

/// In the Pathfinder system a striking rune adds dice. Gives the entries of such a `system` with
/// those dice counted and the rune gone.
pub fn with_striking_rune(system: &Node) -> Option<Vec<(Cell, Node)>> {
    let extra = match system.get("strikingRune").map(|rune| rune.text_of("value")) {
        Some("striking") => 1,
        Some("greaterStriking") => 2,
        Some("majorStriking") => 3,
        _ => system.get("runes")?.text_of("striking").parse::<u8>().ok()?,
    };
    let count = system.get("damage")?.text_of("dice").parse::<u8>().ok()?.checked_add(extra)?;
    let with_text = |map: &Node, key: &str, text: &str| {
        let changed = |(name, node): &(Cell, Node)| match name.text() == key {
            true => (name.clone(), Node { value: Value::Text(Cell::new(text)), ..node.clone() }),
            false => (name.clone(), node.clone()),
        };
        Node { value: Value::Map(map.entries().iter().map(changed).collect()), ..map.clone() }
    };
    let changed = |(name, node): &(Cell, Node)| match name.text() {
        "damage" => (name.clone(), with_text(node, "dice", &count.to_string())),
        "runes" => (name.clone(), with_text(node, "striking", "")),
        "strikingRune" => (name.clone(), with_text(node, "value", "")),
        _ => (name.clone(), node.clone()),
    };
    Some(system.entries().iter().map(changed).collect())
}
