#include "app/commands/sharing.h"

#include <fmt/core.h>

#include "app/commands/commands.h"
#include "engine/core/json.h"
#include "engine/core/parameter_table.h"
#include "engine/core/text.h"
#include "generators/levels/registry.h"
#include "generators/recipe/edit_format.h"
#include "generators/recipe/recipe_format.h"

namespace undercroft {
namespace {

/// Linux passes no longer argument than 128 KiB.
constexpr std::size_t max_command_bytes = 130'000;
constexpr std::size_t max_pasted_bytes = 32 << 20;
constexpr const char* pasted = "Pasted text";

std::string for_shell(const std::string& word) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
    if (word.find_first_not_of(plain) == std::string::npos) {
        return word;
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
    }
    return quoted + "'";
}

std::string flag_with(const char* flag, const std::string& value) {
    return fmt::format(" {}{}{}", flag, value.starts_with('-') ? '=' : ' ', for_shell(value));
}

std::string sets_for(const std::string& prefix, const Value& record, const Value& usual) {
    std::string flags;
    for (const std::string& key : record.keys()) {
        if (const Value& value = record[key]; value != usual[key]) {
            flags += flag_with(
                "--set",
                prefix + key + "=" +
                    (value.kind() == Value::Kind::text ? value.text() : compact_json(value)));
        }
    }
    return flags;
}

/// As a shell parts them, with nothing expanded.
std::vector<std::string> arguments_of(std::string_view line) {
    std::vector<std::string> words(1);
    char quote_mark = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (letter == '\\' && quote_mark != '\'' && at + 1 < line.size()) {
            words.back() +=
                trim(line.substr(++at, 1)).empty() && line[at] != ' ' ? "" : line.substr(at, 1);
        } else if (quote_mark != 0 ? letter == quote_mark : letter == '\'' || letter == '"') {
            quote_mark = quote_mark != 0 ? '\0' : letter;
        } else if (quote_mark == 0 && trim(line.substr(at, 1)).empty()) {
            words.emplace_back();
        } else {
            words.back() += letter;
        }
    }
    if (quote_mark != 0) {
        throw InputError(fmt::format(
            "{}: a quotation in this command is not closed. It may have been cut short.", pasted));
    }
    std::erase(words, "");
    return words;
}

/// Without a prompt, or the marks that a chat puts round code.
std::string_view unwrapped(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    text = trim(text.substr(text.starts_with(mark) ? mark.size() : 0));
    if (text.starts_with("```") && text.find('\n') != std::string_view::npos) {
        text.remove_prefix(text.find('\n'));
    }
    const std::size_t first = text.find_first_not_of("`$ \t\r\n");
    return first == std::string_view::npos
               ? ""
               : text.substr(first, text.find_last_not_of("` \t\r\n") + 1 - first);
}

}  // namespace

std::string command_for(const Blueprint& blueprint) {
    const Recipe& recipe = blueprint.recipe;
    const Generator& generator = find_generator(recipe.generator);
    Recipe usual{.generator = recipe.generator, .revision = recipe.revision};
    Notices none;
    usual.complete(*blueprint.kit, none);

    std::string line = "undercroft " + recipe.generator + flag_with("--seed", recipe.seed);
    line += flag_with("--revision", std::to_string(recipe.revision));
    line += recipe.kit != generator.own_kit ? flag_with("--kit", recipe.kit) : "";
    line += recipe.kit_id.empty() ? "" : flag_with("--kit-id", recipe.kit_id);
    line += sets_for("", recipe.parameters, usual.parameters);
    line += sets_for("look.", look_table().write(recipe.look), look_table().write({}));
    line +=
        recipe.edits.empty() ? "" : flag_with("--edits", compact_json(write_edits(recipe.edits)));
    if (recipe.camera || recipe.view != generator.first_view) {
        line += flag_with("--view", view_names()[static_cast<std::size_t>(recipe.view)]);
    }
    if (const std::optional<Camera>& it = recipe.camera) {
        line += flag_with("--camera",
                          fmt::format("{:.2f},{:.2f},{:.2f},{:.2f},{:.2f}{}", it->position.x,
                                      it->position.y, it->position.z, it->yaw, it->pitch,
                                      it->orbits() ? fmt::format(",{:.2f}", it->distance) : ""));
    }
    if (line.size() > max_command_bytes) {
        throw InputError(
            "This level has too many edits for one command. Share its recipe or a screenshot.");
    }
    return line;
}

Recipe recipe_in_text(const std::string& text, KitLibrary& kits) {
    if (text.size() > max_pasted_bytes) {
        throw InputError(
            fmt::format("{}: it is over the limit of {} MB.", pasted, max_pasted_bytes >> 20));
    }
    const std::string_view content = unwrapped(text);
    if (content.starts_with('{') || content.starts_with("//") || content.starts_with("/*")) {
        return read_recipe(Setting(parse_json(content, pasted), pasted));
    }

    std::error_code ignored;
    if (std::filesystem::is_regular_file(content, ignored)) {
        return read_request({.source = std::string(content)}, kits).blueprint.recipe;
    }
    const std::string_view program = content.substr(0, content.find_first_of(" \t"));
    if (!program.ends_with("undercroft") && !program.ends_with("scripts/run")) {
        throw InputError(fmt::format("{}: {} is not a recipe, an undercroft command or a file.",
                                     pasted, quote(content)));
    }
    return read_request(parse_arguments(arguments_of(content.substr(program.size()))), kits)
        .blueprint.recipe;
}

}  // namespace undercroft
