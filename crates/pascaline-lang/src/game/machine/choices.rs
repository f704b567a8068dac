//! `best` and `worst`, which become nodes of the graph.

use super::Machine;
use crate::diagnostics::ErrorKind;
use crate::game::graph::Kind;
use crate::game::link::Link;
use crate::game::program::{Among, Node, Program};
use crate::game::stop::{Done, Stop};
use crate::game::store::{Member, Value};
use crate::game::table::Rolled;
use pascaline_dice::{short_index, to_usize};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const WORK_PER_OPTION: u64 = 10;
/// An option is dropped if it leads where one of this many first options does.
const OPTIONS_COMPARED: usize = 16;

pub(super) struct Options {
    parts: FxHashMap<usize, Rc<[Value]>>,
    tried: Vec<Tried>,
}

/// Where the options of one site led, while its body captured these values. Rolls of a pool share
/// most of their parts.
#[derive(Default)]
struct Tried {
    expansion: u64,
    captured: Vec<Value>,
    links: FxHashMap<Value, Link>,
}

impl Options {
    pub(super) fn new(program: &Program) -> Self {
        Self {
            parts: FxHashMap::default(),
            tried: program.choices.iter().map(|_| Tried::default()).collect(),
        }
    }
}

fn part_count(members: &[Member]) -> usize {
    members
        .iter()
        .fold(1, |parts, member| parts.saturating_mul(to_usize(member.1.saturating_add(1))))
}

/// Returns a part of a pool. Parts are counted as numbers are, with the highest face as the units,
/// so the first is empty and the last is the whole pool.
pub(crate) fn nth_part(members: &[Member], index: usize) -> Vec<Member> {
    let mut rest = index as u64;
    let digit = |&(face, count): &Member| {
        let kept = rest % (count + 1);
        rest /= count + 1;
        (kept > 0).then_some((face, kept))
    };
    members.iter().filter_map(digit).collect()
}

impl<'a> Machine<'a> {
    #[inline(never)]
    pub(super) fn choose(&mut self, site: usize, options: &'a [Node]) -> Done<Rolled> {
        let mut links = Vec::with_capacity(options.len());
        for option in options {
            let link = self.option(option)?;
            self.offer(link, &mut links);
        }
        self.choice(site, &links)
    }

    #[inline]
    fn option(&mut self, option: &'a Node) -> Done<Link> {
        let operands = self.operands.len();
        let rolled = match self.eval(option) {
            Err(Stop::Unsure) => Rolled::Sure(Value::Unknown),
            result => result?,
        };
        self.operands.truncate(operands);
        self.link(rolled)
    }

    #[inline]
    fn offer(&self, link: Link, links: &mut Vec<Link>) {
        if self.program.keeps_situations
            || !links.iter().take(OPTIONS_COMPARED).any(|it| *it == link)
        {
            links.push(link);
        }
    }

    fn choice(&mut self, site: usize, links: &[Link]) -> Done<Rolled> {
        match links {
            [only] if only.node == Link::ZERO && !self.program.keeps_situations => {
                Ok(Rolled::Sure(Value::Number(only.offset)))
            }
            _ => self.node(Kind::Choice(self.program.choices[site].aim, short_index(site)), links),
        }
    }

    fn arguments(&mut self, among: &Among) -> Done<Rc<[Value]>> {
        match *among {
            Among::Range(_, [low, high]) => {
                let (low, high) = (self.names[low].number()?, self.names[high].number()?);
                if high < low {
                    return Err(ErrorKind::NoOption.into());
                }
                self.store.meter.hold(to_usize(high.abs_diff(low)), 4 * size_of::<Link>())?;
                Ok((low..=high).map(Value::Number).collect())
            }
            Among::Parts(_, pool) => {
                let Value::Pool(pool) = self.names[pool] else { return Err(Stop::Unsure) };
                if let Some(known) = self.options.parts.get(&pool) {
                    return Ok(known.clone());
                }
                let members = self.store.members(pool).to_vec();
                let count = part_count(&members);
                self.store.meter.hold(count, (4 + members.len() / 2) * size_of::<Link>())?;
                self.store.meter.keep(count * size_of::<Value>())?;
                let part =
                    |index| self.store.sorted_pool(&nth_part(&members, index)).map(Value::Pool);
                let parts: Rc<[Value]> = (0..count).map(part).collect::<Done<_>>()?;
                self.options.parts.insert(pool, parts.clone());
                Ok(parts)
            }
            Among::Listed(_) => unreachable!("a list of rolls takes no argument"),
        }
    }

    #[inline(never)]
    pub(super) fn choose_argument(&mut self, site: usize, function: usize) -> Done<Rolled> {
        let function = &self.program.functions[function];
        let arguments = self.arguments(&self.program.choices[site].among)?;
        self.store.meter.spend_each(arguments.len(), WORK_PER_OPTION)?;
        let mut tried = std::mem::take(&mut self.options.tried[site]);
        let captured = || function.captured.iter().map(|&name| self.names[name]);
        if tried.expansion != self.calls.expansions
            || !captured().eq(tried.captured.iter().copied())
            || captured().any(|value| matches!(value, Value::Lazy(_)))
        {
            tried.links.clear();
            (tried.expansion, tried.captured) = (self.calls.expansions, captured().collect());
        }
        let mut links = Vec::new();
        for &argument in arguments.iter() {
            let link = match tried.links.get(&argument) {
                Some(&known) => known,
                None => {
                    self.names[function.parameters[0]] = argument;
                    let link = self.option(&function.body)?;
                    tried.links.insert(argument, link);
                    link
                }
            };
            self.offer(link, &mut links);
        }
        self.options.tried[site] = tried;
        self.choice(site, &links)
    }
}
