use super::{assert_each, read_with, unless_read_as, unless_refused};
use crate::Board;
use crate::text::Format;

fn board() -> Board {
    Board::from_grid(&[[-1, 4, -1], [-1, -1, -1], [-1, 8, -1]]).unwrap()
}

#[test]
fn pastes_in_brackets() {
    // A, B and C stand for the cells of the three rows.
    let pastes = [
        "[[A],[B],[C]]",
        "Example 2:\nInput: board = [[A],[B],[C]]\nOutput: 2\nExplanation: from (2, 0), (2, 1) go to board[0][1].",
        "Example #2: board = [[A],[B],[C]]",
        "Runtime Error\n12 / 217 testcases passed\nLast Executed Input\nboard =\n[[A],[B],[C]]\nOutput\n1\nExpected\n-1",
        "> **Input:** `board = \\[\\[A\\],\\[B\\],\\[C\\]\\]`",
        "# Case 7\n```js\nconst b1 = [\n  [A], // 7 -> 4\n  [B], /* [1, 2] */\n  [C],\n];\n```",
        "// old = [[-1,-1],[-1,3]]\nboard = [[A],[B],[C]]  # 3 by 3",
        "int b[3][3] = {{A},{B},{C}};",
        "std::array<std::array<int, 3>, 3> b{{{{A}}, {{B}}, {{C}}}};",
        "vector<vector<int>> b = {vector<int>({A}), vector<int>({B}), vector<int>({C})};",
        "int main() { vector<int> d(10, -1); q.push({1, 0}); int b[][3] = {{A},{B},{C}}; return f(b, 3); }",
        "assertEquals(-1, s.solve(new int[][] { new int[] {A}, new int[3] {B}, new int[] {C} }));",
        "var b = new int[3, 3] {{A},{B},{C}};",
        "List.of(List.of(A), List.of(B), List.of(C))",
        "val b = arrayOf(\n  intArrayOf(A),\n  intArrayOf(B),\n  intArrayOf(C)\n)",
        "b := [3][3]int{{A},{B},{C}}",
        "b := [][]int{[]int{A}, [3]int{B}, []int{C}}",
        "let b: [[i32; 3]; 3] = [[A],[B],[C]];",
        "#[test]\nfn t() { assert_eq!(f(vec![vec![A], vec![B], vec![C]]), 2); }",
        "def test(b: List[List[int]]):\n    assert f([[A],[B],[C]]) == 2\n    for i in range(5, -1, -1): pass",
        "np.array([[A],[B],[C]], dtype=np.int32)",
        "((A), (B), (C))",
        "[(A), (B), (C)]",
        "rbind(c(A), c(B), c(C))",
        "$b = array(array(A), array(B), array(C));",
        "local b = { -- 3 rows\n {A}, -- 7 8 9\n {B},\n {C} }",
        "B = [A; B; C]; % 3 rows",
        "[A]\n[B]\n[C]\n",
        "[A],\n[B],\n[C]",
        "board:\n  - [A]\n  - [B]\n  - [C]\nexpected: 2",
        r#"{"name": "case 3", "board": [[A],[B],[C]], "route": [[1, 8], [8, 9]], "expected": 2}"#,
        r#"{"board": "[[A],\n[B],\n[C]]"}"#,
        "snakes_and_ladders = [[A],[B],[C]]",
        "n = 3\nboard = [[A],[B],[C]]",
        "squared = 4\npath = [[A],[B],[C]]",
        "Row 0: [A]\nRow 1: [B]\nRow 2: [C]",
        "def f(b):\n  d = {1: 0}\n  seen = [[0] * n for _ in range(n)]\n  dirs = [(0, 1), (0, -1)]\nboard = [[A],[B],[C]]",
        "int main() {\n  int vis[21][21] = {{0}};\n  int b[3][3] = {{A},{B},{C}};\n}",
        "Input\nboard =\n[[A],[B],[C]]\nStdout\n(1, 0)\n[-1, 3]\n1 0\n3 1\nOutput\n2",
        "Pick a square in the range [curr + 1, min(curr + 6, n2)].\nSay board[r][c] != -1. Suppose the board is [[-1,4],[-1,3]], and you roll 1.\nInput: board = [[A],[B],[C]]\nOutput: 2\n2 <= n <= 20\nboard[i][j] is either -1 or in the range [1, n2].",
    ];
    for separator in [",", ", "] {
        assert_each(&pastes, |paste| {
            let rows = [("A", "-1,4,-1"), ("B", "-1,-1,-1"), ("C", "-1,8,-1")];
            let text = rows.iter().fold(paste.to_owned(), |text, (name, cells)| {
                let (cells, ends) = (cells.replace(',', separator), ["]", "}", ")", ";", "\\"]);
                ends.iter().fold(text, |text, end| {
                    text.replace(&format!("{name}{end}"), &format!("{cells}{end}"))
                })
            });
            unless_read_as(&(text + &" ".repeat(80)), None, &[&board()])
        });
    }
}

