//! Code for HackerRank, Baekjoon and GeeksforGeeks.

use super::{Case, assert_verdicts_with};
use crate::{Folder, LADDERS, finish};

const FEWEST: &str = "
def fewest(jumps, last=100):
    moves, queue = {1: 0}, [1]
    for square in queue:
        for landed in range(square + 1, min(square + 6, last) + 1):
            rest = jumps.get(landed, landed)
            if rest not in moves:
                moves[rest] = moves[square] + 1
                queue.append(rest)
    return moves.get(last, -1)
def numbers(): return list(map(int, input().split()))
def pairs(flat): return dict(zip(flat[::2], flat[1::2]))
";
const BAEKJOON: &str = "print(fewest(dict(numbers() for _ in range(sum(numbers())))))";
const HACKERRANK: &str = "for _ in range(int(input())):
    jumps = {}
    for kind in 'ladders', 'snakes': jumps.update([numbers() for _ in range(int(input()))])
    print(fewest(jumps))";

fn assert_for(format: &str, count: &str, source: &str, extension: &str, cases: &[Case]) {
    assert_verdicts_with(source, extension, cases, &["--format", format, "--count", count]);
}

#[test]
#[ignore = "needs python3"]
fn functions() {
    let die = [("square + 6", "square + 5", "wrong_answer wrong-die", "")];
    for (format, function) in [
        ("hackerrank", "def quickestWayUp(ups, downs): return fewest(dict(ups + downs))"),
        (
            "gfg",
            "class Solution:\n def minThrow(self, N, arr): return fewest(pairs(arr[:2 * N]), 30)",
        ),
        (
            "gfg",
            "class Solution:\n def minThrows(self, n, lad, sn): return fewest(pairs(lad + sn), n * n)",
        ),
    ] {
        assert_for(format, "500", &format!("{FEWEST}{function}"), "py", &die);
    }
}

#[test]
#[ignore = "needs python3"]
fn programs() {
    let cases = [
        ("square + 6", "square + 5", "wrong_answer wrong-die", "\"input\":\"1 1\\n"),
        ("print(", "import sys; sys.stdin = open('input.txt'); print(", "accepted", ""),
        ("print(", "import sys; sys.stdin = open('../in/16928.txt'); print(", "accepted", ""),
        ("print(", "import os; os.mkdir('logs'); print(", "accepted", ""),
        ("print(", "print(-7, file=open('output.txt', 'w')); print(", "accepted", ""),
        ("print(", "import sys; sys.stdout = open('output.txt', 'w'); print(", "accepted", ""),
        (
            "print(",
            "import io, os; input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline; print(",
            "accepted",
            "",
        ),
        ("print(", "print (1 / 0, ", "runtime_error", "ZeroDivisionError"),
        ("print(", "import absent_module; print(", "refused", "`absent_module`"),
        ("print(", "print((", "compile_error", ""),
        (BAEKJOON, HACKERRANK, "refused", "--format hackerrank"),
    ];
    assert_for("baekjoon", "60", &format!("{FEWEST}{BAEKJOON}"), "py", &cases);
    let commas = "for _ in range(int(input())):\n input()\n \
                  print fewest(dict(map(int, two.split(',')) for two in (raw_input() + ' ' + raw_input()).split()))";
    let cases = [
        ("jumps = {}", "jumps = globals().get('jumps', {})", "wrong_answer", "\"input\":\"2\\n"),
        (
            "print(fewest(jumps))",
            "import os; print(fewest(jumps), file=open(os.environ['OUTPUT_PATH'], 'a')); print(0)",
            "accepted",
            "",
        ),
        // It has the function's name, but only the whole program is the judge's.
        (
            "print(fewest(jumps))",
            "def quickestWayUp(jumps): return fewest(jumps)\n    print(quickestWayUp(jumps))",
            "accepted",
            "",
        ),
    ];
    assert_for("hackerrank", "60", &format!("{FEWEST}{HACKERRANK}"), "py", &cases);
    let flags = ["--format", "hackerrank", "--count", "60", "--language", "python2"];
    assert_verdicts_with(&format!("{FEWEST}{commas}"), "py", &[], &flags);
    let one_case = "input(); print(fewest(pairs(numbers()), 30))";
    let driver = format!("for _ in range(int(input('Cases: '))): {one_case}; print('~')");
    let cases =
        [(one_case, &*driver, "accepted", ""), ("print(", "print('Case 1:', ", "accepted", "")];
    assert_for("gfg", "30", &format!("{FEWEST}{one_case}"), "py", &cases);
}

