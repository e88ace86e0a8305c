#include "app/export/models/glb_builder.h"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <limits>

#include "engine/core/error.h"
#include "engine/core/json.h"

namespace undercroft {
namespace {

static_assert(std::endian::native == std::endian::little,
              "Data are written as they lie in memory.");

std::size_t padding_after(std::size_t size) {
    return (4 - size % 4) % 4;
}

std::string little_endian(std::size_t number) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(number));
    return {bytes.begin(), bytes.end()};
}

}  // namespace

std::size_t GlbBuilder::add(const std::string& list, std::string_view json) {
    List& items = lists_[list];
    items.text.append(items.count == 0 ? "" : ",").append(json);
    return items.count++;
}

std::size_t GlbBuilder::add_view(std::span<const std::byte> bytes, Target target,
                                 std::size_t stride) {
    Value view =
        Value::record({{"buffer", 0}, {"byteOffset", data_size_}, {"byteLength", bytes.size()}});
    if (target != Target::none) {
        view.set("target", static_cast<int>(target));
    }
    if (stride != 0) {
        view.set("byteStride", stride);
    }
    views_.push_back(bytes);
    data_size_ += bytes.size() + padding_after(bytes.size());
    return add("bufferViews", compact_json(view));
}

std::size_t GlbBuilder::keep_view(std::string bytes) {
    return add_view(std::as_bytes(std::span(kept_.emplace_back(std::move(bytes)))), Target::none);
}

void GlbBuilder::write(const Value& head, const Sink& sink) const {
    std::string opening = compact_json(head);
    opening.pop_back();
    opening += data_size_ > 0 ? fmt::format(R"(,"buffers":[{{"byteLength":{}}}])", data_size_) : "";
    std::vector<std::string_view> json{opening};
    for (const auto& [name, list] : lists_) {
        json.insert(json.end(), {",\"", name, "\":[", list.text, "]"});
    }
    json.emplace_back("}");
    std::size_t json_size = 0;
    for (const std::string_view text : json) {
        json_size += text.size();
    }
    json.push_back(std::string_view("   ").substr(0, padding_after(json_size)));
    json_size += json.back().size();

    const std::size_t size = 20 + json_size + (data_size_ > 0 ? 8 + data_size_ : 0);
    if (size > std::numeric_limits<std::uint32_t>::max()) {
        throw InputError(
            "This would be over the format's limit of 4 GB. Do it in parts, with --region.");
    }
    sink("glTF" + little_endian(2) + little_endian(size) + little_endian(json_size) + "JSON");
    for (const std::string_view text : json) {
        sink(text);
    }
    sink(data_size_ > 0 ? little_endian(data_size_) + std::string("BIN\0", 4) : "");
    for (const std::span<const std::byte> view : views_) {
        sink({reinterpret_cast<const char*>(view.data()), view.size()});
        sink(std::string(padding_after(view.size()), '\0'));
    }
}

}  // namespace undercroft
