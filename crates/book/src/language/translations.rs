//! The standard wording in each language. All but the English was translated by a language model,
//! and has not been checked by a native speaker.

use super::Wording;

pub const ENGLISH: Wording = Wording {
    mazes: "Mazes",
    hex_mazes: "Honeycomb mazes",
    triangle_mazes: "Triangle mazes",
    round_mazes: "Round mazes",
    coil_puzzles: "Coil puzzles",
    trails: "Number and word mazes",
    mazes_and_coil: "Mazes and Coil puzzles",
    name: "Name",
    answers: "Answers",
    contents: "Contents",
    own_maze: "Draw your own maze",
    arrow_to_arrow: "Go in at one arrow and find your way out at the other. You may not cross a \
        wall.",
    to_star: "Go in at the arrow and find your way to the star. You may not cross a wall.",
    start_to_finish: "Find your way from the start to the finish. You may not cross a wall.",
    bridges: "Paths pass over and under each other.",
    coil_rules: "Start on any white square and draw one line through them all. Go straight on until \
        a dark square, the edge or your own line stops you; only then may you turn. Each \
        puzzle has just one answer.",
    multiples: "Step only on the multiples of {}.",
    count_by: "Count in {}s to find the way.",
    spell: "Spell {} again and again to find the way.",
    no_diagonals: "Move up, down, left or right.",
};

pub const SPANISH: Wording = Wording {
    mazes: "Laberintos",
    hex_mazes: "Laberintos de panal",
    triangle_mazes: "Laberintos de triángulos",
    round_mazes: "Laberintos redondos",
    coil_puzzles: "Pasatiempos Coil",
    trails: "Laberintos de números y palabras",
    mazes_and_coil: "Laberintos y pasatiempos Coil",
    name: "Nombre",
    answers: "Soluciones",
    contents: "Índice",
    own_maze: "Dibuja tu propio laberinto",
    arrow_to_arrow: "Entra por una flecha y sal por la otra. No puedes atravesar las paredes.",
    to_star: "Entra por la flecha y llega hasta la estrella. No puedes atravesar las paredes.",
    start_to_finish: "Encuentra el camino del inicio a la meta. No puedes atravesar las paredes.",
    bridges: "Los caminos se cruzan por encima y por debajo.",
    coil_rules: "Empieza en cualquier casilla blanca y recórrelas todas con una sola línea. Sigue \
        recto hasta que te detenga una casilla oscura, el borde o tu propia línea; solo \
        entonces puedes girar. Hay una única solución.",
    multiples: "Pisa solo los múltiplos de {}.",
    count_by: "Cuenta de {} en {} para encontrar el camino.",
    spell: "Deletrea {} una y otra vez para encontrar el camino.",
    no_diagonals: "Muévete arriba, abajo, a la izquierda o a la derecha.",
};

pub const FRENCH: Wording = Wording {
    mazes: "Labyrinthes",
    hex_mazes: "Labyrinthes en nid d’abeille",
    triangle_mazes: "Labyrinthes en triangles",
    round_mazes: "Labyrinthes ronds",
    coil_puzzles: "Casse-tête Coil",
    trails: "Labyrinthes de nombres et de mots",
    mazes_and_coil: "Labyrinthes et casse-tête Coil",
    name: "Prénom",
    answers: "Solutions",
    contents: "Sommaire",
    own_maze: "Dessine ton labyrinthe",
    arrow_to_arrow: "Entre par une flèche et ressors par l’autre, sans traverser les murs.",
    to_star: "Entre par la flèche et rejoins l’étoile, sans traverser les murs.",
    start_to_finish: "Trouve le chemin du départ à l’arrivée, sans traverser les murs.",
    bridges: "Les chemins passent les uns sous les autres.",
    coil_rules: "Pars de la case blanche de ton choix et traverse-les toutes d’un seul trait. Va \
        tout droit jusqu’à une case sombre, au bord ou à ton propre trait, et tourne \
        seulement à ce moment-là. Il n’y a qu’une solution.",
    multiples: "Passe seulement par les multiples de {}.",
    count_by: "Compte de {} en {} pour trouver le chemin.",
    spell: "Épelle {} plusieurs fois pour trouver le chemin.",
    no_diagonals: "Va en haut, en bas, à gauche ou à droite.",
};

