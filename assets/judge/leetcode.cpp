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
    // The input is a list of strings, or a list of lists of numbers and perhaps one more number.
    std::vector<std::string> rows;
    std::vector<std::vector<int>> grid;
    int k = 0, depth = 0, number = 0;
    bool is_in_row = false, is_in_number = false;
    for (int letter; (letter = getchar()) != EOF;) {
        if (letter == '"') {
            is_in_row = !is_in_row;
            if (is_in_row) rows.emplace_back();
        } else if (is_in_row) {
            rows.back() += letter;
        } else if (letter >= '0' && letter <= '9') {
            number = (is_in_number ? 10 * number : 0) + (letter - '0');
            is_in_number = true;
            if (depth == 0) k = number;
        } else {
            if (is_in_number && depth == 2) grid.back().push_back(number);
            is_in_number = false;
            if (letter == '[' && ++depth == 2) grid.emplace_back();
            if (letter == ']') depth--;
        }
    }
    // It may hold large arrays, so it is not put on the stack.
    auto result = (new Solution())->GRIDSCOPE_CALL;
    fprintf(answer, "%lld\n", static_cast<long long>(result));
}
