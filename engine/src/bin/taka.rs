//! The engine and its tools.

fn main() -> std::process::ExitCode {
    taka::taka_main()
}
