//! The words that answers use, in English, Spanish, Portuguese, French and German, in that order.
//!
//! Each list is in small letters, without accents, and parted by spaces.

pub struct Words([&'static str; 5]);

pub const ROUTE: Words = Words([
    "path paths route routes solution solutions shortest trail",
    "camino caminos ruta solucion recorrido",
    "caminho caminhos rota solucao percurso trajeto",
    "chemin chemins trajet itineraire",
    "weg pfad losung losungsweg",
]);
/// What else a sentence that denies a route may be about.
pub const REACHING: Words = Words([
    "exit way goal end target destination solve solved solvable reach reached reachable escape possible",
    "salida meta destino llegar resolver alcanzable posible",
    "saida chegar possivel alcancavel",
    "sortie issue arrivee atteindre atteignable resoudre",
    "ausgang ziel erreichbar losbar moglich",
]);
pub const NEGATION: Words = Words([
    "no not cannot can't cant couldn't doesn't doesnt didn't isn't unable failed failure never none nothing without",
    "ningun ninguna sin",
    "nao nenhum nenhuma sem",
    "pas aucun aucune sans",
    "kein keine keinen nicht ohne",
]);
/// In Portuguese, "no" before one of these means "in the".
pub const PLACE: Words = Words(["", "", "labirinto mapa total arquivo final tabuleiro", "", ""]);
pub const IMPOSSIBLE: Words = Words([
    "unreachable unsolvable unsolveable insoluble impossible trapped",
    "imposible inalcanzable irresoluble",
    "impossivel inalcancavel insoluvel",
    "inaccessible introuvable inatteignable",
    "unmoglich unerreichbar unlosbar",
]);
/// A value that stands for no route.
pub const NOTHING: Words = Words([
    "-1 [] () none null nil false no inf infinity undefined",
    "falso",
    "nao",
    "non faux",
    "nein",
]);
pub const YES: Words = Words(["yes true success", "si verdadero", "sim", "oui vrai", "ja"]);
pub const FOUND: Words = Words([
    "found exists exist",
    "encontrado encontrada existe hay",
    "achado achei",
    "trouve trouvee",
    "gefunden existiert",
]);
pub const SOLVED: Words =
    Words(["solved solvable escaped", "resuelto", "resolvido", "resolu", "gelost"]);

pub const LENGTH: Words = Words([
    "distance length steps moves cost",
    "distancia longitud pasos movimientos costo coste",
    "comprimento tamanho passos movimentos custo",
    "longueur etapes deplacements cout",
    "lange distanz entfernung schritte schritten weglange pfadlange kosten",
]);
/// Units such as "steps". They give the route's length only in a line that names the route.
pub const UNIT: Words = Words([
    "step move cell cells squares nodes tiles",
    "celdas casillas",
    "celulas casas",
    "cases",
    "felder zellen",
]);

/// These speak of the search or of the maze itself, and not of the answer.
pub const WORKINGS: Words = Words([
    "visited visiting visit explored exploring expanded frontier queue stack search searched searching checked \
     tried trying attempt backtrack backtracking dead forward current so far yet iterations time ms seconds \
     elapsed memory width height size rows columns max maximum limit manhattan heuristic walls obstacles \
     neighbors neighbours",
    "visitados visitadas visitando explorados exploradas explorando tiempo segundos callejon retrocediendo",
    "tempo beco explorado voltando",
    "visites visitees explores explorees temps secondes impasse",
    "besucht besuchte untersucht erkundet zeit sekunden sackgasse",
]);
/// These make a sentence a guess, a question or an instruction, or show that it is about something else.
pub const OTHER_TOPIC: Words = Words([
    "if whether perhaps maybe might may let let's here shorter longer other more further enter file directory \
     usage argument arguments command module invalid",
    "quizas archivo aqui",
    "talvez arquivo",
    "peut-etre fichier ici",
    "vielleicht datei hier",
]);
pub const PROMPT: Words = Words([
    "enter input please name",
    "ingrese introduce introduzca",
    "digite informe",
    "entrez",
    "eingeben bitte",
]);
pub const END: Words = Words([
    "start end goal exit target entrance source destination",
    "inicio fin meta salida",
    "fim saida entrada",
    "depart arrivee sortie",
    "ziel ausgang",
]);
/// These name a list of moves.
pub const MOVES: Words = Words([
    "move moves directions go step steps actions",
    "movimientos direcciones pasos paso",
    "movimentos direcoes passos passo",
    "deplacements mouvements",
    "zuge schritte schritt richtungen",
]);
/// These may stand between moves, and say nothing.
pub const FILLER: Words = Words([
    "go move walk head then and for to the step steps time times cell cells x",
    "ir ve mover hacia al a la luego paso pasos",
    "va para passo passos",
    "aller vers en au le puis",
    "gehe nach dann schritt schritte",
]);
pub const ANSWER: Words = Words([
    "answer result",
    "respuesta resultado",
    "resposta",
    "reponse resultat",
    "antwort ergebnis",
]);
/// With a number, these head the answer to one maze of a set.
pub const HEADING: Words = Words([
    "maze case test puzzle problem level",
    "laberinto caso",
    "labirinto",
    "labyrinthe",
    "labyrinth",
]);
pub const ROW: Words = Words(["row rows r", "fila", "linha", "ligne", "zeile"]);
pub const COLUMN: Words =
    Words(["col cols column columns c", "columna", "coluna", "colonne", "spalte"]);

/// Up, down, left and right.
pub const DIRECTIONS: [Words; 4] = [
    Words(["up north", "arriba norte", "cima", "haut nord", "oben hoch norden"]),
    Words(["down south", "abajo sur", "baixo sul", "bas sud", "unten runter suden"]),
    Words(["left west", "izquierda oeste", "esquerda", "gauche ouest", "links westen"]),
    Words(["right east", "derecha este", "direita leste", "droite est", "rechts osten"]),
];

impl Words {
    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|list| list.split(' ').any(|known| known == word && !known.is_empty()))
    }

    pub fn has_any(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }
}

/// The words of a line, in the form that the lists have.
pub fn words_of(line: &str) -> Vec<String> {
    let is_in_word = |symbol: char| symbol.is_alphabetic() || "'’".contains(symbol);
    let words = line.split(|symbol| !is_in_word(symbol)).map(|word| word.trim_matches('\''));
    words.filter(|word| !word.is_empty()).map(plain).collect()
}

/// In small letters, and without accents.
pub fn plain(word: &str) -> String {
    const ACCENTED: [(&str, char); 8] = [
        ("áàâãä", 'a'),
        ("éèêë", 'e'),
        ("íîï", 'i'),
        ("óôõö", 'o'),
        ("úùûü", 'u'),
        ("ç", 'c'),
        ("ñ", 'n'),
        ("’", '\''),
    ];
    let without_accent = |letter: char| {
        ACCENTED.iter().find(|(all, _)| all.contains(letter)).map_or(letter, |&(_, bare)| bare)
    };
    word.chars().flat_map(char::to_lowercase).map(without_accent).collect()
}
