// Goes before a copy of a C++ program, and reports what its search does. The reports are those that
// src/follow/probe/reports.rs reads. It includes no C++ header, whose names a program may have taken.
#include <stdio.h>
#include <stdlib.h>

namespace gridscope {

// Of two overloads that fit, the one with the higher rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <int N> struct Index {};
// With this in sight, get<0>(tuple) finds the standard library's.
template <int> void get();

// An entry as text, such as (3, 4, 0).
class Text {
public:
    static const int LONGEST = 200;
    char letters[LONGEST + 32];
    int length = 0;

    template <class T> void add(const T& value) {
        if (length >= LONGEST || depth > 4) return;
        depth++;
        put(value, Rank<6>());
        depth--;
    }

private:
    int depth = 0;

    void put_letter(char letter) {
        if (length < LONGEST + 30) letters[length++] = letter;
    }
    void separate() {
        if (length > 0 && letters[length - 1] != '{') put_letter(','), put_letter(' ');
    }
    void put_number(unsigned long long number) {
        if (number >= 10) put_number(number / 10);
        put_letter('0' + number % 10);
    }

    // The copy of each struct is given this method.
    template <class T> auto put(const T& value, Rank<6>) -> decltype(value.gridscope_fields(*this)) {
        value.gridscope_fields(*this);
    }
    template <class T> auto put(const T& value, Rank<6>) -> decltype(value->gridscope_fields(*this)) {
        if (depth == 1 && value) value->gridscope_fields(*this);
    }
    template <class T> auto put(const T& text, Rank<5>) -> decltype(void(text.c_str())) {
        separate();
        put_letter('"');
        for (auto letter : text) put_letter(letter < ' ' || letter > '~' || letter == '"' ? '?' : letter);
        put_letter('"');
    }
    template <class T> auto put(const T& bits, Rank<5>) -> decltype(void(bits.to_ullong())) {
        if (bits.size() <= 64) add(bits.to_ullong());
    }
    template <class T, class = typename T::key_type> void put(const T& set, Rank<4>) {
        separate();
        put_letter('{');
        for (const auto& item : set) add(item);
        put_letter('}');
    }
    template <class T> auto put(const T& items, Rank<3>) -> decltype(void(items.begin())) {
        for (const auto& item : items) add(item);
    }
    template <class T, unsigned long N> void put(const T (&items)[N], Rank<3>) {
        for (unsigned long i = 0; i < N && length < LONGEST; i++) add(items[i]);
    }
    template <template <class...> class Tuple, class... Items>
    auto put(const Tuple<Items...>& tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
        put_first(tuple, Index<sizeof...(Items)>());
    }
    template <class T> auto put(const T& value, Rank<1>) -> decltype(void(static_cast<long long>(value))) {
        long long number = static_cast<long long>(value);
        separate();
        if (number < 0) put_letter('-');
        put_number(number < 0 ? 0ULL - number : number);
    }
    template <class T> void put(const T&, Rank<0>) {}

    template <class Tuple> void put_first(const Tuple&, Index<0>) {}
    template <class Tuple, int N> void put_first(const Tuple& tuple, Index<N>) {
        put_first(tuple, Index<N - 1>());
        add(get<N - 1>(tuple));
    }
};

class Reporter {
public:
    // A heap compares entries in the middle of a push or a pop.
    bool is_muted = false;
    // While a method of a queue that the program has written itself runs, the line that has called it.
    int caller = 0;

    void flow(char letter, int line) {
        if (letter == 'T') last_look.length = 0;
        if (!reports_conditions || is_muted) return;
        if (--conditions_left <= 0) {
            reports_conditions = false;
            letter = 'M';
        }
        fprintf(file, "%c%d\n", letter, line);
        wrote();
    }

    template <class... Parts> void entry(char letter, int line, int queue, const Parts&... parts) {
        if (!is_watched(queue)) return;
        Text text;
        int each[] = {(text.add(parts), 0)...};
        // A program may read the front once for each field.
        if (letter == 'K' && is_last_look(text)) return;
        if (letter == 'K') last_look = text;
        if (letter == 'O') last_look.length = 0;
        fprintf(file, "%c%d %d (%.*s)\n", letter, line, queue, text.length, text.letters);
        wrote();
        // Reading the map is no part of the search, so conditions count from the first pop.
        if (letter != 'P') reports_conditions = conditions_left > 0;
        if (--entries_left <= 0) {
            fputs("Z\n", file);
            fflush(file);
            _Exit(0);
        }
    }

    void clear(int line, int queue) {
        if (is_watched(queue)) fprintf(file, "C%d %d\n", line, queue);
    }

private:
    FILE* file = fopen(getenv("GRIDSCOPE_REPORTS"), "wb");
    long long queues = atoll(getenv("GRIDSCOPE_QUEUES"));
    long long entries_left = atoll(getenv("GRIDSCOPE_MOST_ENTRIES"));
    long long conditions_left = atoll(getenv("GRIDSCOPE_MOST_CONDITIONS"));
    long long unbuffered_left = atoll(getenv("GRIDSCOPE_UNBUFFERED"));
    bool reports_conditions = false;
    Text last_look;

