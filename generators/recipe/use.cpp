#include "generators/recipe/use.h"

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
    const Actor* const actor = scene.find_actor(instance.id);
    if (actor == nullptr) {
        return {};
    }
    const char* const opens = is_key(*actor)           ? ""
                              : is_secret_door(*actor) ? "secret"
                              : actor->name.empty()    ? "plain"
                                                       : "locked";
    return {opens, actor->name};
}

}  // namespace undercroft
