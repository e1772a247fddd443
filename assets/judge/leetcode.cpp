// Calls a method of `class Solution` as LeetCode does, and prints what it returns.
#include <bits/stdc++.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif
using namespace std;

// A `main` of the user's own, for their own tests, is passed over.
#define main gridscope_unused_main
GRIDSCOPE_SOURCE
#undef main
#line 1 "LeetCode's call"

// What the program prints is no part of its answer.
int main() {
    FILE* answer = fdopen(dup(1), "w");
    dup2(2, 1);
    std::vector<std::string> rows;
    bool is_in_row = false;
    for (int letter; (letter = getchar()) != EOF;) {
        if (letter == '"') {
            is_in_row = !is_in_row;
            if (is_in_row) rows.emplace_back();
        } else if (is_in_row) {
            rows.back() += letter;
        }
    }
    // It may hold large arrays, so it is not put on the stack.
    auto result = (new Solution())->GRIDSCOPE_METHOD(rows);
    fprintf(answer, "%lld\n", static_cast<long long>(result));
}
