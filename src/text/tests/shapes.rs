//! A random board, in a random repeated shape, alone and among lines of code.

use proptest::prelude::*;

use super::programs::{WITH_A_NUMBER, unrelated_lines};
use super::{unless_proposed, unless_read_as};
use crate::Board;
use crate::testing::seeded;

/// What opens a list, one item, what parts two, and what closes the list. `@` is the list's name,
/// `<` and `>` are a jump's squares, and `#` counts the items.
const SHAPES: [[&str; 4]; 25] = [
    ["declare -A @=(", "[<]=>", " ", ")"],
    ["@ = {", "<: >", ", ", "}"],
    ["@ = {\n", "  <: >", ",\n", "\n}"],
    ["const @ = new Map([", "[<, >]", ",", "]);"],
    ["int @[][2] = {", "{<, >}", ", ", "};"],
    ["val @ = hashMapOf(", "< to >", ", ", ")"],
    ["local @ = {", "[<] = >", ", ", "}"],
    ["$@ = array(", "< =» array(>, 'red')", ", ", ");"],
    ["@ = [", "Link(#, <, >, True)", ",\n  ", "]"],
    ["@ = [", "{id: #, to: >, from: <, width: 3}", ", ", "];"],
    ["@ = [", "{'start': <, 'end': >, 'picture': 'a#.png'}", ",\n", "]"],
    ["(def @ {", "< >", ", ", "})"],
    ["void fill() {\n", "  @.put(<, >);", "\n", "\n}"],
    ["", "@[<] = >", "\n", ""],
    ["", "@[#] = new Link(<, >);", "\n", ""],
    ["", "@[#][0] = <; @[#][1] = >;", "\n", ""],
    ["int @(int at) {\n", "  if (at == <) return >;", "\n", "\n  return at;\n}"],
    [
        "void @() {\n  ",
        "if (p == <) {\n    say(\"Oh!\");\n    wait(500);\n    p = >;\n  }",
        " else ",
        "\n}",
    ],
    [
        "def @(pos):\n    ",
        "if pos == <:\n        print('to', >)\n        pos = >",
        "\n    el",
        "\n    return pos",
    ],
    ["switch (at) {\n", "case <: puts(\"Whee\"); at = >; break;", "\n", "\n}"],
    ["fn @(at: u8) -» u8 {\n  match at {\n", "    < =» >,", "\n", "\n    _ =» at,\n  }\n}"],
    ["", "INSERT INTO @ VALUES (#, <, >);", "\n", ""],
    ["«@»\n", "  «link from=\"<\" to=\">\"/»", "\n", "\n«/@»"],
    ["@:\n", "  - from: <\n    to: >", "\n", ""],
    ["", "Los @ van de < a >.", "\n", ""],
];
const NAMES: [[&str; 2]; 3] = [["ladders", "snakes"], ["escaleras", "serpientes"], ["lad", "snk"]];

fn spell([open, item, between, close]: [&str; 4], name: &str, jumps: &[(u64, u64)]) -> String {
    let item = |(index, (from, to)): (usize, &(u64, u64))| {
        let item = item.replace('#', &index.to_string());
        item.replace('<', &from.to_string()).replace('>', &to.to_string())
    };
    let items: Vec<String> = jumps.iter().enumerate().map(item).collect();
    let text = format!("{open}{}{close}", items.join(between));
    text.replace('@', name).replace('«', "<").replace('»', ">")
}

/// Ladders and snakes with no square in common, of which one snake starts in the top row.
fn jumps() -> impl Strategy<Value = [Vec<(u64, u64)>; 2]> {
    let squares = Just((2..=90).collect::<Vec<u64>>()).prop_shuffle();
    (squares, 3..9usize, 3..9usize, 91..100u64).prop_map(|(squares, ups, downs, head)| {
        let mut pairs = squares.chunks_exact(2).map(|two| (two[0].min(two[1]), two[0].max(two[1])));
        let ladders = pairs.by_ref().take(ups).collect();
        let mut snakes: Vec<_> = pairs.take(downs).map(|(low, high)| (high, low)).collect();
        snakes[0].0 = head;
        [ladders, snakes]
    })
}

/// A board, and its two lists in one of the shapes.
fn lists() -> impl Strategy<Value = (Board, String)> {
    let (shapes, names) = (prop::sample::select(&SHAPES[..]), prop::sample::select(&NAMES[..]));
    (jumps(), shapes, names).prop_map(|(jumps, shape, names)| {
        let [ladders, snakes] = [0, 1].map(|kind| spell(shape, names[kind], &jumps[kind]));
        (Board::new(100, jumps.concat()).unwrap(), format!("{ladders}\n{snakes}"))
    })
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn a_list_alone_is_read_at_once((board, text) in lists()) {
        prop_assert_eq!(unless_read_as(&text, None, &[&board]), None);
    }

    #[test]
    fn a_list_among_code_is_read_rightly_or_proposed(
        (board, lists) in lists(),
        [above, below] in [unrelated_lines(), unrelated_lines()],
    ) {
        let text = format!("{above}\n{lists}\n{below}");
        let fault = unless_read_as(&text, None, &[&board]).and(unless_proposed(&text, &board));
        prop_assert_eq!(fault, None);
    }

    #[test]
    fn a_list_beside_another_number_is_never_read_at_once(
        (board, lists) in lists(),
        line in prop::sample::select(WITH_A_NUMBER.lines().collect::<Vec<_>>()),
        is_above: bool,
    ) {
        let text = if is_above { format!("{line}\n{lists}") } else { format!("{lists}\n{line}") };
        prop_assert_eq!(unless_proposed(&text, &board), None);
    }
}