fn report_on(format: &str, program: &str) -> serde_json::Value {
    let line =
        format!("check - --language python --json --count 20 --time-limit 0.5 --format {format}");
    crate::run(&line, program).json()
}

#[test]
#[ignore = "needs python3"]
fn a_program_is_accepted_as_written_only_if_the_judge_would_take_it() {
    for (format, before, is_as_written) in [
        ("hackerrank", "import sys; print('thinking', file=sys.stderr)", true),
        ("hackerrank", "print(7)", false),
        ("baekjoon", "print('Jumps? ', end='')", false),
        ("baekjoon", "import sys; sys.stdin = open('input.txt')", false),
        ("baekjoon", "unused = 'input.txt'\ndef typed() -> tuple(int, int): pass", true),
    ] {
        let program = if format == "baekjoon" { BAEKJOON } else { HACKERRANK };
        let report = report_on(format, &format!("{FEWEST}{before}\n{program}"));
        assert!(
            report["verdict"] == "accepted" && report["as_written"] == is_as_written,
            "{before}: {report}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn a_wrong_program_is_given_the_form_of_input_that_it_reads() {
    let program = format!(
        "{FEWEST}for _ in range(int(input())):\n input()\n \
         print(fewest(dict(map(int, two.split(',')) for two in (input() + ' ' + input()).split())))"
    );
    for fault in ["moves[square] + 2", "lost", "-1"] {
        let report = report_on("hackerrank", &program.replace("moves[square] + 1", fault));
        assert!(report["input"].as_str().unwrap().starts_with("1\n1,1\n"), "{report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_never_marks_the_end_of_a_jump_runs_out_of_time() {
    let source = FEWEST.replace("if rest not in moves:", "if last in moves: return moves[last]\n            if rest not in moves or rest != landed:")
        .replace("moves[rest] = moves[square] + 1", "moves.setdefault(rest, moves[square] + 1)");
    assert_eq!(report_on("baekjoon", &format!("{source}{BAEKJOON}"))["verdict"], "time_limit");
}

#[test]
#[ignore = "needs python3"]
fn without_the_format_a_program_is_not_run_and_the_flag_is_named() {
    for program in [BAEKJOON, HACKERRANK] {
        let folder = Folder::new();
        folder.write("a.py", &format!("{FEWEST}{program}"));
        folder.run("check a.py", "").assert_fails(2, "--format hackerrank, baekjoon or gfg");
    }
}

/// Each language's harness turns the arguments into the types of that judge's template.
#[test]
#[ignore = "needs every language but Kotlin"]
fn functions_and_programs_in_other_languages() {
    let relax = "int m[101]; for (int i = 0; i <= last; i++) m[i] = i == 1 ? 0 : 999;
        for (int pass = 0; pass < 20; pass++) for (int i = 1; i < last; i++)
            for (int j = i + 1; j <= i + 6 && j <= last; j++) {
                int k = to[j] > 0 ? to[j] : j; if (m[i] + 1 < m[k]) m[k] = m[i] + 1; }
        return m[last] < 999 ? m[last] : -1;";
    let c = format!("int fewest(int* to, int last) {{ {relax} }}\n");
    let managed = relax.replace("int m[101]", "int[] m = new int[101]");
    let managed = format!("static int fewest(int[] to, int last) {{ {managed} }}\n");
    let script = format!(
        "function fewest(to, last) {{ {} }}\n",
        relax.replace("m[101]", "m = []").replace("int ", "let ")
    );
    for (format, extension, source) in [
        ("gfg", "c", format!("{c}int minThrow(int N, int arr[]) {{ int to[31] = {{0}};
            while (N--) to[arr[2 * N]] = arr[2 * N + 1]; return fewest(to, 30); }}")),
        ("hackerrank", "cpp", format!("{c}int quickestWayUp(vector<vector<int>> a, vector<vector<int>> b) {{
            int to[101] = {{}}; for (auto& all : {{a, b}}) for (auto& j : all) to[j[0]] = j[1];
            return fewest(to, 100); }}")),
        ("baekjoon", "cpp", format!("#include <bits/stdc++.h>\n{c}int to[101], a, b;
            int main() {{ std::cin >> a >> b; while (std::cin >> a >> b) to[a] = b; std::cout << fewest(to, 100); }}")),
        ("baekjoon", "c", format!("#include <stdio.h>\n{c}int to[101], a, b; void main() {{ scanf(\"%d %d\", &a, &b);
            while (scanf(\"%d %d\", &a, &b) == 2) to[a] = b; printf(\"%d\", fewest(to, 100)); }}")),
        ("baekjoon", "mjs", format!("import {{ createInterface }} from 'readline';\n{script}const to = [];
            for await (const line of createInterface(process.stdin)) to.push(line.split(' ').map(Number));
            console.log(fewest(Object.fromEntries(to.slice(1)), 100));")),
        ("hackerrank", "java", format!("class Result {{ {managed}
            static int quickestWayUp(List<List<Integer>> a, List<List<Integer>> b) {{ int[] to = new int[101];
            a.addAll(b); for (var j : a) to[j.get(0)] = j.get(1); return fewest(to, 100); }} }}")),
        ("baekjoon", "java", format!("public class Main {{ {managed} public static void main(String[] a) {{
            var in = new Scanner(System.in); int[] to = new int[101]; in.nextLine();
            while (in.hasNextInt()) to[in.nextInt()] = in.nextInt(); System.out.println(fewest(to, 100)); }} }}")),
        ("hackerrank", "cs", format!("class Result {{ {managed}
            static int quickestWayUp(List<List<int>> a, List<List<int>> b) {{ var to = new int[101];
            foreach (var j in a.Concat(b)) to[j[0]] = j[1]; return fewest(to, 100); }} }}")),
        ("baekjoon", "cs", format!("class P {{ {managed} static void Main() {{ var to = new int[101];
            Console.ReadLine(); while (Console.ReadLine()?.Split() is [var a, var b]) to[int.Parse(a)] = int.Parse(b);
            Console.Write(fewest(to, 100)); }} }}")),
        ("baekjoon", "js", format!("{script}const text = require('fs').readFileSync('./16928.txt', 'utf8');
            const to = text.trim().split('\\n').slice(1).map((line) => line.split(' ').map(Number));
            console.log(fewest(Object.fromEntries(to), 100));")),
        ("baekjoon", "js", format!("{script}const to = [];
            require('readline').createInterface(process.stdin).on('line', (line) => to.push(line.split(' ').map(Number)))
            .on('close', () => console.log(fewest(Object.fromEntries(to.slice(1)), 100)));")),
    ] {
        assert_for(format, "20", &source, extension, &[]);
    }
}

#[test]
fn any_program_reads_the_judges_input_and_the_failing_one_can_be_pasted() {
    for format in ["hackerrank", "baekjoon", "gfg"] {
        let check = |flags: &[&str], die: &str| {
            let folder = Folder::new();
            let mut command =
                folder.command(&["check", "--json", "--count", "40", "--format", format]);
            command.args(flags).args(["--", LADDERS, "solve", "--format", format, "--die", die]);
            finish(&mut command, "")
        };
        assert_eq!(check(&[], "6").json()["verdict"], "accepted");
        let report = check(&[], "5").json();
        let input = report["input"].as_str().unwrap();
        let solved = crate::run(&format!("solve --format {format}"), input);
        assert_eq!(solved.out.trim(), report["expected"].to_string());
        assert_eq!(check(&["--board", input], "5").json()["kinds"]["given"], 1);
        let refused = check(&["--board", "example"], "6");
        assert!(
            refused.status == 2 && refused.err.contains("the judge allows only"),
            "{refused:?}"
        );
        // A judge with two forms can refuse a board only once it knows the program's.
        assert!(refused.out.is_empty() || refused.json()["verdict"] == "not_run", "{refused:?}");
    }
}
