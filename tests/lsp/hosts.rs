use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::client::Client;
use crate::common::maze;
use crate::text::position;

fn editing(name: &str, text: &str) -> Client {
    let mut client = Client::new();
    client.uri = format!("file:///nowhere/{name}");
    client.open(text);
    client
}

#[test]
fn an_embedded_maze_has_a_lens_and_no_squiggle_and_other_code_has_neither() {
    let code = "import sys\nprint(sys.argv)\nmoves = [(0, 1), (1, 0)]\n# ***********\n# * A banner *\n# ***********\n";
    let mut client = editing("a.py", code);
    assert_eq!(
        (client.codes().len(), client.ask("textDocument/codeLens", json!({}))),
        (0, json!([]))
    );
    client.open(&format!("{code}m = ['#####', '#S#E#', '#####']\n"));
    assert_eq!(client.codes().len(), 0);
    assert_eq!(client.lens(0)["title"], "grid 3×5 · no route · Open 1 wall");
}

#[test]
fn a_path_is_given_in_each_form() {
    let forms = Client::editing("+-+-+\n|S  |\n+-+ +\n|  G|\n+-+-+\n")
        .ask("maze/pathAsText", json!({ "position": position((0, 0)) }));
    let texts =
        Vec::from_iter(forms.as_array().unwrap().iter().map(|form| form[1].as_str().unwrap()));
    assert_eq!(texts, ["[[0, 0], [0, 1], [1, 1]]", "[[1, 1], [1, 2], [2, 2]]", "RD", "ES"]);
}

fn numbers(field: &Value) -> Vec<usize> {
    let bytes = BASE64_STANDARD.decode(field.as_str().unwrap()).unwrap();
    bytes.chunks(4).map(|number| u32::from_le_bytes(number.try_into().unwrap()) as usize).collect()
}

#[test]
fn each_search_finds_a_legal_route_and_the_exact_ones_a_shortest() {
    for seed in 0..20 {
        let text = maze(&format!("new --dialect grid --size 11x15 --braid --seed {seed}"), "").out;
        let (cells, mut client) = (text.replace('\n', "").into_bytes(), Client::editing(&text));
        let mut visits = Vec::new();
        for name in client.result("maze/kinds", json!({}))["searches"].as_array().unwrap() {
            let search = client.ask("maze/search", json!({ "maze": 0, "search": name }));
            let route = numbers(&search["route"]);
            assert_eq!([cells[route[0]], cells[route[route.len() - 1]]], *b"SE");
            assert!(
                route
                    .windows(2)
                    .all(|pair| [1, 15].contains(&pair[0].abs_diff(pair[1]))
                        && cells[pair[1]] != b'#')
            );
            let is_exact = name != "Depth-first" && name != "Wall follower";
            assert!(
                !is_exact || search["verdict"].as_str().unwrap().ends_with("which is the shortest"),
                "{search}"
            );
            visits.push(numbers(&search["visits"]).len());
        }
        assert!(visits[3] <= visits[2], "A* visits more than Dijkstra");
    }
}

#[test]
fn a_wall_follower_circles_a_goal_that_stands_apart() {
    let mut client =
        Client::editing("#######\n#S....#\n#.....#\n#..E..#\n#.....#\n#.....#\n#######\n");
    let search = client.ask("maze/search", json!({ "maze": 0, "search": "Wall follower" }));
    assert_eq!(search["verdict"], "it goes round in a circle, though there is a route");
}

#[test]
fn a_search_between_thin_walls_has_a_frontier_until_it_ends() {
    let mut client = Client::editing(&maze("new --dialect lattice --size 5x5 --seed 1", "").out);
    let search = client.ask("maze/search", json!({ "maze": 0, "search": "Breadth-first" }));
    let counts = numbers(&search["counts"]);
    assert!(counts[..counts.len() - 2].chunks(2).all(|count| count[1] > 0), "{counts:?}");
}