#[test]
fn other_spellings() {
    let pastes = [
        "[[-1  4 -1]\n [-1 -1 -1]\n [-1  8 -1]]",
        "[[-1.  4. -1.]\n [-1.0 -1 -1]\n [-1e0 8.0e+00 -1]]",
        "[-1 4 -1\n -1 -1 -1\n -1 8 -1]",
        "[|[|-1; 4; -1|]; [|-1; -1; -1|]; [|-1; 8; -1|]|]",
        "[[(-1), 4, (-1)], [-1, -1, -1], [-1, 8, -1]]",
        "'((-1 4 -1) (-1 -1 -1) (-1 8 -1))",
        "[[-1i32, 4L, -1], [-1, -1, -1], [-1, +8, -1,],]",
        r#"[["-1","4","-1"],["-1","-1","-1"],["-1","8","-1"]]"#,
        "[[–1，4，−1]，[−1,\u{a0}−1,−1],[−1,8,−1]]",
        "[[0,4,0],[0,0,0],[0,8,0]]",
        "-1,4,-1\r-1,-1,-1\r-1,8,-1",
        "-1,4,-1,\n-1,-1,-1,\n-1,8,-1\n",
        "-1 4 -1\n\n-1 -1 -1\n\n-1 8 -1\n",
        "\t-1  4 -1\n\t-1 -1 -1\n\t-1  8 -1\n",
        "-1,\t4,\t-1\n-1,\t-1,\t-1\n-1,\t8,\t-1",
        "3\n-1 4 -1\n-1 -1 -1\n-1 8 -1\n2\n",
        "3 3\n-1 4 -1\n-1 -1 -1\n-1 8 -1",
        "n = 3\nRow 0: -1 4 -1\nRow 1: -1 -1 -1\nRow 2: -1 8 -1",
        "Board 12 (copy),,\n,,\n-1,4,-1\n-1,-1,-1\n-1,8,-1\n,,\n,,",
        ",,,\n,-1,4,-1\n,-1,-1,-1\n,-1,8,-1",
        "3;;\n-1;4;-1\n-1;-1;-1\n-1;8;-1",
        "sep=;\n\"-1\";\"4\";\"-1\"\n\"-1\";\"-1\";\"-1\"\n\"-1\";\"8\";\"-1\"",
        "0,1,2\n-1,4,-1\n-1,-1,-1\n-1,8,-1",
        ",1,2,3\n1,-1,4,-1\n2,-1,-1,-1\n3,-1,8,-1",
        ",A,B,C\n1,-1,4,-1\n2,-1,-1,-1\n3,-1,8,-1",
        "   0  1  2\n0 -1  4 -1\n1 -1 -1 -1\n2 -1  8 -1",
        "| a | b | c |\n|---|:-:|---|\n| -1 | **4** | -1 |\n| -1 | -1 | -1 |\n| -1 | 8 | -1 |",
        "|   |   |   |\n|---|---|---|\n|   | 4 |   |\n|   |   |   |\n|   | 8 |   |",
        "+--+--+--+\n|-1| 4|-1|\n+--+--+--+\n|-1|-1|-1|\n+--+--+--+\n|-1| 8|-1|\n+--+--+--+",
        ",4,\n,,\n,8,\n",
        "\t4\t\n\t\t\n\t8\t\n",
        "My board,,\n,,\n,4,\n,,\n,8,\n",
        "3,,\n,4,\n,,\n,8,\n",
        "0 4 0\n0 0 0\n0 8 0",
    ];
    assert_each(&pastes, |text| unless_read_as(text, None, &[&board()]));
}

