//! `taka selfplay` under a name of its own.

fn main() -> std::process::ExitCode {
    taka::selfplay_main()
}
