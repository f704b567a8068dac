//! The search compiled once for each instruction set, and the choice between them at run time.
#![allow(unsafe_code)]

use super::{Children, Node, Searcher};
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use crate::lanes::Simd128;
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
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
compile!(Simd128);
#[cfg(target_arch = "x86_64")]
compile!(Avx2, "avx2,bmi1,bmi2,lzcnt,popcnt");
#[cfg(target_arch = "x86_64")]
compile!(Avx512, "avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq,bmi1,bmi2,lzcnt,popcnt");

/// Proof that this processor can run one version of the search. All give the same node counts.
#[derive(Clone, Copy)]
pub(crate) struct InstructionSet(fn(&mut Searcher<'_>, &Node, i32) -> i32);

impl InstructionSet {
    /// Returns the sets that this processor has, the fastest first.
    pub(crate) fn available() -> Vec<Self> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            Avx512::is_available().then_some(Self(Avx512::probe)),
            #[cfg(target_arch = "x86_64")]
            Avx2::is_available().then_some(Self(Avx2::probe)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Self(Simd128::probe)),
            Some(Self(Portable::probe)),
        ];
        sets.into_iter().flatten().collect()
    }

    pub(crate) fn fastest() -> Self {
        Self::available()[0]
    }

    pub(super) fn probe(self, searcher: &mut Searcher<'_>, node: &Node, target: i32) -> i32 {
        self.0(searcher, node, target)
    }
}