#[test]
fn several_boards() {
    let small = Board::from_grid(&[[-1, -1], [-1, 3]]).unwrap();
    let one = Board::from_grid(&[[-1]]).unwrap();
    let pastes = [
        "X\nY\n[[-1]]",
        "XY[[-1]]",
        "X,Y,[[-1]]",
        "X\n2\nY\n1\n[[-1]]\n0",
        "[{\"board\":X,\"expected\":2},{\"board\":Y},{\"board\":[[-1]]}]",
        "{\"board\":X}\n{\"board\":Y}\n{\"board\":[[-1]]}\n",
        "cases = [(X, 2), (Y, 1), ([[-1]], 0)]",
        "[X, Y, [[-1]]]",
        "3\n3\n-1 4 -1\n-1 -1 -1\n-1 8 -1\n2\n-1 -1\n-1 3\n1\n-1\n",
        "-1,4,-1\n-1,-1,-1\n-1,8,-1\n\n-1,-1\n-1,3\nvec![vec![-1]]",
        "-1,4,-1\n-1,-1,-1\n-1,8,-1\n,,\n-1,-1,\n-1,3,\n{{-1}}",
    ];
    assert_each(&pastes, |paste| {
        let text =
            paste.replace('X', "[[-1,4,-1],[-1,-1,-1],[-1,8,-1]]").replace('Y', "[[-1,-1],[-1,3]]");
        unless_read_as(&text, None, &[&board(), &small, &one])
    });
}

#[test]
fn a_valid_square_grid_is_a_grid() {
    let dense = Board::from_grid(&[[1, 3], [2, 4]]).unwrap();
    assert_each(&["[[1,3],[2,4]]", "1 3\n2 4", "board = [(1,3),(2,4)]"], |text| {
        unless_read_as(text, None, &[&dense])
    });
    assert_each(&["-1", "[[-1]]", "[[1]]", "1\n-1"], |text| {
        unless_read_as(text, None, &[&Board::new(1, []).unwrap()])
    });
}

#[test]
fn any_shape_when_the_form_is_named() {
    let board = Board::new(6, [(2, 5)]).unwrap().with_columns(3).unwrap();
    let pastes = ["[[-1,-1,-1],[-1,5,-1]]", "-1 -1 -1\n-1 5 -1", ",,\n,5,"];
    assert_each(&pastes, |text| unless_read_as(text, Some(Format::Grid), &[&board]));
}

