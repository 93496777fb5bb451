//! `nightcap serve`: the site on a local port, opened in the browser.

mod connections;
mod respond;

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, bail};

use crate::{flags, games, site};

const IDLE_LIMIT: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(crate) struct Serve {
    /// The game to open in place of the lobby, as in `nightcap serve last-hand`
    #[arg(value_parser = flags::one_of(games::names()))]
    game: Option<&'static str>,
    #[command(flatten)]
    listen: Listen,
}

#[derive(clap::Args)]
pub(crate) struct Listen {
    /// The port, as in `--port 8080`; 0 takes any free one. A browser keeps saves by address, so
    /// each port has its own
    #[arg(long, value_name = "N", default_value_t = 7421, allow_negative_numbers = true)]
    #[arg(value_parser = flags::whole(0..=u16::MAX))]
    port: u16,
    /// The address to listen on, as in `--host 0.0.0.0` to let in a phone on the same network
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1")]
    host: String,
    /// Print the address without opening a browser, as in `nightcap serve --no-open`
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub(crate) fn run(self) -> Result<()> {
        self.listen.serve(self.game)
    }
}

impl Listen {
    pub(crate) fn serve(self, game: Option<&str>) -> Result<()> {
        let files = site::files()?;
        let address = self.address()?;
        match TcpListener::bind(address) {
            Ok(listener) => {
                let url = url(listener.local_addr()?, game);
                announce(&format!("Nightcap is at {url}\nPress Ctrl+C to stop."));
                // Some openers wait until the browser closes.
                thread::spawn(move || self.open(&url));
                connections::answer(listener, files, IDLE_LIMIT).context("the server stopped")
            }
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                if !is_nightcap(reachable(address)).unwrap_or(false) {
                    bail!("another program has port {}: choose another with --port", self.port);
                }
                let url = url(address, game);
                announce(&format!("Nightcap is already at {url}"));
                self.open(&url);
                Ok(())
            }
            Err(error) => bail!("can't listen on {address}: {error}. Check --host and --port"),
        }
    }

    fn address(&self) -> Result<SocketAddr> {
        let found = (self.host.trim_matches(['[', ']']), self.port).to_socket_addrs();
        found.ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6)).with_context(
            || format!("--host can't be “{}”: it must be an address such as 127.0.0.1", self.host),
        )
    }

    fn open(&self, url: &str) {
        if !self.no_open && (!has_desktop() || open::that(url).is_err()) {
            announce("There is no browser to open here: visit that address to play.");
        }
    }
}

fn url(address: SocketAddr, game: Option<&str>) -> String {
    let page = game.map(|game| format!("#/{}", games::address(game))).unwrap_or_default();
    format!("http://{}/{page}", reachable(address))
}

/// Serving goes on even if nobody reads the output.
fn announce(message: &str) {
    writeln!(io::stdout(), "{message}").ok();
}

/// "Every address" can be listened on, but not visited.
fn reachable(address: SocketAddr) -> SocketAddr {
    let host = match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        host => host,
    };
    SocketAddr::new(host, address.port())
}

fn is_nightcap(address: SocketAddr) -> io::Result<bool> {
    const PATIENCE: Duration = Duration::from_secs(2);
    const LONGEST_HEAD: u64 = 4096;
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"HEAD / HTTP/1.0\r\n\r\n")?;
    let signature = format!("server: {}", respond::SERVER);
    let mut head = BufReader::new(stream.take(LONGEST_HEAD)).lines().map_while(Result::ok);
    Ok(head.any(|line| line == signature))
}

/// Without a desktop, an opener may start a text browser that takes over the terminal.
fn has_desktop() -> bool {
    let signs = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"];
    cfg!(any(windows, target_os = "macos"))
        || signs.iter().any(|sign| env::var_os(sign).is_some_and(|value| !value.is_empty()))
}
