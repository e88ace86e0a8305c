#include "generators/kit/manifest/manifest_edits.h"

#include <algorithm>
#include <set>

#include "engine/core/json.h"
#include "engine/core/parameter_table.h"
#include "engine/core/text.h"
#include "engine/platform/read_file.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

/// A key as the record spells it.
std::string spelling(const Value& record, std::string_view key) {
    const auto found = std::find_if(record.keys().begin(), record.keys().end(),
                                    [&](const std::string& it) { return same_name(it, key); });
    return found != record.keys().end() ? *found : std::string(key);
}

Value member(const Value& record, std::string_view key) {
    return record[spelling(record, key)];
}

Value with(Value record, std::string_view key, Value value) {
    record.set(spelling(record, key), std::move(value));
    return record;
}

/// One item may stand for a list of one.
std::vector<Value> items_of(const Value& list) {
    return list.kind() == Value::Kind::list || list.kind() == Value::Kind::null ? list.items()
                                                                                : std::vector{list};
}

template <typename Change>
Value with_entry(const Value& document, std::size_t entry, Change change) {
    std::vector<Value> entries = items_of(member(document, "pieces"));
    change(entries.at(entry));
    return with(document, "pieces", Value::list(std::move(entries)));
}

std::string path_from(const fs::path& folder, const fs::path& target) {
    if (folder.empty()) {
        return fs::absolute(target / ".").lexically_normal().generic_string();
    }
    return fs::proximate(fs::absolute(target / "."), fs::absolute(folder / "."))
        .lexically_normal()
        .generic_string();
}

}  // namespace

Value with_role(const Value& document, std::size_t entry, std::optional<Role> role) {
    return with_entry(document, entry, [&](Value& piece) {
        piece = with(piece, "role", role ? name_of(*role) : unused_role);
        piece.erase(spelling(piece, "note"));
        if (!role) {
            return;
        }
        const std::vector<std::string> allowed =
            piece_keys(*role, member(piece, "module").kind() != Value::Kind::null);
        for (const std::string& key : std::vector(piece.keys())) {
            if (std::none_of(allowed.begin(), allowed.end(),
                             [&](const std::string& it) { return same_name(it, key); })) {
                piece.erase(key);
            }
        }
    });
}

Value with_turn(const Value& document, std::size_t entry, float degrees) {
    return with_entry(document, entry, [&](Value& piece) {
        const Value old = piece;
        const Setting before(old, "The piece");
        const Heading change = Heading::from_yaw(degrees - before.real_or("turn", -360, 360, 0));
        piece = with(piece, "turn", degrees);

        // What was stated of it as it stood turns with it.
        const auto turned = [&](const Setting& point) {
            return change.turn(glm::vec3(point.vector(-max_coordinate_m, max_coordinate_m)));
        };
        if (const auto light = before.find("light"); light && light->find("position")) {
            piece = with(piece, "light",
                         with(light->value(), "position", turned(light->require("position"))));
        }
        if (const auto offset = before.find("offset")) {
            piece = with(piece, "offset", turned(*offset));
        }
        if (const auto size = before.find("size")) {
            piece = with(piece, "size", glm::abs(turned(*size)));
        }
        if (const auto bounds = before.find("bounds")) {
            const glm::vec3 a = turned(bounds->require("min"));
            const glm::vec3 b = turned(bounds->require("max"));
            piece = with(piece, "bounds",
                         Value::record({{"min", glm::min(a, b)}, {"max", glm::max(a, b)}}));
        }
        if (const auto line = before.find("centre_line")) {
            piece = with(piece, "centre_line",
                         line->real(-max_coordinate_m, max_coordinate_m) * change.cosine);
        }
    });
}

Value with_key(const Value& document, std::size_t entry, std::string_view key, const Value& value) {
    return with_entry(document, entry, [&](Value& piece) { piece = with(piece, key, value); });
}

