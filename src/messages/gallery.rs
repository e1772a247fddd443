//! What each built-in map teaches.

// The keys puzzle.
messages! {
    DETOUR = "Each key opens a new layer, and the search fills the same rooms again."
        => "열쇠마다 새 층이 열리고, 탐색이 같은 방을 다시 채웁니다.";
    WALK_BACK = "The key lies the other way, so the route crosses its own start."
        => "열쇠가 반대쪽에 있어서 경로가 시작 칸을 다시 지납니다.";
    DECOY = "The nearest key opens a door, but the shortest route ignores it."
        => "가장 가까운 열쇠로도 문은 열리지만, 최단 경로는 그 열쇠를 쓰지 않습니다.";
    NO_WAY_OUT = "Each key is locked behind the other's door: the answer is -1."
        => "두 열쇠가 서로의 문 뒤에 갇혀 있어 답은 -1입니다.";
    SIX_KEYS = "Six keys in one room make all 64 key sets."
        => "한 방에 있는 열쇠 6개로 열쇠 집합 64가지가 모두 나옵니다.";
    LABYRINTH = "A long maze, with one wave for every key."
        => "열쇠마다 물결이 하나씩 생기는 긴 미로입니다.";
    DEAD_END = "If visited marks ignore the keys, there is no way back from the key."
        => "방문 배열이 열쇠를 무시하면, 열쇠를 얻고도 돌아 나올 수 없습니다.";
    LURE = "Starting again from a useless key makes the route longer."
        => "쓸모없는 열쇠에서 다시 시작하는 바람에 경로가 길어집니다.";
    TWO_KEYS = "The wrong key gets to the corridor first, and blocks the right one."
        => "엉뚱한 열쇠가 통로에 먼저 들어가 필요한 열쇠를 막습니다.";
    BORROWED_KEY = "One route takes the key, and another walks through the door."
        => "열쇠는 이 경로가 얻고, 문은 저 경로가 지나갑니다.";
    WANDER = "The exit is three moves away, and depth-first search walks all over first."
        => "출구는 세 칸 앞인데, 깊이 우선 탐색은 방을 다 돌고 옵니다.";
    TRAP = "Greedy search goes straight toward the exit, and into a long corridor."
        => "그리디 탐색은 출구 쪽으로만 가다가 긴 통로에 빠집니다.";
    BEELINE = "A* finds as short a route as BFS, and expands a fraction of the states."
        => "A*는 BFS와 같은 최단 경로를 훨씬 적은 상태만 보고 찾습니다.";
}

// The budget puzzle.
messages! {
    TWO_WAYS = "Two ways around a wall: the longer one leaves more budget."
        => "벽을 돌아가는 두 길 중 긴 쪽이 횟수를 더 많이 남깁니다.";
    THREE_FATES = "A cell is reached, out of budget, or cut off by walls."
        => "칸은 도달하거나, 횟수가 모자라거나, 벽에 막혀 있습니다.";
    SWITCHBACKS = "Up and down are free, but every zigzag is paid for on both sides."
        => "위아래는 공짜지만, 지그재그는 왼쪽과 오른쪽 횟수를 모두 씁니다.";
    REFILL = "Each cheaper route arrives later, and fills the room again."
        => "횟수를 아낀 경로일수록 늦게 도착해 방을 다시 채웁니다.";
    CORAL = "A wave spreads between walls, until the budget is spent."
        => "횟수를 다 쓸 때까지 물결이 벽 사이로 퍼집니다.";
    SHORT_CUT = "The short route spends more, and its mark blocks the cheaper one."
        => "횟수를 더 쓴 지름길의 방문 표시가 아껴 온 경로를 막습니다.";
    LATE_SWEEP = "Even with whole columns pushed at once, a costly route gets there first."
        => "세로줄을 한꺼번에 넣어도, 횟수를 더 쓴 경로가 먼저 도착합니다.";
    LEAPFROG = "A costly run jumps over a marked cell, and takes the cells beyond it."
        => "횟수를 더 쓴 경로가 방문한 칸을 뛰어넘어 그 너머를 차지합니다.";
    ZIGZAG = "Every cell is within range, but the way there is not."
        => "모든 칸이 열 범위 안에 있지만, 가는 길에 횟수가 모자랍니다.";
    LOPSIDED = "With unequal budgets, it matters which is which."
        => "두 횟수가 다르면 어느 쪽이 왼쪽인지가 중요합니다.";
}