    bool is_watched(int queue) const { return queues >> queue & 1 && !is_muted; }
    bool is_last_look(const Text& text) const {
        return text.length == last_look.length &&
               __builtin_memcmp(text.letters, last_look.letters, text.length) == 0;
    }
    void wrote() {
        if (unbuffered_left > 0) unbuffered_left--, fflush(file);
    }
};

inline Reporter& reporter() {
    static Reporter only;
    return only;
}

struct Muted {
    bool was_muted = reporter().is_muted;
    Muted() { reporter().is_muted = true; }
    ~Muted() { reporter().is_muted = was_muted; }
};

// It lives as long as a loop runs, however that ends.
struct Loop {
    bool has_run = false;
    explicit Loop(int line) { reporter().flow('B', line); }
    ~Loop() { reporter().flow('E', 0); }
    bool gridscope_once() { return has_run ? false : has_run = true; }
};

// Stands in for a container during one call. Only the methods that are called are compiled.
template <class Queue> struct Watched {
    using Entry = typename Queue::value_type;
    Queue& queue;
    int line;
    int number;

    void report(char letter, const Entry& entry) { reporter().entry(letter, line, number, entry); }

    void push(const Entry& entry) { report('P', entry), Muted(), queue.push(entry); }
    void push_back(const Entry& entry) { report('P', entry), queue.push_back(entry); }
    void push_front(const Entry& entry) { report('P', entry), queue.push_front(entry); }
    template <class... Parts> void emplace(const Parts&... parts) { push(Entry(parts...)); }
    template <class... Parts> void emplace_back(const Parts&... parts) { push_back(Entry(parts...)); }
    template <class... Parts> void emplace_front(const Parts&... parts) { push_front(Entry(parts...)); }

    decltype(auto) front() { return report('K', queue.front()), queue.front(); }
    decltype(auto) back() { return report('K', queue.back()), queue.back(); }
    decltype(auto) top() { return report('K', queue.top()), queue.top(); }

    void pop() { report('O', next(queue, Rank<1>())), Muted(), queue.pop(); }
    void pop_front() { report('O', queue.front()), queue.pop_front(); }
    void pop_back() { report('O', queue.back()), queue.pop_back(); }
    void clear() { reporter().clear(line, number), queue.clear(); }

    template <class Q> static auto next(Q& heap, Rank<1>) -> decltype(heap.top()) { return heap.top(); }
    template <class Q> static auto next(Q& queue, Rank<0>) -> decltype(queue.front()) { return queue.front(); }
};

// A queue that the program has written itself.
template <class Queue> Queue& watched(int, int, Queue& queue, Rank<0>) { return queue; }
template <class Queue, class = typename Queue::size_type, class = decltype(((Queue*)0)->front())>
Watched<Queue> watched(int line, int number, Queue& queue, Rank<1>) { return {queue, line, number}; }
template <class Queue, class = typename Queue::size_type, class = decltype(((Queue*)0)->top())>
Watched<Queue> watched(int line, int number, Queue& queue, Rank<2>) { return {queue, line, number}; }

// Each of these is made as a default argument, and so lives to the end of the caller's statement.
struct Call {
    ~Call() { reporter().caller = 0; }
};

template <class Entry> struct Store {
    mutable Entry* place = nullptr;
    mutable int line = 0, number = 0;
    ~Store() { reporter().entry('P', line, number, *place); }
};

inline int callers_line(int line) { return reporter().caller ? reporter().caller : line; }

}  // namespace gridscope

// What the copy calls. No macro of a program is likely to have these names.
inline bool gridscope_test(int line, bool holds) {
    gridscope::reporter().flow(holds ? 'Y' : 'N', line);
    return holds;
}
inline bool gridscope_turn(int line) { return gridscope::reporter().flow('T', line), false; }
inline void gridscope_jump(char letter, int line) { gridscope::reporter().flow(letter, line); }

template <class Queue>
decltype(auto) gridscope_queue(int line, int number, Queue&& queue, const gridscope::Call& = {}) {
    gridscope::reporter().caller = line;
    return gridscope::watched(line, number, queue, gridscope::Rank<2>());
}
template <class Entry>
Entry& gridscope_store(int line, int number, Entry& place, const gridscope::Store<Entry>& store = {}) {
    store.place = &place, store.line = gridscope::callers_line(line), store.number = number;
    return place;
}
template <class Entry> Entry&& gridscope_look(int line, int number, Entry&& entry) {
    gridscope::reporter().entry('K', gridscope::callers_line(line), number, entry);
    return static_cast<Entry&&>(entry);
}
template <class... Parts> bool gridscope_take(int line, int number, const Parts&... parts) {
    return gridscope::reporter().entry('O', line, number, parts...), false;
}

#line 1
