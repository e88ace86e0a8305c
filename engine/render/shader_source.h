#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/render/quality.h"

namespace undercroft {

enum class LitBy { fire, fire_and_day, day };

/// The values of QUALITY, FIRELIGHT and DAYLIGHT, by which a shader leaves out work.
struct ShaderVariant {
    Quality quality = Quality::low;
    LitBy light = LitBy::fire;

    auto operator<=>(const ShaderVariant&) const = default;
};

std::vector<ShaderVariant> all_shader_variants();

/// Every shader is written in what desktop OpenGL 3.3 and WebGL 2 have in common.
enum class ShaderDialect { core_330, es_300 };

/// A shader file with its `#include "FILE"` lines expanded, each file once.
class ShaderSource {
public:
    /// Throws an `InputError` that names the file, and the line of an include that is at fault.
    explicit ShaderSource(const std::filesystem::path& path);

    /// What the compiler is given.
    [[nodiscard]] std::string text(ShaderVariant variant,
                                   ShaderDialect dialect = ShaderDialect::core_330) const;

    /// A compiler's log, with each of its line numbers turned into FILE:LINE.
    [[nodiscard]] std::string explain(const std::string& log) const;

    [[nodiscard]] const std::string& name() const { return files_.front(); }

    bool operator==(const ShaderSource&) const = default;

private:
    struct Origin {
        std::size_t file;
        int line;
        bool operator==(const Origin&) const = default;
    };

    void append(const std::filesystem::path& path);

    std::string body_;
    std::vector<std::string> files_;

    /// For each line of the body. Drivers differ in how they report the files of `#line`.
    std::vector<Origin> origins_;
};

}  // namespace undercroft
