#include "generators/levels/world/names.h"

#include <span>

namespace undercroft {
namespace {

constexpr std::array stems{
    "Alder",  "Amber",  "Apple",  "Barrow", "Birch", "Black",   "Bram",  "Briar", "Cald",  "Cinder",
    "Clover", "Cold",   "Crane",  "Crow",   "Dun",   "Elder",   "Elm",   "Ember", "Fal",   "Fern",
    "Fox",    "Gan",    "Glen",   "Gorse",  "Grey",  "Hallow",  "Hare",  "Hart",  "Hazel", "Heron",
    "High",   "Holly",  "Ivy",    "Kes",    "Lark",  "Lin",     "Mal",   "Marl",  "Mist",  "Moss",
    "Nettle", "Oak",    "Otter",  "Plover", "Quill", "Raven",   "Red",   "Rook",  "Rowan", "Rush",
    "Sedge",  "Silver", "Sorrel", "Stone",  "Tam",   "Thistle", "Thorn", "Wen",   "Whin",  "White",
    "Willow", "Winter", "Wren",   "Yarrow"};

constexpr std::array inland{"bury",  "by",    "combe",  "cote", "croft", "dale",
                            "den",   "field", "ham",    "holt", "ley",   "mead",
                            "stead", "stow",  "thorpe", "ton",  "well",  "worth"};
constexpr std::array coastal{"haven",  "mouth", "ness", "port", "sea",
                             "strand", "wick",  "wich", "hythe"};
constexpr std::array wild{"fell",  "gate", "hollow", "mere", "moor",
                          "mount", "shaw", "wold",   "wood"};

constexpr std::array mazes{" Maze", " Labyrinth", " Windings", " Folly"};
constexpr std::array ruins{" Abbey", " Hall", " Priory", " Keep", " Minster"};
constexpr std::array entrances{" Crypt", " Deep", " Stair", " Vaults", " Descent"};

std::string one_of(std::span<const char* const> words, Random& random) {
    return words[random.index(words.size())];
}

}  // namespace

std::string name_site(Site::Kind kind, Seed seed) {
    using Kind = Site::Kind;
    using Words = std::span<const char* const>;
    Random random(seed);
    std::string name = one_of(stems, random);
    const std::string ending = one_of(kind == Kind::town      ? Words(inland)
                                      : kind == Kind::harbour ? Words(coastal)
                                                              : Words(wild),
                                      random);
    name += name.back() == ending.front() ? ending.substr(1) : ending;
    if (kind == Kind::town || kind == Kind::harbour) {
        return name;
    }
    return name + one_of(kind == Kind::maze   ? Words(mazes)
                         : kind == Kind::ruin ? Words(ruins)
                                              : Words(entrances),
                         random);
}

}  // namespace undercroft
