//! The ports that browsers refuse to open, since other protocols use them.

/// The Fetch standard's "bad ports" that a user without privileges can listen on.
const BLOCKED: [u16; 19] = [
    1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669,
    6679, 6697, 10080,
];

/// Below this, most ports that have a use are blocked.
const FIRST_UNPRIVILEGED: u16 = 1024;
const WEB_PORTS: [u16; 2] = [80, 443];

/// What to tell a user who has chosen `port`, if a browser may not open it.
pub(super) fn warning(port: u16) -> Option<String> {
    let is_doubtful = port < FIRST_UNPRIVILEGED && !WEB_PORTS.contains(&port);
    let verb = if BLOCKED.contains(&port) { Some("") } else { is_doubtful.then_some("may ") }?;
    Some(format!("warning: browsers {verb}refuse to open port {port}: choose another with --port"))
}

#[cfg(test)]
mod tests {
    use super::warning;

    #[test]
    fn only_ports_that_browsers_block_get_a_warning() {
        assert!(warning(10080).unwrap().contains("browsers refuse to open port 10080"));
        assert!(warning(25).unwrap().contains("may refuse"));
        assert_eq!([80, 8252, 9000].map(warning), [None, None, None]);
    }
}
