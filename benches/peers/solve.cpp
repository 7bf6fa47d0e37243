// The textbook search behind a reader that trusts its input: grids in a file, an answer a line.

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <queue>
#include <string>
#include <vector>

using namespace std;

#include "../../tests/solutions/right.cpp"

int main(int, char** arguments) {
    ifstream file(arguments[1], ios::binary | ios::ate);
    string text(file.tellg(), '\0');
    file.seekg(0).read(text.data(), text.size());
    vector<vector<int>> board;
    vector<int> row;
    int value = 0;
    char previous = 0;
    for (const char byte : text) {
        if (byte == '-') {
            value = -1;
        } else if (byte >= '0' && byte <= '9') {
            if (value >= 0) value = value * 10 + (byte - '0');
        } else if (previous >= '0' && previous <= '9') {
            row.push_back(value);
            value = 0;
            if (byte == ']') {
                board.push_back(row);
                row.clear();
            }
        } else if (byte == ']') {
            printf("%d\n", Solution().snakesAndLadders(board));
            board.clear();
        }
        previous = byte;
    }
}
