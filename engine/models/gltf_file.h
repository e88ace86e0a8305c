#pragma once

#include <glm/vec4.hpp>
#include <tiny_gltf.h>

#include "engine/models/file_log.h"

namespace undercroft {

/// A parsed .gltf or .glb file, and checked access to it: tinygltf trusts every index and offset.
/// Each function throws an `InputError` that names the file.
class GltfFile {
public:
    /// Images are not decoded. One that the file holds keeps its bytes, and any other its URI.
    GltfFile(std::filesystem::path path, FileLog& log);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const tinygltf::Model& root() const { return root_; }

    template <typename Item>
    [[nodiscard]] const Item& item(const std::vector<Item>& items, int index,
                                   const char* kind) const {
        if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
            fail_index(kind, index, items.size());
        }
        return items[static_cast<std::size_t>(index)];
    }

    /// An accessor's elements, of any type. Components that it lacks are 0.
    [[nodiscard]] std::vector<glm::dvec4> read(int accessor) const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    struct Span {
        int view = -1;
        std::size_t offset = 0;
        std::size_t count = 0;
        int component_type = 0;
        int components = 1;
        bool is_normalised = false;
    };

    void parse(const std::string& bytes, FileLog& log);
    [[nodiscard]] std::vector<glm::dvec4> read(const Span& span) const;
    [[noreturn]] void fail_index(const char* kind, int index, std::size_t count) const;

    std::filesystem::path path_;
    tinygltf::Model root_;
};

}  // namespace undercroft