pub const GERMAN: Wording = Wording {
    mazes: "Labyrinthe",
    hex_mazes: "Wabenlabyrinthe",
    triangle_mazes: "Dreieckslabyrinthe",
    round_mazes: "Runde Labyrinthe",
    coil_puzzles: "Coil-Rätsel",
    trails: "Zahlen- und Wortlabyrinthe",
    mazes_and_coil: "Labyrinthe und Coil-Rätsel",
    name: "Name",
    answers: "Lösungen",
    contents: "Inhalt",
    own_maze: "Zeichne dein eigenes Labyrinth",
    arrow_to_arrow: "Geh bei einem Pfeil hinein und beim anderen hinaus. Du darfst durch keine Wand \
        gehen.",
    to_star: "Geh beim Pfeil hinein und finde den Weg zum Stern. Du darfst durch keine Wand gehen.",
    start_to_finish: "Finde den Weg vom Start zum Ziel. Du darfst durch keine Wand gehen.",
    bridges: "Die Wege führen über- und untereinander hindurch.",
    coil_rules: "Beginne auf einem weißen Feld und zieh eine Linie durch alle weißen Felder. Geh \
        geradeaus, bis ein dunkles Feld, der Rand oder deine Linie dich stoppt; erst dann \
        darfst du abbiegen. Es gibt genau eine Lösung.",
    multiples: "Betritt nur die Vielfachen von {}.",
    count_by: "Zähle in {}er-Schritten, um den Weg zu finden.",
    spell: "Buchstabiere immer wieder {}, um den Weg zu finden.",
    no_diagonals: "Geh nach oben, unten, links oder rechts.",
};

pub const ITALIAN: Wording = Wording {
    mazes: "Labirinti",
    hex_mazes: "Labirinti a nido d’ape",
    triangle_mazes: "Labirinti a triangoli",
    round_mazes: "Labirinti rotondi",
    coil_puzzles: "Rompicapi Coil",
    trails: "Labirinti di numeri e parole",
    mazes_and_coil: "Labirinti e rompicapi Coil",
    name: "Nome",
    answers: "Soluzioni",
    contents: "Indice",
    own_maze: "Disegna il tuo labirinto",
    arrow_to_arrow: "Entra da una freccia ed esci dall’altra. Non puoi attraversare i muri.",
    to_star: "Entra dalla freccia e raggiungi la stella. Non puoi attraversare i muri.",
    start_to_finish: "Trova la strada dalla partenza all’arrivo. Non puoi attraversare i muri.",
    bridges: "I sentieri passano uno sopra l’altro.",
    coil_rules: "Parti da una casella bianca e attraversale tutte con una sola linea. Vai dritto \
        finché una casella scura, il bordo o la tua linea non ti ferma; solo allora puoi \
        girare. C’è una sola soluzione.",
    multiples: "Passa solo sui multipli di {}.",
    count_by: "Conta di {} in {} per trovare la strada.",
    spell: "Componi più volte la parola {} per trovare la strada.",
    no_diagonals: "Muoviti in su, in giù, a sinistra o a destra.",
};

pub const PORTUGUESE: Wording = Wording {
    mazes: "Labirintos",
    hex_mazes: "Labirintos em colmeia",
    triangle_mazes: "Labirintos de triângulos",
    round_mazes: "Labirintos redondos",
    coil_puzzles: "Desafios Coil",
    trails: "Labirintos de números e palavras",
    mazes_and_coil: "Labirintos e desafios Coil",
    name: "Nome",
    answers: "Soluções",
    contents: "Índice",
    own_maze: "Desenhe o seu labirinto",
    arrow_to_arrow: "Entre por uma seta e saia pela outra. Não pode atravessar as paredes.",
    to_star: "Entre pela seta e chegue à estrela. Não pode atravessar as paredes.",
    start_to_finish: "Encontre o caminho do início ao fim. Não pode atravessar as paredes.",
    bridges: "Os caminhos passam por cima e por baixo uns dos outros.",
    coil_rules: "Comece em qualquer casa branca e passe por todas com uma só linha. Siga em frente \
        até encontrar uma casa escura, a borda ou a sua linha; só então pode virar. Há \
        apenas uma solução.",
    multiples: "Passe apenas pelos múltiplos de {}.",
    count_by: "Conte de {} em {} para encontrar o caminho.",
    spell: "Soletre {} várias vezes para encontrar o caminho.",
    no_diagonals: "Ande para cima, para baixo, para a esquerda ou para a direita.",
};

