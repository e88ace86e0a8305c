#include "app/studio/document/kit_editor.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/viewer/kit_file.h"
#include "engine/core/parameter_table.h"
#include "engine/core/text.h"
#include "engine/scene/thumbnail.h"
#include "generators/kit/manifest/manifest_edits.h"
#include "generators/kit/manifest/theme_reader.h"
#include "generators/kit/users_kit.h"
#include "generators/levels/registry.h"

namespace undercroft {
namespace {

constexpr double poll_s = 0.5;

std::vector<Setting> pieces_of(const Manifest& manifest) {
    const auto pieces = Setting(manifest.document, manifest.source).find("pieces");
    return pieces ? pieces->list(max_kit_pieces) : std::vector<Setting>();
}

KitEditor::Entry entry_of(const Setting& piece, const Kit& kit) {
    KitEditor::Entry entry{read_piece_name(piece), read_role(piece)};
    const auto note = piece.find("note");
    const auto offset = piece.find("offset");
    entry.note = note ? note->text() : "";
    entry.turn = wrap_degrees(piece.real_or("turn", -360, 360, 0));
    entry.offset = offset ? offset->vector(-max_coordinate_m, max_coordinate_m) : glm::dvec3(0);

    if (!piece.find("size")) {
        entry.scale = piece.real_or("scale", min_scale, max_scale, 1);
    }
    const auto tags = piece.find("tags");
    entry.tags = join(tags                       ? read_tags(*tags)
                      : entry.role == Role::prop ? words_of(entry.name)
                                                 : Tags(),
                      " ");

    const std::vector<std::string> keys =
        entry.role ? piece_keys(*entry.role, piece.find("module").has_value()) : Tags();
    if (std::find(keys.begin(), keys.end(), "weight") != keys.end()) {
        entry.weight = piece.real_or("weight", 0, 1000, 1);
    }
    if (entry.role == Role::prop && kit.find_prop(entry.name)) {
        const auto rule =
            std::find_if(kit.prop_rules.begin(), kit.prop_rules.end(),
                         [&](const PropRule& it) { return same_name(it.piece, entry.name); });
        entry.rule = rule != kit.prop_rules.end()
                         ? *rule
                         : PropRule{.piece = entry.name, .min = 0, .max = 0};
    }
    return entry;
}

}  // namespace

UsersKit* KitEditor::kit() const {
    return kits_.users_kit(studio_.draft().recipe.kit);
}

void KitEditor::update(double seconds) {
    if ((since_polled_s_ += seconds) < poll_s) {
        return;
    }
    since_polled_s_ = 0;
    if (kit() != nullptr && !studio_.document.kit_reader().status() &&
        kit()->store->log.has_changed()) {
        studio_.document.kit_reader().run([this, before = studio_.draft().kit] {
            studio_.document.refresh_kit();
            if (studio_.draft().kit != before) {
                studio_.messages().tell("The kit's files changed, and were read again.");
            }
        });
    }
}

const std::vector<KitEditor::Entry>& KitEditor::entries() {
    if (std::exchange(listed_, studio_.draft().kit) != studio_.draft().kit || kit() == nullptr) {
        entries_.clear();
        studio_.document.attempt([&] {
            for (const Setting& piece :
                 kit() != nullptr ? pieces_of(kit()->manifest) : std::vector<Setting>()) {
                entries_.push_back(entry_of(piece, *listed_));
            }
        });
    }
    return entries_;
}

bool KitEditor::has_unsaved_changes() const {
    return kit() != nullptr && kit()->has_unsaved_changes;
}

Image KitEditor::thumbnail(std::size_t entry, int side) const {
    try {
        const Manifest& manifest = kit()->manifest;
        return draw_thumbnail(read_piece_mesh(pieces_of(manifest).at(entry),
                                              read_conventions(manifest), *kit()->store),
                              side);
    } catch (const InputError&) {
        return draw_thumbnail({}, side);  // Its note says why.
    }
}

std::string KitEditor::thumbnail_key(std::size_t entry) const {
    return fmt::format("{} {} {}", kit()->path.string(), kit()->readings, entries_.at(entry).turn);
}

std::vector<PropRule> KitEditor::own_rules() const {
    const Kit& built = *studio_.draft().kit;
    std::vector<PropRule> rules = built.prop_rules;
    std::erase_if(rules, [&](const PropRule& it) {
        return built.pieces[built.find_prop(it.piece).value()].is_borrowed;
    });

    // The kit that was built lacks the rules of props whose models have gone, and the manifest
    // keeps them.
    if (const auto stated =
            Setting(kit()->manifest.document, kit()->manifest.source).find("prop_rules")) {
        for (const Setting& given : stated->list(max_prop_rules)) {
            if (const PropRule rule = prop_rule_table().read(given); !built.find_prop(rule.piece)) {
                rules.push_back(rule);
            }
        }
    }
    return rules;
}

void KitEditor::revise(Value document) {
    kits_.revise(*kit(), std::move(document),
                 find_generator(studio_.draft().recipe.generator).own_kit);
    studio_.document.refresh_kit();
}

void KitEditor::change(const std::function<Value(const Value&)>& edited) {
    if (kit() != nullptr) {
        studio_.document.attempt([&] { revise(edited(kit()->manifest.document)); });
    }
}

void KitEditor::set_role(std::size_t entry, std::optional<Role> role) {
    change([&](const Value& document) {
        const Entry& before = entries().at(entry);
        std::vector<PropRule> rules = own_rules();
        std::erase_if(rules, [&](const PropRule& it) { return same_name(it.piece, before.name); });
        if (role == Role::prop && rules.size() < max_prop_rules) {
            rules.push_back({.piece = before.name});
        }

        Manifest next = kit()->manifest;
        Value unturned = with_rules(with_role(document, entry, role), rules);
        for (int quarters = 0; role && quarters < 4; ++quarters) {
            next.document =
                quarters == 0
                    ? unturned
                    : with_turn(unturned, entry,
                                wrap_degrees(before.turn + 90.0F * static_cast<float>(quarters)));
            try {
                read_piece(pieces_of(next).at(entry), read_conventions(next), *kit()->store);
                return next.document;
            } catch (const InputError&) {
                continue;  // If no way suits it, building the kit says why.
            }
        }
        return unturned;
    });
}

void KitEditor::set_turn(std::size_t entry, float degrees) {
    change([&](const Value& document) { return with_turn(document, entry, degrees); });
}

void KitEditor::set_offset(std::size_t entry, glm::vec3 offset) {
    change([&](const Value& document) { return with_key(document, entry, "offset", offset); });
}

void KitEditor::set_weight(std::size_t entry, float weight) {
    change([&](const Value& document) { return with_key(document, entry, "weight", weight); });
}

void KitEditor::set_scale(std::size_t entry, float scale) {
    change([&](const Value& document) { return with_key(document, entry, "scale", scale); });
}

void KitEditor::set_tags(std::size_t entry, const std::string& words) {
    std::vector<std::string_view> tags = split(words, ' ');
    std::erase(tags, std::string_view());
    Value list = Value::list();
    for (const std::string_view tag : tags) {
        list.append(std::string(tag.substr(0, tag.find(','))));
    }
    change([&](const Value& document) { return with_key(document, entry, "tags", list); });
}

void KitEditor::add_new_models() {
    studio_.document.kit_reader().run([this] { merge_new_models(); });
}

void KitEditor::merge_new_models() {
    if (kit() != nullptr) {
        studio_.document.attempt([&] {
            const Manifest& manifest = kit()->manifest;
            UsersKit guessed{read_conventions(manifest).folder};
            Notices heard_before;
            kits_.read(guessed, heard_before);
            Value merged = with_new_models(manifest, guessed.manifest.document);
            if (merged == manifest.document) {
                studio_.messages().tell("The kit's folder has no new models.");
            } else {
                revise(std::move(merged));
            }
        });
    }
}

void KitEditor::set_rule(std::size_t entry, const PropRule& rule) {
    change([&](const Value& document) {
        std::vector<PropRule> rules = own_rules();
        const std::string name = entries().at(entry).name;
        const auto own = std::find_if(rules.begin(), rules.end(), [&](const PropRule& it) {
            return same_name(it.piece, name);
        });
        PropRule& changed = own != rules.end() ? *own : rules.emplace_back();
        changed = rule;
        changed.piece = name;
        return with_rules(document, rules);
    });
}

void KitEditor::revert() {
    if (kit() != nullptr) {
        kit()->has_unsaved_changes = false;
        studio_.document.use_kit(kit()->path.string());
    }
}

void KitEditor::save(const std::filesystem::path& path) {
    if (kit() != nullptr) {
        studio_.document.attempt([&] {
            const std::string saved = save_kit(*kit(), path).string();
            studio_.document.use_kit(saved);
            studio_.messages().tell("Saved " + saved);
        });
    }
}

}  // namespace undercroft