Value with_rules(const Value& document, const std::vector<PropRule>& rules) {
    Value list = Value::list();
    for (const PropRule& rule : rules) {
        list.append(prop_rule_table().write(rule));
    }
    return with(document, "prop_rules", list);
}

Value with_new_models(const Manifest& manifest, const Value& imported) {
    const fs::path folder = read_conventions(manifest).folder;
    std::set<std::pair<fs::path, std::string>> named;
    const auto note_files = [&](const Value& record) {
        bool are_there = true;
        for (const Value& file : items_of(member(record, "files"))) {
            const auto path = find_named_file(folder, file.text());
            named.emplace(path.value_or(""), member(record, "object").text());
            are_there = are_there && path;
        }
        return are_there;
    };

    // All that was set aside goes back to its place, and then whatever is gone now is set aside.
    std::vector<Value> known = items_of(member(manifest.document, "pieces"));
    std::vector<Value> rules = items_of(member(manifest.document, "prop_rules"));
    for (const Value& aside : items_of(member(manifest.document, "missing"))) {
        const double place =
            std::clamp<double>(aside["place"].number(), 0, static_cast<double>(known.size()));
        known.insert(known.begin() + static_cast<std::ptrdiff_t>(place), aside["piece"]);
        rules.insert(rules.end(), aside["prop_rules"].items().begin(),
                     aside["prop_rules"].items().end());
    }

    std::vector<Value> entries;
    Value missing = Value::list();
    std::set<std::string> names;
    for (const Value& entry : known) {
        const std::string name = read_piece_name(Setting(entry, manifest.source));
        names.insert(name_key(name));
        for (const Value& detail : items_of(member(entry, "details"))) {
            note_files(detail);
        }
        if (note_files(entry)) {
            entries.push_back(entry);
            continue;
        }
        const auto own = std::stable_partition(rules.begin(), rules.end(), [&](const Value& rule) {
            return !same_name(member(rule, "piece").text(), name);
        });
        missing.append(Value::record({{"place", &entry - known.data()},
                                      {"piece", entry},
                                      {"prop_rules", Value::list({own, rules.end()})}}));
        rules.erase(own, rules.end());
    }

    for (const Value& entry : imported["pieces"].items()) {
        if (named.contains({(folder / entry["files"].items().front().text()).lexically_normal(),
                            entry["object"].text()})) {
            continue;
        }
        std::string name = entry["name"].text();
        while (!names.insert(name_key(name)).second) {
            name += " new";
        }
        entries.push_back(with(entry, "name", name));
        for (const Value& rule : imported["prop_rules"].items()) {
            if (rule["piece"] == entry["name"] && rules.size() < max_prop_rules) {
                rules.push_back(with(rule, "piece", name));
            }
        }
    }

    Value document = with(with(manifest.document, "pieces", Value::list(std::move(entries))),
                          "missing", missing);
    if (missing.items().empty()) {
        document.erase(spelling(document, "missing"));
    }

    // With no rules at all, a kit scatters each prop.
    return member(document, "prop_rules").kind() == Value::Kind::null
               ? document
               : with(document, "prop_rules", Value::list(std::move(rules)));
}

std::string manifest_text(const Manifest& manifest, const fs::path& folder,
                          std::string_view earlier) {
    const Value& old = manifest.document;
    Value document =
        Value::record({{"format", kit_format},
                       {"version", kit_version},
                       {"folder", path_from(folder, read_conventions(manifest).folder)}});
    for (const std::string& key : old.keys()) {
        if (same_name(key, "include")) {
            Value paths = Value::list();
            for (const Value& path : items_of(old[key])) {
                const fs::path file = manifest.base / path.text();
                paths.append(
                    (path_from(folder, file.parent_path()) / file.filename()).generic_string());
            }
            document.set(key, paths);
        } else if (member(document, key).kind() == Value::Kind::null) {
            document.set(key, old[key]);
        }
    }
    return pretty_json_with_comments(document, earlier);
}

}  // namespace undercroft
