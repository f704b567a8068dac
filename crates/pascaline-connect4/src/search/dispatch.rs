//! The search compiled once for each instruction set, and the choice between them at run time.
#![allow(unsafe_code)]

use super::{Node, Searcher, traps};
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
use crate::lanes::Neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use crate::lanes::Simd128;
#[cfg(target_arch = "x86_64")]
use crate::lanes::{Avx2, Avx512};
use crate::lanes::{Lanes, Portable};
use crate::policy::Network;
use crate::policy::features::Features;

/// The functions that are not inlined into their caller, so must enable the instructions.
pub(crate) trait Compiled {
    fn probe(searcher: &mut Searcher<'_>, node: &Node, target: i32) -> i32;
    fn every_reply_allows_a_trap(node: &Node) -> bool;
    fn merits(network: &Network, features: &Features) -> [u64; 8];
}

/// Defines a function of [`Compiled`].
macro_rules! enabled {
    ($($features:literal)?, fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty $body:block) => {
        #[inline(always)]
        fn $name($($argument: $type),*) -> $output {
            #[inline(never)]
            $(#[target_feature(enable = $features)])?
            unsafe fn $name($($argument: $type),*) -> $output $body
            // SAFETY: only `InstructionSet::probe` starts a search, on a set that was detected.
            unsafe { $name($($argument),*) }
        }
    };
}

/// Most nodes have four safe moves or fewer, so each takes as few registers as it can. The choices are
/// listed from the least, and the last has a lane for every column.
macro_rules! compile {
    ($register:ty, [$($narrow:ty: $few:literal),*], $all:literal $(, $features:literal)?) => {
        impl Compiled for $register {
            enabled!($($features)?, fn probe(searcher: &mut Searcher<'_>, node: &Node, target: i32) -> i32 {
                $(if node.safe_moves.count_ones() as usize <= Lanes::<$narrow, $few>::COUNT {
                    return searcher.probe::<$register, $narrow, $few>(node, target);
                })*
                searcher.probe::<$register, $register, $all>(node, target)
            });
            enabled!($($features)?, fn every_reply_allows_a_trap(node: &Node) -> bool {
                $(if node.safe_moves.count_ones() as usize <= Lanes::<$narrow, $few>::COUNT {
                    return traps::every_reply_allows_a_trap::<$narrow, $few>(node);
                })*
                traps::every_reply_allows_a_trap::<$register, $all>(node)
            });
            enabled!($($features)?, fn merits(network: &Network, features: &Features) -> [u64; 8] {
                network.merits::<$register>(features)
            });
        }
    };
}

compile!(Portable, [Portable: 1, Portable: 2, Portable: 4], 8);
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
compile!(Simd128, [Simd128: 1, Simd128: 2], 4);
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
compile!(Neon, [Neon: 1, Neon: 2], 4);
#[cfg(target_arch = "x86_64")]
compile!(Avx2, [Portable: 1, Avx2: 1], 2, "avx2,bmi1,bmi2,lzcnt,popcnt");
#[cfg(target_arch = "x86_64")]
compile!(Avx512, [], 1, "avx2,avx512f,avx512bw,avx512dq,avx512vl,bmi1,bmi2,lzcnt,popcnt");

/// Proof that this processor can run one version of the search. All give the same node counts.
#[derive(Clone, Copy)]
pub(crate) struct InstructionSet {
    #[cfg_attr(not(feature = "workshop"), allow(dead_code))]
    pub name: &'static str,
    probe: fn(&mut Searcher<'_>, &Node, i32) -> i32,
}

impl InstructionSet {
    fn of<C: Compiled>(name: &'static str) -> Self {
        Self { name, probe: C::probe }
    }

    /// Returns the sets that this processor has, the fastest first.
    pub(crate) fn available() -> Vec<Self> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            Avx2::is_available().then(|| Self::of::<Avx2>("avx2")),
            // Most nodes fill half of a wide register at best, and it was measured to be slower.
            #[cfg(target_arch = "x86_64")]
            Avx512::is_available().then(|| Self::of::<Avx512>("avx512")),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Self::of::<Simd128>("simd128")),
            #[cfg(all(
                target_arch = "aarch64",
                target_endian = "little",
                target_feature = "neon"
            ))]
            Some(Self::of::<Neon>("neon")),
            Some(Self::of::<Portable>("portable")),
        ];
        sets.into_iter().flatten().collect()
    }

    pub(crate) fn fastest() -> Self {
        Self::available()[0]
    }

    pub(super) fn probe(self, searcher: &mut Searcher<'_>, node: &Node, target: i32) -> i32 {
        (self.probe)(searcher, node, target)
    }
}