// The bombs puzzle.
messages! {
    ONE_BOMB = "One bomb: plant, explode, and the cycle of four seconds."
        => "폭탄 하나로 보는 설치, 폭발, 그리고 4초 주기입니다.";
    NOT_AGAIN = "Second 5 is not second 1: the gaps between bombs fill in."
        => "5초는 1초와 다릅니다. 폭탄 사이의 틈이 메워집니다.";
    ALL_CLEAR = "The first blast clears everything, and still the grid comes back."
        => "첫 폭발로 전부 사라져도 격자판은 다시 채워집니다.";
    BILLION = "Second 999,999,997 looks the same as second 5."
        => "999,999,997초의 모습은 5초와 같습니다.";
    SNOWFLAKE = "Two patterns take turns." => "두 무늬가 번갈아 나타납니다.";
    CORNER = "A corner that no survivor reaches keeps its bomb at second 5."
        => "폭발이 닿지 않는 구석에는 5초에도 폭탄이 남습니다.";
    NEIGHBOURS = "Bombs that are due explode together, even side by side."
        => "때가 된 폭탄은 나란히 붙어 있어도 동시에 터집니다.";
    ASHES = "An empty grid is full again one second later."
        => "텅 빈 격자판도 1초 뒤에는 다시 가득 찹니다.";
    DOMINOES = "A bomb in a blast is cleared; it does not explode."
        => "폭발에 휩쓸린 폭탄은 터지지 않고 사라집니다.";
}

// The breach puzzle.
messages! {
    ONE_BREAK = "Every wall is tried, and one of them saves the most."
        => "모든 벽을 시도해 보면, 그중 하나가 길을 가장 많이 줄입니다.";
    FOUR_WALLS = "Two breaks for four walls: one must go on the wall that has no gap."
        => "벽은 넷, 기회는 두 번. 한 번은 틈이 없는 벽에 써야 합니다.";
    TOO_THICK = "The wall is two cells thick, and one break is not enough: -1."
        => "벽이 두 겹이라 한 번 부수는 것으로는 모자랍니다. 답은 -1입니다.";
    SPENT_BREAK = "The short cut spends the break, and blocks the route that saved it."
        => "벽을 미리 부순 지름길이 기회를 아껴 온 경로를 막습니다.";
}

// The spread puzzle.
messages! {
    FOUR_WAVES = "Four sources share one queue, and each cell goes to the nearest."
        => "시작점 넷이 큐 하나를 함께 쓰고, 칸마다 가장 가까운 쪽이 먼저 닿습니다.";
    SEALED_OFF = "Nothing spreads diagonally, so some cells never ripen: -1."
        => "대각선으로는 퍼지지 않아 끝내 익지 않는 칸이 있습니다. 답은 -1입니다.";
    TWO_ROOMS = "Each room has a ripe cell, but only the first is pushed."
        => "방마다 익은 칸이 있는데, 첫 번째 것만 큐에 넣습니다.";
    MEET_HALFWAY = "Two waves should meet half way, but the first floods everything."
        => "두 물결이 가운데서 만나야 하는데, 첫 물결이 전부 차지합니다.";
}

// The terrain puzzle.
messages! {
    HILL = "The search is slow on the hill and fast on flat ground: the cheap way goes around."
        => "언덕에서는 느리고 평지에서는 빨라서, 돌아가는 길이 더 쌉니다.";
    MOUNTAIN_PASS = "A line of hills must be crossed, and the search finds its lowest point."
        => "산맥을 넘어야 할 때, 탐색은 가장 낮은 고개를 찾아냅니다.";
    FEWEST_WALLS = "Floor is free and a wall costs 1: all that is free is taken first."
        => "빈칸은 공짜, 벽은 비용 1. 공짜로 갈 수 있는 곳부터 모두 갑니다.";
    STRAIGHT_OVER = "Of all the routes with the fewest moves, plain BFS takes one over the hill."
        => "일반 BFS는 이동 횟수만 보고 언덕을 넘는 경로를 고릅니다.";
    TURN_BACK = "The cheap way turns left, where right and down alone cannot follow."
        => "싼 길은 왼쪽으로 꺾여서, 오른쪽과 아래로만 가서는 찾을 수 없습니다.";
    MARSH = "Where most ground is cheap, the estimate saves A* nearly half the work."
        => "대부분의 칸이 싸면, 추정치 덕에 A*의 일이 절반 가까이 줄어듭니다.";
}
