// Makes a dungeon, and counts its instances by role.

#include <undercroft.h>

#include <iostream>

namespace uc = undercroft::v1;

int main(int count, char** words) {
    try {
        const auto level =
            uc::Level::generate("dungeon", count > 1 ? words[1] : "7", {{"rooms", "12"}});
        const uc::ChunkRange all = level.extent().value();

        std::map<std::string, int> by_role;
        for (auto z = all.first.z; z <= all.last.z; ++z) {
            for (auto x = all.first.x; x <= all.last.x; ++x) {
                for (const uc::Instance& instance : level.chunk({x, z}).instances) {
                    ++by_role[level.pieces()[instance.piece].role];
                }
            }
        }
        for (const auto& [role, number] : by_role) {
            std::cout << number << ' ' << role << '\n';
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
