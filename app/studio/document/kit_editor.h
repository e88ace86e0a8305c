#pragma once

#include "app/studio/studio.h"

namespace undercroft {

/// Corrects the pieces of a user's kit while the level shows the result, and reads the kit again
/// when its files change. As with the studio's own commands, what goes wrong becomes a message and
/// changes nothing.
class KitEditor {
public:
    /// One of the manifest's "pieces".
    struct Entry {
        std::string name;
        std::optional<Role> role;
        std::string note;
        float turn = 0;
        glm::vec3 offset{0};
        std::optional<float> scale;  ///< Unless it is stretched to a size.
        std::string tags;
        std::optional<float> weight;   ///< If its role has one.
        std::optional<PropRule> rule;  ///< Its first.
    };

    KitEditor(Studio& studio, KitLibrary& kits) : studio_(studio), kits_(kits) {}

    /// Call it once a frame.
    void update(double seconds);

    /// None for a built-in kit.
    [[nodiscard]] const std::vector<Entry>& entries();
    [[nodiscard]] bool has_unsaved_changes() const;

    /// An entry's picture, and a text that changes whenever that would.
    [[nodiscard]] Image thumbnail(std::size_t entry, int side) const;
    [[nodiscard]] std::string thumbnail_key(std::size_t entry) const;

    /// If the role needs it to face another way, it is turned as well.
    void set_role(std::size_t entry, std::optional<Role> role);
    void set_turn(std::size_t entry, float degrees);
    void set_offset(std::size_t entry, glm::vec3 offset);
    void set_weight(std::size_t entry, float weight);
    void set_scale(std::size_t entry, float scale);
    void set_tags(std::size_t entry, const std::string& words);
    void set_rule(std::size_t entry, const PropRule& rule);

    /// Guesses for the models in the kit's folder that its manifest does not name.
    void add_new_models();

    /// Writes the manifest, and goes on with that file. An empty path means its usual place.
    void save(const std::filesystem::path& path);

    /// Drops the unsaved changes.
    void revert();

private:
    [[nodiscard]] UsersKit* kit() const;
    [[nodiscard]] std::vector<PropRule> own_rules() const;
    void change(const std::function<Value(const Value&)>& edited);
    void revise(Value document);
    void merge_new_models();

    Studio& studio_;
    KitLibrary& kits_;
    double since_polled_s_ = 0;
    std::shared_ptr<const Kit> listed_;  ///< The kit that `entries_` describes.
    std::vector<Entry> entries_;
};

}  // namespace undercroft
