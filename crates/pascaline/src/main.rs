//! Exact answers for games.

fn main() -> std::process::ExitCode {
    pascaline::main()
}
