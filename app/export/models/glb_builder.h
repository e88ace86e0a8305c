#pragma once

#include <deque>
#include <map>
#include <span>

#include "engine/core/sink.h"
#include "engine/core/value.h"

namespace undercroft {

/// Collects a binary glTF file. Its lists are kept as text, so that a hundred thousand nodes take
/// no more memory than they do in the file, and its data are not copied until they are written.
class GlbBuilder {
public:
    /// OpenGL's numbers, as glTF uses them.
    enum class Target { none = 0, vertices = 34962, indices = 34963 };

    /// Adds JSON to one of the top lists, such as "nodes", and returns its index there.
    std::size_t add(const std::string& list, std::string_view json);

    /// Adds a buffer view of bytes that last until `write`, or of bytes that it keeps.
    std::size_t add_view(std::span<const std::byte> bytes, Target target, std::size_t stride = 0);
    std::size_t keep_view(std::string bytes);

    /// `head` is a record of all that is not in a list.
    void write(const Value& head, const Sink& sink) const;

private:
    struct List {
        std::string text;
        std::size_t count = 0;
    };

    std::map<std::string, List> lists_;
    std::vector<std::span<const std::byte>> views_;
    std::deque<std::string> kept_;
    std::size_t data_size_ = 0;
};

}  // namespace undercroft
