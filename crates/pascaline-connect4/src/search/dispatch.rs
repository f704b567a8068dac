//! The search compiled once for each instruction set, and the choice between them at run time.
#![allow(unsafe_code)]

use super::{Children, Node, Searcher};
#[cfg(target_arch = "x86_64")]
use crate::lanes::{Avx2, Avx512};
use crate::lanes::{Lanes, Portable};
use crate::policy::Network;

/// The two functions that are not inlined into their caller, so must enable the instructions.
pub(super) trait Compiled: Lanes {
    fn probe(searcher: &mut Searcher<'_>, node: &Node, target: i32) -> i32;
    fn merits(network: &Network, node: &Node, target: i32, children: &Children<Self>) -> Self;
}

macro_rules! compile {
    ($lanes:ident $(, $features:literal)?) => {
        impl Compiled for $lanes {
            #[inline(always)]
            fn probe(searcher: &mut Searcher<'_>, node: &Node, target: i32) -> i32 {
                $(#[target_feature(enable = $features)])?
                unsafe fn probe(searcher: &mut Searcher<'_>, node: &Node, target: i32) -> i32 {
                    searcher.probe::<$lanes>(node, target)
                }
                // SAFETY: only `InstructionSet::probe` starts a search, on a set that was detected.
                unsafe { probe(searcher, node, target) }
            }

            #[inline(always)]
            fn merits(network: &Network, node: &Node, target: i32, children: &Children<Self>) -> Self {
                #[inline(never)]
                $(#[target_feature(enable = $features)])?
                unsafe fn merits(network: &Network, node: &Node, target: i32, children: &Children<$lanes>) -> [u64; 8] {
                    network.merits(node, target, children)
                }
                // SAFETY: called from `probe`, with the same instructions.
                Self::from_array(unsafe { merits(network, node, target, children) })
            }
        }
    };
}

compile!(Portable);
#[cfg(target_arch = "x86_64")]
compile!(Avx2, "avx2,bmi1,bmi2,lzcnt,popcnt");
#[cfg(target_arch = "x86_64")]
compile!(Avx512, "avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq,bmi1,bmi2,lzcnt,popcnt");

/// Proof that this processor can run one version of the search. All give the same node counts.
#[derive(Clone, Copy)]
pub(crate) struct InstructionSet(fn(&mut Searcher<'_>, &Node, i32) -> i32);

impl InstructionSet {
    /// The fastest first.
    pub(crate) fn available() -> Vec<Self> {
        let mut sets = Vec::new();
        #[cfg(target_arch = "x86_64")]
        {
            sets.extend(Avx512::is_available().then_some(Self(Avx512::probe)));
            sets.extend(Avx2::is_available().then_some(Self(Avx2::probe)));
        }
        sets.push(Self(Portable::probe));
        sets
    }

    pub(crate) fn fastest() -> Self {
        Self::available()[0]
    }

    pub(super) fn probe(self, searcher: &mut Searcher<'_>, node: &Node, target: i32) -> i32 {
        self.0(searcher, node, target)
    }
}
