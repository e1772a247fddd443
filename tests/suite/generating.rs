//! `gen`.

use gridscope::Size;
use gridscope::internal::{Format, PUZZLES, Random};

use crate::reference;
use crate::shell::Folder;

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let generators = PUZZLES.iter().flat_map(|spec| {
        spec.generators
            .iter()
            .map(move |style| (spec.name, style.name))
    });
    let generate = |(spec, style)| {
        Folder::new()
            .run(&format!("gen {spec} --style {style} --size 9x21 --seed 5"))
            .ok()
    };
    insta::assert_snapshot!(generators.map(generate).collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_seed_is_0_unless_given_and_a_judges_number_stands_for_its_puzzle() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("gen budget").ok(),
        folder.run("gen 17267 --seed 0").ok()
    );
    assert_ne!(
        folder.run("gen budget").ok(),
        folder.run("gen budget --seed 1").ok()
    );
    folder
        .run("gen keys --style spiral")
        .refused("maze, rooms or scatter");
    folder.run("gen keys --size 1x1").refused("--size");
    folder.run("gen bombs --size 5000x1").refused("4096");
}

#[test]
fn every_map_is_valid_and_a_maze_is_solvable_only_with_its_keys() {
    let mut random = Random::new(0);
    for (spec, style) in PUZZLES
        .iter()
        .flat_map(|spec| spec.generators.iter().map(move |style| (spec, style)))
    {
        for _ in 0..250 {
            let most = random.pick(&[4, 9, 30]);
            let judge = &spec.judges[0];
            let size = Size::new(
                random.within(judge.least_side..=most),
                random.within(2..=most),
            );
            let draft = spec.generate(style, size, &mut random);
            assert_eq!(
                (
                    draft.size(),
                    judge
                        .objection(&judge.fitted(draft.clone()))
                        .map(|why| why.to_string())
                ),
                (size, None)
            );
            if spec.name == "breach" {
                let text = Format::sent_by(judge).write(&draft);
                assert!(
                    reference::breach::search(&text, "bfs", "LURD").1 > 0,
                    "{text}"
                );
            }
            // Only these two hold more than their first judge sends.
            assert!(
                ["breach", "terrain"].contains(&spec.name) || judge.objection(&draft).is_none()
            );
            if spec.name == "keys" {
                let text = Format::of_puzzle(spec).write(&draft);
                let moves = |text: &str| reference::keys::search(text, "bfs", "LURD").1;
                assert!(moves(&text) > 0, "{text}");
                // A key and a door need a way of three moves.
                let has_room = size.rows + size.cols >= 5;
                assert!(
                    !has_room || moves(&text.replace(|c: char| c.is_ascii_lowercase(), ".")) == -1,
                    "{text}"
                );
            }
        }
    }
}
