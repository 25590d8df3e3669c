//! Our Mersenne Twister against an independent one.

use daedal_grid::{FastRandom, PythonRandom, Random, Seed};
use rand_mt::Mt;

fn plain_below(words: &mut Mt, bound: usize) -> usize {
    let draw = || words.next_u32() as usize >> (31 - bound.ilog2());
    std::iter::repeat_with(draw).find(|&draw| draw < bound).unwrap()
}

#[test]
fn draws_of_every_size_use_the_words_that_python_would() {
    for seed in [0, 1, 2024, u64::from(u32::MAX), 1 << 32, u64::MAX] {
        let key = [seed as u32, (seed >> 32) as u32];
        let mut plain = Mt::new_with_key(key[..1 + usize::from(key[1] > 0)].iter().copied());
        let (mut ours, mut bounds) =
            (PythonRandom::new(&seed.into()), FastRandom::new(&seed.into()));
        for _ in 0..100_000 {
            let most = bounds.pick(&[4, 4, 130, 1 << 30]);
            let bound = 1 + bounds.below(most);
            assert_eq!(ours.below(bound), plain_below(&mut plain, bound), "seed {seed}");
        }
        assert_eq!(ours.next_u32(), plain.next_u32());
    }
}

#[test]
fn every_part_of_a_seed_longer_than_the_state_counts() {
    // From CPython: random.Random("maze" * 1000).getrandbits(32)
    assert_eq!(PythonRandom::new(&Seed::text(&"maze".repeat(1000))).next_u32(), 883_580_552);
}

#[test]
fn seeding_many_at_once_changes_nothing() {
    let texts = ["1", "2", "3", "4", "5", "winter", "99999999999", "-6", "a", "b", "c", "d", "7"];
    let seeds = texts.map(Seed::from);
    let words = |mut random: PythonRandom| Vec::from_iter((0..700).map(|_| random.next_u32()));
    assert!(
        PythonRandom::many(&seeds).map(words).eq(seeds.iter().map(PythonRandom::new).map(words))
    );
}