pub const DUTCH: Wording = Wording {
    mazes: "Doolhoven",
    hex_mazes: "Honingraatdoolhoven",
    triangle_mazes: "Driehoeksdoolhoven",
    round_mazes: "Ronde doolhoven",
    coil_puzzles: "Coil-puzzels",
    trails: "Getal- en woorddoolhoven",
    mazes_and_coil: "Doolhoven en Coil-puzzels",
    name: "Naam",
    answers: "Oplossingen",
    contents: "Inhoud",
    own_maze: "Teken je eigen doolhof",
    arrow_to_arrow: "Ga bij de ene pijl naar binnen en bij de andere naar buiten. Je mag niet door \
        een muur.",
    to_star: "Ga bij de pijl naar binnen en zoek de weg naar de ster. Je mag niet door een muur.",
    start_to_finish: "Zoek de weg van het begin naar het einde. Je mag niet door een muur.",
    bridges: "De paden gaan over en onder elkaar door.",
    coil_rules: "Begin op een wit vakje en trek één lijn door alle witte vakjes. Ga rechtdoor tot \
        een donker vakje, de rand of je eigen lijn je tegenhoudt; pas dan mag je afslaan. \
        Er is maar één oplossing.",
    multiples: "Stap alleen op de veelvouden van {}.",
    count_by: "Tel met sprongen van {} om de weg te vinden.",
    spell: "Spel steeds opnieuw {} om de weg te vinden.",
    no_diagonals: "Ga omhoog, omlaag, naar links of naar rechts.",
};

pub const POLISH: Wording = Wording {
    mazes: "Labirynty",
    hex_mazes: "Labirynty z sześciokątów",
    triangle_mazes: "Labirynty z trójkątów",
    round_mazes: "Okrągłe labirynty",
    coil_puzzles: "Łamigłówki Coil",
    trails: "Labirynty liczbowe i słowne",
    mazes_and_coil: "Labirynty i łamigłówki Coil",
    name: "Imię",
    answers: "Rozwiązania",
    contents: "Spis treści",
    own_maze: "Narysuj własny labirynt",
    arrow_to_arrow: "Wejdź przy jednej strzałce i wyjdź przy drugiej. Nie wolno przechodzić przez \
        ściany.",
    to_star: "Wejdź przy strzałce i dotrzyj do gwiazdki. Nie wolno przechodzić przez ściany.",
    start_to_finish: "Znajdź drogę od startu do mety. Nie wolno przechodzić przez ściany.",
    bridges: "Ścieżki biegną nad sobą i pod sobą.",
    coil_rules: "Zacznij na dowolnym białym polu i przejdź jedną linią przez wszystkie. Idź prosto, \
        aż zatrzyma cię ciemne pole, brzeg lub własna linia; dopiero wtedy możesz skręcić. \
        Jest tylko jedno rozwiązanie.",
    multiples: "Stawaj tylko na wielokrotnościach liczby {}.",
    count_by: "Licz co {}, aby znaleźć drogę.",
    spell: "Literuj raz za razem słowo {}, aby znaleźć drogę.",
    no_diagonals: "Poruszaj się w górę, w dół, w lewo lub w prawo.",
};

pub const RUSSIAN: Wording = Wording {
    mazes: "Лабиринты",
    hex_mazes: "Лабиринты-соты",
    triangle_mazes: "Лабиринты из треугольников",
    round_mazes: "Круглые лабиринты",
    coil_puzzles: "Головоломки Coil",
    trails: "Лабиринты с числами и словами",
    mazes_and_coil: "Лабиринты и головоломки Coil",
    name: "Имя",
    answers: "Ответы",
    contents: "Содержание",
    own_maze: "Нарисуй свой лабиринт",
    arrow_to_arrow: "Войди у одной стрелки и выйди у другой. Проходить сквозь стены нельзя.",
    to_star: "Войди у стрелки и доберись до звезды. Проходить сквозь стены нельзя.",
    start_to_finish: "Найди путь от старта до финиша. Проходить сквозь стены нельзя.",
    bridges: "Дорожки проходят друг над другом.",
    coil_rules: "Начни с любой белой клетки и пройди их все одной линией. Иди прямо, пока не \
        упрёшься в тёмную клетку, край или свою линию; только тогда можно повернуть. \
        Решение только одно.",
    multiples: "Наступай только на числа, кратные {}.",
    count_by: "Считай с шагом {}, чтобы найти путь.",
    spell: "Снова и снова составляй слово {}, чтобы найти путь.",
    no_diagonals: "Ходи вверх, вниз, влево или вправо.",
};

