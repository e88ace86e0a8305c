#include "engine/models/gltf_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "engine/core/encoding.h"
#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/platform/read_file.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr double max_number = 5e9;
constexpr std::size_t glb_header_bytes = 20;

template <typename Number>
double number_at(const unsigned char* bytes, bool is_normalised) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    const double largest = std::numeric_limits<Number>::max();
    return is_normalised ? std::max(number / largest, -1.0) : static_cast<double>(number);
}

double component_at(const unsigned char* bytes, int type, bool is_normalised) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return number_at<std::int8_t>(bytes, is_normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return number_at<std::uint8_t>(bytes, is_normalised);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return number_at<std::int16_t>(bytes, is_normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return number_at<std::uint16_t>(bytes, is_normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return number_at<std::uint32_t>(bytes, is_normalised);
        case TINYGLTF_COMPONENT_TYPE_FLOAT:
            return number_at<float>(bytes, false);
        default:
            return std::nan("");
    }
}

/// Lets tinygltf read a file's buffers, found as leniently as any named file, and nothing else.
struct Buffers {
    fs::path folder;
    FileLog* log = nullptr;
    std::size_t bytes = 0;
    std::string failure;

    static bool exists(const std::string& name, void* /*self*/) {
        const std::string extension = lower_case(fs::path(name).extension().string());
        return extension != ".png" && extension != ".jpg" && extension != ".jpeg";
    }

    static bool read(std::vector<unsigned char>* out, std::string* /*error*/,
                     const std::string& name, void* pointer) {
        Buffers& self = *static_cast<Buffers*>(pointer);
        try {
            const fs::path path = find_named_file(self.folder, name).value_or(self.folder / name);
            const std::string file = self.log->read(path, model_limit_mb);
            if ((self.bytes += file.size()) > model_limit_mb << 20) {
                throw InputError(
                    fmt::format("its buffers are over the limit of {} MB.", model_limit_mb));
            }
            out->assign(file.begin(), file.end());
            return true;
        } catch (const InputError& error) {
            self.failure = error.what();
            return false;
        }
    }
};

/// Those in a buffer are read from there later, since tinygltf has not checked their extent.
bool keep_bytes(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                std::string* /*warning*/, int /*width*/, int /*height*/, const unsigned char* bytes,
                int size, void* /*user*/) {
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

bool is_understood(const std::string& extension) {
    return extension.starts_with("KHR_materials_") || extension == "KHR_texture_transform" ||
           extension == "KHR_mesh_quantization" || extension == "KHR_lights_punctual";
}

/// A binary file's first chunk.
std::string json_in(const std::string& glb) {
    std::uint32_t length = 0;
    std::memcpy(&length, &glb[glb_header_bytes - 8], sizeof length);
    return glb.substr(glb_header_bytes, length);
}

}  // namespace

GltfFile::GltfFile(fs::path path, FileLog& log) : path_(std::move(path)) {
    parse(log.read(path_, model_limit_mb), log);
}

void GltfFile::parse(const std::string& bytes, FileLog& log) {
    const bool is_binary = bytes.starts_with("glTF") && bytes.size() > glb_header_bytes;
    if (!is_binary && lower_case(path_.extension().string()) == ".glb") {
        fail("it does not begin as a GLB file does. Export it again.");
    }

    // Our own reader limits nesting, which tinygltf does not, and says where a mistake is.
    const std::string text = is_binary ? json_in(bytes) : decode_text(bytes);
    const Value head = parse_json(text, path_.string(),
                                  [](std::string_view key) { return key != "extensionsRequired"; });
    for (const Value& extension : head["extensionsRequired"].items()) {
        if (!is_understood(extension.text())) {
            fail(fmt::format(
                "it needs the extension {}. Export it without that, and with no compression.",
                quote(extension.text())));
        }
    }

    Buffers buffers{path_.parent_path(), &log};
    tinygltf::TinyGLTF reader;
    reader.SetImageLoader(keep_bytes, nullptr);
    tinygltf::FsCallbacks files{};
    files.FileExists = Buffers::exists;
    files.ExpandFilePath = [](const std::string& name, void* /*user*/) { return name; };
    files.ReadWholeFile = Buffers::read;
    files.user_data = &buffers;
    reader.SetFsCallbacks(files);

    std::string errors;
    std::string warnings;
    bool is_read = false;
    try {
        is_read = is_binary ? reader.LoadBinaryFromMemory(
                                  &root_, &errors, &warnings,
                                  reinterpret_cast<const unsigned char*>(bytes.data()),
                                  static_cast<unsigned>(bytes.size()))
                            : reader.LoadASCIIFromString(&root_, &errors, &warnings, text.data(),
                                                         static_cast<unsigned>(text.size()), "");
    } catch (const std::logic_error&) {
        errors = "a buffer is empty or too short.";
    }
    if (!is_read) {
        fail(buffers.failure.empty()
                 ? "not valid glTF 2: " + std::string(split(trim(errors), '\n').front())
                 : buffers.failure);
    }
}

std::vector<glm::dvec4> GltfFile::read(int accessor) const {
    const tinygltf::Accessor& source = item(root_.accessors, accessor, "accessor");
    if (source.count > 3 * max_model_triangles) {
        fail(fmt::format("more than the limit of {} triangles.", max_model_triangles));
    }
    Span span{
        source.bufferView,
        source.byteOffset,
        source.count,
        source.componentType,
        std::min(4, tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(source.type))),
        source.normalized};
    std::vector<glm::dvec4> elements =
        span.view >= 0 ? read(span) : std::vector(span.count, glm::dvec4(0));
    if (!source.sparse.isSparse) {
        return elements;
    }

    const auto& sparse = source.sparse;
    span.view = sparse.values.bufferView;
    span.offset = static_cast<std::size_t>(sparse.values.byteOffset);
    span.count = std::min(static_cast<std::size_t>(sparse.count), span.count);
    const std::vector<glm::dvec4> changes = read(span);
    const std::vector<glm::dvec4> places =
        read({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
              span.count, sparse.indices.componentType});
    for (std::size_t i = 0; i < span.count; ++i) {
        if (places[i].x < 0 || places[i].x >= static_cast<double>(elements.size())) {
            fail(fmt::format("accessor {} changes an element that it does not have.", accessor));
        }
        elements[static_cast<std::size_t>(places[i].x)] = changes[i];
    }
    return elements;
}

