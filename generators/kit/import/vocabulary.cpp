#include "generators/kit/import/vocabulary.h"

#include <algorithm>
#include <map>

#include "engine/core/text.h"

namespace undercroft {
namespace {

constexpr std::array<std::pair<Meaning, std::string_view>, 17> meanings{{
    {Meaning::wall, "wall wand mauer mur muro pared parede stena стена 墙 壁"},
    {Meaning::opening,
     "door doorway doorframe arch archway gate gateway entrance entry opening portal portcullis "
     "tür tuer tor porte puerta porta дверь 门"},
    {Meaning::pillar,
     "pillar column post pilaster säule saeule pfeiler pilier colonne columna pilar колонна 柱"},
    {Meaning::floor,
     "floor flooring ground tile plank road pavement paving flagstone boden sol suelo piso пол 床 "
     "地板"},
    {Meaning::ceiling, "ceiling decke plafond techo потолок"},
    {Meaning::stairs, "stair staircase stairway step treppe escalier escalera лестница"},
    {Meaning::key, "key schlüssel clef llave"},
    {Meaning::tree, "tree pine palm oak birch fir spruce willow baum arbre arbol"},
    {Meaning::bush, "bush shrub cactus"},
    {Meaning::cover, "grass flower fern weed"},
    {Meaning::rock, "rock boulder"},
    {Meaning::junction,
     "corner half quarter end endcap cap split tsplit junction crossing cross curve curved "
     "diagonal sloped slope spiral inner outer trim edge cover ecke"},
    {Meaning::damaged,
     "broken cracked damaged ruined old dirt mud moss mossy grate hole decorated decorative window "
     "alt variant"},
    {Meaning::unplaceable,
     "roof chimney fence railing balcony scaffold cobweb web trap trapdoor spike ladder beam "
     "bridge chandelier character chr water fx vfx decal"},
    {Meaning::stand_in, "ucx ubx collision collider colonly"},
    {Meaning::lid, "lid"},
    {Meaning::cave, "cave cavern grotto"},
}};

/// Where a name has two of these, the earlier wins.
constexpr std::array<PropDefaults, 32> known_props{{
    {"torch sconce fackel torche antorcha", 1.2F, 0.9F, Placement::wall, 6, 1.9F, true, false},
    {"banner flag tapestry pennant", 2.3F, 1.8F, Placement::wall, 3, 1.25F, false, false},
    {"bookshelf bookcase shelf shelves cabinet wardrobe cupboard", 3, 3, Placement::wall, 2},
    {"table desk tisch", 1.15F, 3.4F, Placement::middle, 2},
    {"chest coffer trunk truhe coffre cofre", 1.2F, 1.5F, Placement::wall, 2},
    {"brazier lantern lamp lamppost campfire firepit cauldron", 2.9F, 1.4F, Placement::corner, 2, 0,
     true},
    {"candelabrum candelabra candlestick", 1.9F, 1, Placement::corner, 2, 0, true},
    {"candles candle", 0.6F, 0.8F, Placement::corner, 2, 0, true, false},
    {"barrel keg cask fass tonneau barril", 1.4F, 1.5F, Placement::anywhere, 5},
    {"crate box kiste caisse", 1.4F, 1.8F, Placement::anywhere, 4},
    {"sacks sack bag", 1, 1.5F, Placement::corner, 2},
    {"pots pot vase urn jar jug bottle bucket amphora", 0.9F, 1, Placement::wall, 3},
    {"throne", 2.6F, 1.8F, Placement::wall, 1},
    {"bench pew chair stool seat", 1.3F, 2.6F, Placement::wall, 2},
    {"table stall counter workbench", 1.15F, 3, Placement::middle, 1},
    {"sarcophagus coffin tomb grave", 1.6F, 2.8F, Placement::middle, 1},
    {"statue gargoyle bust idol pedestal", 3.2F, 1.6F, Placement::corner, 2},
    {"altar shrine", 1.6F, 2.6F, Placement::wall, 1},
    {"fountain well", 2.4F, 3, Placement::middle, 1},
    {"rack", 2.2F, 2.6F, Placement::wall, 2},
    {"armour armor", 2.2F, 1.2F, Placement::wall, 2},
    {"anvil", 1, 1.3F, Placement::middle, 1},
    {"cage", 2.8F, 2, Placement::corner, 1},
    {"shield painting picture mirror", 1.4F, 1.6F, Placement::wall, 2, 1.8F, false, false},
    {"chains chain shackle", 1.8F, 1.4F, Placement::wall, 2, 1.1F, false, false},
    {"rug carpet", 0.1F, 4, Placement::middle, 1, 0, false, false},
    {"bones bone skull", 0.5F, 1.4F, Placement::anywhere, 3, 0, false, false},
    {"books book scroll", 0.5F, 0.8F, Placement::wall, 2, 0, false, false},
    {"gold coin treasure", 0.8F, 1.6F, Placement::corner, 2, 0, false, false},
    {"mushrooms mushroom", 0.9F, 1.2F, Placement::corner, 2, 0, false, false},
    {"straw hay", 0.5F, 2, Placement::corner, 2, 0, false, false},
    {"rubble debris", 0.6F, 1.8F, Placement::anywhere, 4, 0, false, false},
}};

struct Sense {
    std::optional<Meaning> meaning;
    const PropDefaults* defaults = nullptr;
};

const std::map<std::string_view, Sense>& dictionary() {
    static const auto senses = [] {
        std::map<std::string_view, Sense> all;
        for (const auto& [meaning, words] : meanings) {
            for (const std::string_view word : split(words, ' ')) {
                all[word].meaning = meaning;
            }
        }
        for (const PropDefaults& defaults : known_props) {
            for (const std::string_view word : split(defaults.words, ' ')) {
                all.try_emplace(word, Sense{{}, &defaults});
            }
        }
        return all;
    }();
    return senses;
}

}  // namespace

Name::Name(std::string_view text) : words_(words_of(text)) {
    constexpr std::size_t shortest_part = 4;
    for (const std::string_view word : words_) {
        if (look_up(word)) {
            continue;
        }
        for (std::size_t cut = shortest_part; cut + shortest_part <= word.size(); ++cut) {
            look_up(word.substr(0, cut));
            look_up(word.substr(cut));
        }
    }
}

bool Name::look_up(std::string_view word) {
    auto found = dictionary().find(word);
    for (const std::string_view ending : {"s", "es"}) {
        if (found == dictionary().end() && word.ends_with(ending)) {
            found = dictionary().find(word.substr(0, word.size() - ending.size()));
        }
    }
    if (found == dictionary().end()) {
        return false;
    }
    const auto& [meaning, defaults] = found->second;
    if (meaning) {
        meanings_.push_back(*meaning);
    } else if (prop_defaults_ == nullptr || defaults < prop_defaults_) {
        prop_defaults_ = defaults;
    }
    return true;
}

bool Name::means(Meaning meaning) const {
    return std::find(meanings_.begin(), meanings_.end(), meaning) != meanings_.end();
}

bool Name::has_noun() const {
    return prop_defaults_ != nullptr ||
           std::any_of(meanings_.begin(), meanings_.end(), [](Meaning it) {
               return it != Meaning::junction && it != Meaning::damaged && it != Meaning::cave;
           });
}

}  // namespace undercroft