pub const ARABIC: Wording = Wording {
    mazes: "متاهات",
    hex_mazes: "متاهات خلية النحل",
    triangle_mazes: "متاهات المثلثات",
    round_mazes: "متاهات دائرية",
    coil_puzzles: "ألغاز كويل",
    trails: "متاهات الأعداد والكلمات",
    mazes_and_coil: "متاهات وألغاز كويل",
    name: "الاسم",
    answers: "الحلول",
    contents: "المحتويات",
    own_maze: "ارسم متاهتك",
    arrow_to_arrow: "ادخل من أحد السهمين واخرج من الآخر. لا يجوز عبور الجدران.",
    to_star: "ادخل من السهم وابحث عن الطريق إلى النجمة. لا يجوز عبور الجدران.",
    start_to_finish: "ابحث عن الطريق من البداية إلى النهاية. لا يجوز عبور الجدران.",
    bridges: "تمر الممرات بعضها فوق بعض.",
    coil_rules: "ابدأ من أي مربع أبيض وارسم خطًا واحدًا يمر بكل المربعات البيضاء. سر مستقيمًا حتى \
        يوقفك مربع داكن أو الحافة أو خطك، وعندها فقط يمكنك الانعطاف. لكل لغز حل واحد فقط.",
    multiples: "مرّ على مضاعفات العدد {} فقط.",
    count_by: "عُدّ بزيادة {} في كل خطوة لتجد الطريق.",
    spell: "تهجَّ كلمة {} مرة بعد مرة لتجد الطريق.",
    no_diagonals: "تحرك إلى الأعلى أو الأسفل أو اليمين أو اليسار.",
};

pub const CHINESE: Wording = Wording {
    mazes: "迷宫",
    hex_mazes: "蜂窝迷宫",
    triangle_mazes: "三角迷宫",
    round_mazes: "圆形迷宫",
    coil_puzzles: "Coil 谜题",
    trails: "数字和单词迷宫",
    mazes_and_coil: "迷宫和 Coil 谜题",
    name: "姓名",
    answers: "答案",
    contents: "目录",
    own_maze: "画一个自己的迷宫",
    arrow_to_arrow: "从一个箭头进入，从另一个箭头走出。不能穿墙。",
    to_star: "从箭头进入，找到通往星星的路。不能穿墙。",
    start_to_finish: "找到从起点到终点的路。不能穿墙。",
    bridges: "道路会上下交叉。",
    coil_rules: "从任意白格出发，一笔走过所有白格。一直向前，直到碰到深色格、边界或自己画的线才能转弯。每题只有一个答案。",
    multiples: "只能走 {} 的倍数。",
    count_by: "每次加 {}，找到出路。",
    spell: "反复拼出 {}，找到出路。",
    no_diagonals: "只能向上、下、左、右走。",
};

pub const JAPANESE: Wording = Wording {
    mazes: "めいろ",
    hex_mazes: "はちのすめいろ",
    triangle_mazes: "さんかくめいろ",
    round_mazes: "まるいめいろ",
    coil_puzzles: "コイルパズル",
    trails: "かずとことばのめいろ",
    mazes_and_coil: "めいろとコイルパズル",
    name: "なまえ",
    answers: "こたえ",
    contents: "もくじ",
    own_maze: "じぶんのめいろをかこう",
    arrow_to_arrow: "やじるしから入って、もうひとつのやじるしから出よう。かべは通れません。",
    to_star: "やじるしから入って、星まで行こう。かべは通れません。",
    start_to_finish: "スタートからゴールまで行こう。かべは通れません。",
    bridges: "道は上と下で交差します。",
    coil_rules: "好きな白いマスから始めて、すべての白いマスを一本の線で通ろう。黒いマス、はし、自分の線にぶつかるまでまっすぐ進み、そこではじめて曲がれます。答えは一つだけです。",
    multiples: "{}の倍数だけを通ろう。",
    count_by: "{}ずつ数えて進もう。",
    spell: "{}をくり返しつづって進もう。",
    no_diagonals: "上下左右に進めます。",
};
