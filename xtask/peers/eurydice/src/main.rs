//! Runs the program in a file. Prints the seconds that took, then a line for each output, with each
//! value and its chance.

use std::time::Instant;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let source = std::fs::read_to_string(std::env::args().nth(1).ok_or("name a file")?)?;
    let start = Instant::now();
    let report = eurydice_engine::Engine::new().run_source(&source);
    println!("{}", start.elapsed().as_secs_f64());
    if let Some(error) = report.diagnostics.first_error() {
        return Err(format!("{error:?}").into());
    }
    for output in &report.outputs {
        for (values, chance) in output.distribution.entries() {
            print!("{} {chance} ", values[0]);
        }
        println!();
    }
    Ok(())
}
