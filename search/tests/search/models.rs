use taka_movegen::Game;
use taka_search::{Evaluation, Model, ModelError, Score};

use crate::{METHODS, search, searcher};

/// Weights as release 0.2.0 wrote them. Every later release must open this very file.
const SAMPLE: &[u8] = include_bytes!("../data/network-2.weights");

const VERSION_AT: usize = 8;
const HASH_AT: usize = 16;
const NAME_AT: usize = 24;
const NAME: &str = "network/2 6675x96, policy/2 145856, classic/1 204, outcomes/1 2";

/// The error for the sample as `change` leaves it, with a checksum that fits again.
fn resealed_error(change: impl FnOnce(&mut [u8])) -> ModelError {
    let mut bytes = SAMPLE[..SAMPLE.len() - 4].to_vec();
    change(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Model::from_bytes(&bytes).unwrap_err()
}

#[test]
fn a_file_of_network_2_opens_and_means_what_it_did() {
    let model = Model::from_bytes(SAMPLE).unwrap();
    assert_eq!(model.fingerprint().to_string(), "cb95cefe");
    let scores = [
        "10/10/10/1pPPPPPPp1/10/8P1/10/6P1p1/1p8/10/1p1P2p3/3ppP2p1/2p3g3/10 w b9:n,d11:w 1 38",
        "10/6G3/3P1P4/2P1p1pP2/7P2/5P1P2/1P8/p1p2p4/10/2ppP5/6Pp2/4gp4/3p6/10 b f6:s,c8:e 1 18",
    ]
    .map(|position| model.evaluate(&position.parse().unwrap(), Evaluation::Network));
    assert_eq!(scores, [Score::Cp(198), Score::Cp(17)]);
}

#[test]
fn each_kind_of_bad_file_has_its_own_error() {
    let error = |bytes: &[u8]| Model::from_bytes(bytes).unwrap_err();
    for found in (0..100).chain([SAMPLE.len() / 2, SAMPLE.len() - 1]) {
        assert_eq!(error(&SAMPLE[..found]), ModelError::Cut { found });
    }
    assert_eq!(error(b"[Event \"A game\"]"), ModelError::Foreign);
    assert_eq!(error(&[SAMPLE, b"\n"].concat()), ModelError::Damaged);
    for place in [VERSION_AT, HASH_AT, NAME_AT, SAMPLE.len() / 2, SAMPLE.len() - 1] {
        let mut bytes = SAMPLE.to_vec();
        bytes[place] ^= 1;
        assert_eq!(error(&bytes), ModelError::Damaged, "byte {place}");
    }
    assert_eq!(resealed_error(|bytes| bytes[VERSION_AT] = 2), ModelError::Version(2));
    assert_eq!(
        resealed_error(|bytes| bytes[1_000..1_002].fill(0x7f)),
        ModelError::OutOfRange("network")
    );
    let other = resealed_error(|bytes| {
        let name = &mut bytes[NAME_AT..][..NAME.len()];
        name["network/".len()] = b'9';
        let hash = crc32fast::hash(name);
        bytes[HASH_AT..][..4].copy_from_slice(&hash.to_le_bytes());
    });
    assert_eq!(other, ModelError::Architecture(NAME.replace("network/2", "network/9")));
}

#[test]
fn a_searcher_plays_by_the_model_that_it_was_last_given() {
    let (model, game) = (Model::from_bytes(SAMPLE).unwrap(), Game::default());
    for method in METHODS {
        let mut fresh = searcher(method, |settings| settings.model = model.clone());
        let wanted = search(&mut fresh, &game, 2_000).lines;
        let mut used = searcher(method, |_| {});
        assert_ne!(search(&mut used, &game, 2_000).lines, wanted);
        used.configure(fresh.settings().clone()).unwrap();
        assert_eq!(search(&mut used, &game, 2_000).lines, wanted);
    }
}
