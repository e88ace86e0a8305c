#include "engine/scene/loading/image_loader.h"

#include <fmt/core.h>
#include <stb_image.h>

#include "engine/core/error.h"
#include "engine/scene/loading/read_file.h"

namespace undercroft {
namespace {

constexpr std::size_t file_limit_mb = 128;
constexpr int max_side = 8192;

}  // namespace

Image load_image(const std::filesystem::path& path) {
    const std::string file = read_file(path, file_limit_mb);
    const auto* const bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const int length = static_cast<int>(file.size());

    Image image;
    int channels = 0;
    if (stbi_info_from_memory(bytes, length, &image.width, &image.height, &channels) != 0 &&
        (image.width > max_side || image.height > max_side)) {
        throw InputError(fmt::format("{}: {} x {} pixels is over the limit of {} a side.",
                                     path.string(), image.width, image.height, max_side));
    }

    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(bytes, length, &image.width, &image.height, &channels, 4),
        stbi_image_free);
    if (!pixels) {
        throw InputError(path.string() + ": not a readable PNG or JPEG image.");
    }
    image.rgba.assign(pixels.get(), pixels.get() + std::ptrdiff_t{4} * image.width * image.height);
    return image;
}

}  // namespace undercroft