#[test]
fn faults_name_their_place() {
    let faults = [
        (
            "[[-1,-1,-1],\n [-1,-1],\n [-1,-1,-1]]",
            "row 2 has 2 cells, but row 1 has 3\n --> in:2:2",
        ),
        ("[[-1],[-1,-1]]", "row 2 has 2 cells"),
        ("[[-1,-1],[-1]]", "row 2 has 1 cell,"),
        ("[[-1,-1,-1],[-1,-1,-1]]", "`format = grid`"),
        ("[[-1,-1],[-1,-1],[-1,-1]]", "not square"),
        ("[-1,-1,-1,3]", "not square"),
        ("-1,-1\n-1,3\n-1,-1\n-1,3", "empty line between"),
        ("-1,-1,\n-1,3,\n-1,-1,", "not square"),
        ("[[-1,-1],\r\n[-1,5]]", "5 is not a square of this 2x2 board\n --> in:2:5"),
        ("é = [[-1,−2],[-1,-1]]", "−2 is not a square of this 2x2 board\n --> in:1:10"),
        ("[[-1,2.5],[-1,-1]]", "2.5 is not a square"),
        ("[[-1,4294967298],[-1,-1]]", "4294967298 is not a square"),
        ("[[-1,1e400],[-1,-1]]", "1e400 is not a square"),
        ("[[-1,0],[-1,-1]]", "0 is not a square"),
        ("[[-1,x],[-1,-1]]", "`x` is not a cell"),
        ("[[-1,-1],[null,-1]]", "`null` is not a cell"),
        ("[[-1,,3],[-1,-1,-1],[-1,-1,-1]]", "`,` is not a cell"),
        ("[[-1,-1],[-1,1+2]]", "`+` is not a cell"),
        ("-1,-1,-1\n-1,#REF!,-1\n-1,-1,-1", "in:2"),
        ("-1,-1,-1\n-1,-1,-1\n-1,-1,#N/A", "`#` is not a cell"),
        ("-1;-1\n-1;2,5", "mixes its separators"),
        ("3\n-1 -1\n-1 3", "gives the size 3"),
        ("[[-1,-1],[-1,3]", "cut off"),
        ("[[-1,-1],[-1,3", "cut off"),
        ("[[-1,-1],", "cut off"),
        ("-1,-1],[-1,-1,-1],[-1,-1,-1]]", "in:1"),
        ("[[-1,-1,[-1,3]]", "opens inside a row"),
        ("[[-1,-1],[-1,-1],-1,3]]", "closes nothing"),
        ("[[-1,-1},[-1,3]]", "does not close"),
        ("b = [[-1] * 6 for _ in range(6)]", "computed"),
        ("vec![vec![-1; 2], vec![-1; 2]]", "computed"),
        ("[[]]", "empty"),
        ("board = [[0] * 6 for _ in range(6)]", "computed"),
        ("board = [[-1,-1],[-1,-1]]\nboard[1][1] = 3", "computed"),
        ("b = [[None,None,None],[None,None,None],[None,8,9]]", "`None` is not a cell"),
        ("[[,,],[,,],[,8,9]]", "not a cell"),
        ("(1),(1),(1)\n(1),9,2\n(1),(1),(1)", "is not part of a jump"),
        ("1 2 3\n6 5 4\n7 8 9", "no board"),
        ("[[6,7,8],[5,4,3],[0,1,2]]", "no board"),
        ("/* [[-1]]", "never closed"),
        ("", "no board"),
        ("nothing to see", "no board"),
        ("\u{7f}ELF\u{2}\u{1}", "binary"),
    ];
    assert_each(&faults, |(text, fragment)| unless_refused(text, None, fragment));
    assert_eq!(unless_refused(&"[".repeat(33), None, "limit of 32"), None);
    assert_eq!(
        unless_refused(&format!("[[{}-1]", "-1,".repeat(10_000)), None, "limit of 100000000"),
        None
    );
}

#[test]
fn a_bad_board_in_a_batch_is_never_passed_over() {
    let bad = [
        "[[-1,-1],[-1]]",
        "[[5,6],[7,8]]",
        "[[]]",
        "[]",
        "[[x,y],[z,w]]",
        "[[7]]",
        "[[1,2,3]]",
        "[[-1,-1],[-1,",
        "1,2,3",
    ];
    assert_each(&bad, |bad| {
        let (setups, error) =
            read_with(format!("[[-1,-1],[-1,3]]\n{bad}\n[[-1,-1],[-1,3]]").as_bytes(), None);
        (setups.len() != 1 || error.is_none())
            .then(|| format!("{bad}: {} boards, {error:?}", setups.len()))
    });
}

#[test]
fn encodings() {
    let text = "\u{feff}Échelle\r\n−1\t4\t-1\r\n-1\t-1\t-1\r\n-1\t8\t-1\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let latin = b"\xc9chelle 2\n-1 4 -1\n-1 -1 -1\n-1 8 -1".to_vec();
    for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin]
    {
        let (setups, error) = read_with(&bytes, None);
        assert_eq!((&setups[0].board, setups.len(), error), (&board(), 1, None));
    }
}

#[test]
fn a_fault_that_an_old_encoding_causes_names_it() {
    let texts: [&[u8]; 4] = [
        b"Ladders: 3\x9691\nSnakes: 17\x964\n",
        b"[[-1, \x961],[-1,3]]",
        b"version = 1\nname = \"\xc9chelles\"\nsquares = 30\n[rules]",
        b"{\"name\": \"\xc9chelles\", \"squares\": 30}",
    ];
    for text in texts {
        let (setups, error) = read_with(text, None);
        assert!(
            setups.is_empty() && error.as_ref().unwrap().contains("save it as UTF-8"),
            "{error:?}"
        );
    }
}
