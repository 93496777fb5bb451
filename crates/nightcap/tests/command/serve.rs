use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;

use crate::{assert_refused, nightcap, printed};

/// A running `nightcap serve` on a free port.
struct Server {
    process: Child,
    output: BufReader<ChildStdout>,
    greeting: String,
}

impl Server {
    fn start(command: &mut Command) -> Self {
        let mut process = command.args(["--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let mut server = Self { process, output, greeting: String::new() };
        server.output.read_line(&mut server.greeting).unwrap();
        server
    }

    fn quiet() -> Self {
        Self::start(&mut nightcap("serve --no-open"))
    }

    fn port(&self) -> u16 {
        let (_, rest) = self.greeting.split_once("http://127.0.0.1:").unwrap();
        rest.split('/').next().unwrap().parse().unwrap()
    }

    /// The whole response to a request such as `GET /`.
    fn ask(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port())).unwrap();
        stream.write_all(format!("{request} HTTP/1.0\r\n\r\n").as_bytes()).unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn files_come_with_their_type_their_caching_and_the_policy() {
    const FOR_GOOD: &str = "max-age=31536000, immutable";
    let server = Server::quiet();
    let index = server.ask("GET /?from=a-link");
    let release = index.split(['"', '/']).find(|part| part.starts_with("app-")).unwrap();
    for (path, media_type, caching) in [
        ("", "text/html", "no-cache"),
        ("sw.js", "text/javascript", "no-cache"),
        ("manifest.webmanifest", "application/manifest+json", "no-cache"),
        ("icon-192.png", "image/png", "no-cache"),
        ("preview.jpg", "image/jpeg", "no-cache"),
        (&format!("{release}/site.wasm"), "application/wasm", FOR_GOOD),
        (&format!("{release}/style.css"), "text/css", FOR_GOOD),
        (&format!("{release}/fonts/inter.woff2"), "font/woff2", FOR_GOOD),
    ] {
        let head = server.ask(&format!("HEAD /{path}"));
        assert!(head.contains(&format!("content-type: {media_type}")), "{head}");
        assert!(head.contains(&format!("cache-control: {caching}")), "{head}");
        assert!(head.contains("content-security-policy: default-src 'self'"), "{head}");
    }
}

#[test]
fn nothing_but_the_embedded_files_is_served() {
    let server = Server::quiet();
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/licenses/"] {
        assert!(server.ask(&format!("GET {path}")).starts_with("HTTP/1.0 404"), "{path}");
    }
    assert!(server.ask("DELETE /index.html").starts_with("HTTP/1.0 405"));
}

#[test]
fn a_named_game_opens_in_place_of_the_lobby() {
    let server = Server::start(&mut nightcap("serve midnight-table --no-open"));
    assert!(server.greeting.trim_end().ends_with("/#/midnight-table"));
    let server = Server::start(&mut nightcap("serve after-hours --no-open"));
    assert!(server.greeting.trim_end().ends_with("/#/midnight-table?deck=after-hours"));
}

#[cfg(not(any(windows, target_os = "macos")))]
#[test]
fn with_no_desktop_the_address_is_printed_and_serving_goes_on() {
    let mut server = Server::start(nightcap("").env_clear());
    let hint = (&mut server.output).lines().nth(1).unwrap().unwrap();
    assert!(hint.contains("no browser to open"), "{hint}");
    assert!(server.ask("GET /").starts_with("HTTP/1.0 200"));
}

#[test]
fn a_port_that_nightcap_already_has_is_used_as_it_is() {
    let server = Server::quiet();
    let port = server.port();
    let said = printed(&mut nightcap(&format!("serve --no-open --port {port}")));
    assert_eq!(said, format!("Nightcap is already at http://127.0.0.1:{port}/\n"));
}

#[test]
fn a_port_that_another_program_has_is_refused() {
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = other.local_addr().unwrap().port();
    let answering = thread::spawn(move || {
        other.accept().unwrap().0.write_all(b"HTTP/1.0 200 OK\r\nserver: other\r\n\r\n").unwrap();
    });
    let cause = format!("another program has port {port}: choose another with --port");
    assert_refused(&mut nightcap(&format!("serve --no-open --port {port}")), &cause);
    answering.join().unwrap();
}

#[test]
fn bad_arguments_say_what_is_allowed() {
    assert_refused(&mut nightcap("serve --port 70000"), "from 0 to 65535");
    assert_refused(&mut nightcap("serve chess"), "last-hand, midnight-table");
}
