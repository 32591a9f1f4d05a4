//! `taka gui`: a local server for the page in `web/`.

mod assets;
mod engine;
mod guard;
mod library;
mod ports;
mod routes;

use std::io::{self, ErrorKind, Write};
use std::net::Ipv4Addr;
use std::process::ExitCode;
use std::{env, thread};

use anyhow::Context;
use tokio::net::TcpListener;

use self::engine::Engines;
use self::routes::Site;
use super::flags::{EvalFileFlag, RulesFlag};
use super::terminal::say;

/// TAKA on a telephone's keys. A browser keeps a page's storage by port, so it should not vary.
const USUAL_PORT: u16 = 8252;
const ANY_PORT: u16 = 0;

/// Learn, play, analyse and review games, and solve puzzles, in the browser
///
/// Serves a page to this machine alone, prints its address and opens it. Ctrl-C ends it.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka gui --port 9000 --no-open")]
pub(crate) struct Args {
    /// The port on 127.0.0.1, or 0 for any free one [default: 8252 if it is free]
    #[arg(long)]
    port: Option<u16>,

    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,

    #[command(flatten)]
    rules: RulesFlag,

    #[command(flatten)]
    eval_file: EvalFileFlag,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(serve(args))?;
    Ok(ExitCode::SUCCESS)
}

async fn serve(args: &Args) -> anyhow::Result<()> {
    let program = env::current_exe().context("cannot find this program to start engines")?;
    let (rules, model) = (args.rules.rules(), args.eval_file.model()?);
    let site = Site { engines: Engines::new(program, rules, args.eval_file.path()), rules, model };
    let listener = listen(args.port).await?;
    let local = listener.local_addr()?;
    let address = format!("http://{local}/");
    writeln!(io::stdout(), "{address}")?;
    if let Some(warning) = ports::warning(local.port()) {
        say(warning);
    }
    if !args.no_open {
        // Some launchers return only when the browser is closed.
        thread::spawn(move || open_browser(&address));
    }
    Ok(axum::serve(listener, routes::router(local.port(), site)).await?)
}

async fn listen(port: Option<u16>) -> anyhow::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let first_choice = port.unwrap_or(USUAL_PORT);
    match bind(first_choice).await {
        Err(error) if port.is_none() && error.kind() == ErrorKind::AddrInUse => {
            bind(ANY_PORT).await.context("cannot listen on any port")
        }
        bound => bound.with_context(|| format!("cannot listen on port {first_choice}")),
    }
}

fn open_browser(address: &str) {
    if open::that(address).is_err() {
        say("No browser could be started: open the address yourself.");
    }
}
