//! Random games whose throws are few enough to be listed.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const FUNCTIONS: &str = "top(p) = nth(p, 1), mix(p, n) = {p + (n % 2)d2}, \
    walk(p, n) = if n <= 0 then p else walk(without({p + d3}, d2), n - 1), \
    climb(n) = if n <= 0 then 0 else d2 - climb(n - d2)";

pub(super) struct GameGenerator {
    random: ChaCha8Rng,
    numbers: Vec<String>,
    pools: Vec<String>,
}

impl GameGenerator {
    pub(super) fn new(seed: u64) -> Self {
        Self { random: ChaCha8Rng::seed_from_u64(seed), numbers: Vec::new(), pools: Vec::new() }
    }

    fn one_of(&mut self, forms: &[&str]) -> String {
        forms[self.random.random_range(0..forms.len())].to_owned()
    }

    /// Fills a form, in which `N` is a number, `P` a pool, `S` a pool of symbols, `K` a small count
    /// and `C` a comparison. `[` and `]` enclose where a number `x` is named, and `<<` and `>>` where
    /// a pool `y` is.
    fn filled(&mut self, form: &str, depth: u32) -> String {
        let [number, pool] = [format!("v{}", self.numbers.len()), format!("q{}", self.pools.len())];
        let mut text = String::new();
        for sign in form.replace("<<", "‹").replace(">>", "›").chars() {
            match sign {
                'N' => text += &self.number(depth),
                'P' => text += &self.pool(depth),
                'S' => {
                    text += &self.one_of(&[
                        "2d{a, b:2}",
                        "d{a+b, 2*a, c}",
                        "draw(2, deck{a:2, b, c})",
                        "2d{a+b, a}",
                    ])
                }
                'K' => text += &self.one_of(&["0", "1", "1", "2", "3"]),
                'C' => text += &self.one_of(&["<", "<=", ">", ">=", "==", "!="]),
                'X' => text += &number,
                'Y' => text += &pool,
                '[' => self.numbers.push(number.clone()),
                ']' => drop(self.numbers.pop()),
                '‹' => self.pools.push(pool.clone()),
                '›' => drop(self.pools.pop()),
                other => text.push(other),
            }
        }
        text
    }

    fn leaf(&mut self, names: Vec<String>, forms: &[&str]) -> String {
        if names.is_empty() || self.random.random_bool(0.2) {
            return self.one_of(forms);
        }
        names[self.random.random_range(0..names.len())].clone()
    }

    fn number(&mut self, depth: u32) -> String {
        if depth == 0 {
            return self.leaf(self.numbers.clone(), &["1", "2", "d2", "d3", "chance(1/3)", "(-1)"]);
        }
        let form = self.one_of(&[
            "(N + N)",
            "(N - N * K)",
            "(N % 3)",
            "(N C N)",
            "(N C N C d2)",
            "(N and N or N)",
            "(not N)",
            "(if N then N else N)",
            "(let X = N in [N + N])",
            "(let Y = P in <<N - N>>)",
            "(let Y = P in <<N>>)",
            "size(P)",
            "count(P, N)",
            "(count(P, 2) C K)",
            "min(count(P, 1), K)",
            "max(0, K - count(P, 2))",
            "nth(P, K)",
            "beats(P, P)",
            "matching(P)",
            "straight(P)",
            "{P}",
            "{P}cs>=(N)f1",
            "top(P)",
            "climb(2)",
            "binomial(2, 25%)",
            "count(S, a)",
            "matching(S)",
            "(let s = S in count(s, a) - size(unique(s)) + (count(s, b) >= 1))",
            "best(N, N)",
            "worst(X in 1..2, [N])",
            "best(Y of P, <<N>>)",
            "(let (X, z) = (N, N) in [N - z])",
            "3d3r(d2)kh(d2)",
        ]);
        self.filled(&form, depth - 1)
    }

    fn pool(&mut self, depth: u32) -> String {
        if depth == 0 {
            let dice = [
                "2d3",
                "3d2",
                "d4",
                "{1, 2}",
                "{}",
                "2d{1, 3:2}",
                "draw(2, deck{1..3:2})",
                "2d2!",
                "2d2!!kl1",
            ];
            return self.leaf(self.pools.clone(), &dice);
        }
        let form = self.one_of(&[
            "{P + P}",
            "{P}khK",
            "{P}klK",
            "{P}dhK",
            "{P}dlK",
            "unique(P)",
            "sets(P)",
            "without(P, P)",
            "common(P, P)",
            "draw(1, {P + d2})",
            "{N, N}",
            "repeat(K, N)",
            "each(X in P, [P])",
            "each(X in P, [N])",
            "(if N then P else P)",
            "(let Y = P in <<P>>)",
            "mix(P, N)",
            "walk(P, 1)",
        ]);
        self.filled(&form, depth - 1)
    }

    pub(super) fn game(&mut self) -> String {
        let ending =
            self.one_of(&["N", "N", "N + N", "(N, N)", "N given N", "if N then 'yes' else N"]);
        let names = self.one_of(&["", ", Y = P<<", ", Y = P<<", ", Y = P<<, z = {d2, d3}"]);
        let start = self.filled(&format!("let {FUNCTIONS}{names}"), 0);
        let second = self.one_of(&["", ", Y = P<<"]);
        let second = self.filled(&second, 1);
        let depth = self.random.random_range(1..=2);
        format!("{start}{second} in {}", self.filled(&ending, depth))
    }
}