std::vector<glm::dvec4> GltfFile::read(const Span& span) const {
    const tinygltf::BufferView& view = item(root_.bufferViews, span.view, "buffer view");
    const std::vector<unsigned char>& data = item(root_.buffers, view.buffer, "buffer").data;
    const auto width = static_cast<std::size_t>(std::max(
        1, tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(span.component_type))));
    const std::size_t size = width * static_cast<std::size_t>(span.components);
    const std::size_t stride = view.byteStride != 0 ? view.byteStride : size;
    if (view.byteOffset > data.size() || span.offset > data.size() ||
        (span.count > 0 &&
         view.byteOffset + span.offset + (span.count - 1) * stride + size > data.size())) {
        fail(fmt::format("buffer view {} reaches past the end of its buffer.", span.view));
    }

    std::vector elements(span.count, glm::dvec4(0));
    for (std::size_t i = 0; i < span.count; ++i) {
        const unsigned char* at = &data[view.byteOffset + span.offset + i * stride];
        for (int component = 0; component < span.components; ++component, at += width) {
            const double number = component_at(at, span.component_type, span.is_normalised);
            if (std::isnan(number) || std::abs(number) > max_number) {
                fail(fmt::format(
                    "buffer view {} holds something that is not a number from -5e9 to 5e9.",
                    span.view));
            }
            elements[i][component] = number;
        }
    }
    return elements;
}

void GltfFile::fail(const std::string& cause) const {
    throw InputError(path_.string() + ": " + cause);
}

void GltfFile::fail_index(const char* kind, int index, std::size_t count) const {
    fail(fmt::format("it uses {} {}, but has only {}, counted from 0.", kind, index, count));
}

}  // namespace undercroft
