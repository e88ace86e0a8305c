#include "library/use.h"

namespace undercroft {

void UseInWords::add_to(Value& record) const {
    if (!opens.empty()) {
        record.set("opens", std::string(opens));
    }
    if (!key.empty()) {
        record.set("key", std::string(key));
    }
}

UseInWords use_in_words(const Instance& instance, const Scene& scene) {
    for (const Door& door : scene.doors) {
        if (door.shut.id == instance.id) {
            return {door.is_secret ? "secret" : door.key.empty() ? "plain" : "locked", door.key};
        }
    }
    for (const DoorKey& key : scene.keys) {
        if (key.instance == instance.id) {
            return {.key = key.name};
        }
    }
    return {};
}

}  // namespace undercroft
