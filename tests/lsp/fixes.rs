use crate::client::{Client, titles};
use crate::common::{for_all, mazes};
use crate::text::{everything, position};

#[test]
fn each_fix_makes_the_smallest_change() {
    let cases = [
        ("* ***\n*  *\n*** *\n", "Pad the row by 1 cell", "* ***\n*   *\n*** *\n"),
        ("* ***\n*     *\n*** *\n", "Trim the row by 2 cells", "* ***\n*   *\n*** *\n"),
        ("1, 1, 1\n1, 1\n0, 1, 1\n", "Pad the row by 1 cell", "1, 1, 1\n1, 1, 0\n0, 1, 1\n"),
        ("+--+--+\n|S|G |\n+--+--+\n", "Pad the row", "+--+--+\n|S |G |\n+--+--+\n"),
        ("* ***\n* q *\n*** *\n", "Replace with floor", "* ***\n*   *\n*** *\n"),
        ("* ***\n* q *\n*** *\n", "Replace with a wall", "* ***\n* * *\n*** *\n"),
        (
            "+---+---+\n|qS-| G |\n+---+---+\n",
            "Replace with floor",
            "+---+---+\n| S | G |\n+---+---+\n",
        ),
        ("* ***\n*  q *\n*** *\n", "Remove the character", "* ***\n*   *\n*** *\n"),
        ("* ***\n*\t*\n*** *\n", "Replace with floor", "* ***\n*   *\n*** *\n"),
        ("*******\n*   * *\n***** *\n", "Open an entrance", "***** *\n*   * *\n***** *\n"),
        ("* *****\n* *   *\n*******\n", "Open an exit", "* *****\n* *   *\n* *****\n"),
        ("0 0\n0 0\n", "Open the entrance", "1 0\n0 0\n"),
        ("1 1 0\n0 0 0\n", "Open an exit", "1 1 1\n0 0 0\n"),
        ("#####\n#S..#\n#####\n", "Put 'E' on the furthest cell", "#####\n#S.E#\n#####\n"),
        (
            "+-+-+-+\n|     |\n+ + + +\n|     |\n+ + + +\n|     |\n+-+-+-+\n",
            "Put S at the bottom left and G in the centre",
            "+-+-+-+\n|     |\n+ + + +\n|  G  |\n+ + + +\n|S    |\n+-+-+-+\n",
        ),
        ("* * *\n*   *\n*** *\n", "Close the gap", "*** *\n*   *\n*** *\n"),
        ("* ***\n*    \n*** *\n", "Close the gap", "* ***\n*   *\n*** *\n"),
        ("3\n1 1\n0 1\n", "Change the size to 2", "2\n1 1\n0 1\n"),
        ("2 2\n2 2\n5\n1 2 3\n", "Change the count to 1", "2 2\n2 2\n1\n1 2 3\n"),
        ("#S#\r\n\r\n \r\n#E#\r\n###\r\n", "Remove the blank line", "#S#\r\n#E#\r\n###\r\n"),
        ("* ****\n* *  *\n* ****\n", "Fill the region", "* ****\n* ****\n* ****\n"),
        ("* ****\n* *  *\n* ****\n", "Connect the region", "* ****\n*    *\n* ****\n"),
        ("+---+---+\n| S | G |\n+---+---+\n", "Open 1 wall", "+---+---+\n| S   G |\n+---+---+\n"),
        (
            "#######\n#E.S#E#\n#######\n",
            "Open the fewest walls to this goal",
            "#######\n#E.S.E#\n#######\n",
        ),
    ];
    let mut client = Client::new();
    for (before, title, after) in cases {
        client.open(before);
        let fixes = client.actions(everything(), "quickfix");
        let fix = fixes
            .iter()
            .find(|fix| fix["title"] == title)
            .unwrap_or_else(|| panic!("{:?} for\n{before}", titles(&fixes)));
        client.choose(fix);
        assert_eq!(client.text, after);
    }
}

#[test]
fn no_fix_is_offered_for_a_goal_behind_the_outer_wall() {
    let mut client = Client::new();
    for (text, goal) in
        [("#S###\n#   #\n# E #\nE####\n", (3, 0)), ("#S###\n#   #\n#   ##E\n#E###\n", (2, 6))]
    {
        client.open(text);
        let diagnostics = client.diagnostics();
        let blocked = diagnostics.iter().find(|found| found["code"] == "unreachable-exit").unwrap();
        assert_eq!(blocked["range"]["start"], position(goal));
        let fixes = client.actions(everything(), "quickfix");
        assert!(fixes.iter().all(|fix| fix["diagnostics"][0] != *blocked), "{text}");
    }
}

#[test]
fn a_row_of_spaces_is_a_row_in_a_pacman_layout() {
    let mut client = Client::editing("%P%%%%\n%    %\n      \n%%%%.%\n");
    assert_eq!(client.lens(0)["title"], "grid 4×6 · 6 steps · Insert path");
}

#[test]
fn the_walls_opened_are_as_few_as_an_independent_search_finds() {
    let mut client = Client::new();
    for_all(1500, mazes::drawn(), |case| {
        if case.field.goals.is_empty() || case.field.shortest().is_some() {
            return;
        }
        client.open(&case.text());
        let diagnostics = client.diagnostics();
        let blocked = diagnostics.iter().find(|found| found["code"] == "unreachable-exit").unwrap();
        let fewest = case.field.fewest_walls().unwrap();
        assert_eq!(blocked["relatedInformation"].as_array().unwrap().len(), fewest);

        let fix = client
            .actions(blocked["range"].clone(), "quickfix")
            .into_iter()
            .find(|fix| fix["diagnostics"][0] == *blocked);
        client.choose(&fix.unwrap());
        assert!(
            client
                .diagnostics()
                .iter()
                .all(|found| found["severity"] != 1 && found["code"] != "open-border")
        );
        let changed =
            case.text().chars().zip(client.text.chars()).filter(|(old, new)| old != new).count();
        assert!(changed == fewest || (case.dialect == "lattice" && changed > fewest));
    });
}
