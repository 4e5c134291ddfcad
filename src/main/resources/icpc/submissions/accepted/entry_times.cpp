// The snake is the last cells that its head has entered, so it is enough to note when each cell was entered.
#include <iostream>
#include <map>
#include <set>
#include <utility>

using Cell = std::pair<int, int>;

int main() {
    int size, count;
    std::cin >> size >> count;
    std::set<Cell> apples;
    for (int i = 0; i < count; i++) {
        int row, col;
        std::cin >> row >> col;
        apples.insert({row, col});
    }
    std::cin >> count;
    std::map<int, char> turns;
    for (int i = 0; i < count; i++) {
        int second;
        std::cin >> second;
        std::cin >> turns[second];
    }

    std::map<Cell, int> enteredAt;
    int row = 1, col = 1, rowStep = 0, colStep = 1, length = 1, time = 0;
    while (true) {
        enteredAt[{row, col}] = time++;
        row += rowStep;
        col += colStep;
        auto visit = enteredAt.find({row, col});
        bool bites = visit != enteredAt.end() && time - visit->second <= length;
        if (bites || row < 1 || row > size || col < 1 || col > size) {
            break;
        }
        length += apples.erase({row, col});
        if (turns.count(time)) {
            std::swap(rowStep, colStep);
            (turns[time] == 'D' ? colStep : rowStep) *= -1;
        }
    }
    std::cout << time << '\n';
}
