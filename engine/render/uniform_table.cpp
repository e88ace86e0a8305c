#include "engine/render/uniform_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "engine/core/text.h"

namespace undercroft {
namespace {

constexpr std::size_t word_bytes = 4;
constexpr std::size_t texel_words = 4;

struct Type {
    std::string_view name;
    std::size_t words;
    std::string_view from_bits;
};

constexpr std::array<Type, 7> types{{{"float", 1, "uintBitsToFloat"},
                                     {"vec2", 2, "uintBitsToFloat"},
                                     {"vec3", 3, "uintBitsToFloat"},
                                     {"vec4", 4, "uintBitsToFloat"},
                                     {"mat4", 16, "uintBitsToFloat"},
                                     {"ivec2", 2, "int"},
                                     {"uvec4", 4, "uint"}}};

/// The compiler merges fetches of one texel, and drops those that are not used.
std::string value_at(const Type& type, std::size_t first_word) {
    std::vector<std::string> words;
    for (std::size_t word = first_word; word < first_word + type.words; ++word) {
        words.push_back(fmt::format("{}(texelFetch(u_uniforms, {})[{}])", type.from_bits,
                                    word / texel_words, word % texel_words));
    }
    return fmt::format("{}({})", type.name, join(words, ", "));
}

}  // namespace

bool UniformTable::is_wanted() {
    if (const char* const choice = std::getenv("UNDERCROFT_UNIFORM_TABLE")) {
        return std::string_view(choice) == "1";
    }
    const auto mentions = [](GLenum fact, const char* word) {
        return std::string_view(reinterpret_cast<const char*>(glGetString(fact))).find(word) !=
               std::string_view::npos;
    };
    return mentions(GL_RENDERER, "llvmpipe") && mentions(GL_VERSION, "Mesa 22.3");
}

UniformTable::UniformTable(std::string& text, const IsUsed& is_used) {
    std::string result;
    for (const std::string_view line : split(text, '\n')) {
        result += line.starts_with("uniform ") ? rewritten(line, is_used) : std::string(line);
        result += line.starts_with("#version") ? "\nuniform usamplerBuffer u_uniforms;\n" : "\n";
    }
    text = std::move(result);
    bytes_.resize(bytes_.size() + texel_words * word_bytes);
    buffer_.reserve(bytes_.size());
    buffer_.write(0, bytes_);
}

/// Writing makes the driver finish what it is drawing, so only what has changed is written.
void UniformTable::write(std::string_view name, std::span<const std::byte> bytes) {
    const auto found = places_.find(name);
    if (found == places_.end()) {
        return;
    }
    const auto [offset, size] = found->second;
    bytes = bytes.first(std::min(size, bytes.size()));
    const std::span held = std::span(bytes_).subspan(offset);
    if (!std::equal(bytes.begin(), bytes.end(), held.begin())) {
        std::copy(bytes.begin(), bytes.end(), held.begin());
        buffer_.write(offset, bytes);
    }
}

/// Anything but `uniform TYPE NAME;` and `uniform TYPE NAME[COUNT];` is left as it is.
std::string UniformTable::rewritten(std::string_view declaration, const IsUsed& is_used) {
    const std::vector<std::string_view> words = split(trim(declaration), ' ');
    const auto* const type = std::find_if(types.begin(), types.end(), [&](const Type& it) {
        return words.size() == 3 && it.name == words[1] && words[2].ends_with(';');
    });
    if (type == types.end()) {
        return std::string(declaration);
    }
    const std::string_view name = words[2].substr(0, words[2].find_first_of("[;"));
    const std::string_view rest = words[2].substr(name.size());
    std::size_t count = 1;
    const bool is_understood =
        rest == ";" ||
        std::from_chars(rest.data() + 1, rest.data() + rest.size(), count).ec == std::errc();
    if (!is_understood || !is_used(std::string(name))) {
        return std::string(declaration);
    }

    const Place place{bytes_.size(), count * type->words * word_bytes};
    places_.emplace(name, place);
    bytes_.resize(place.offset + place.size);
    std::vector<std::string> values;
    for (std::size_t i = 0; i < count; ++i) {
        values.push_back(value_at(*type, place.offset / word_bytes + i * type->words));
    }
    return rest == ";" ? fmt::format("{} {} = {};", type->name, name, values.front())
                       : fmt::format("{0} {1}[{2}] = {0}[]({3});", type->name, name, count,
                                     join(values, ", "));
}

}  // namespace undercroft
