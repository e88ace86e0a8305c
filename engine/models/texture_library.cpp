#include "engine/models/texture_library.h"

#include <fmt/core.h>
#include <stb_image.h>

#include "engine/platform/read_file.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t image_limit_mb = 128;
constexpr int max_side = 8192;

std::size_t texel_count(const Image& image) {
    return static_cast<std::size_t>(image.width) * static_cast<std::size_t>(image.height);
}

void find_holes(Image& image) {
    constexpr int patches = Image::patches;
    image.holes = {};
    for (std::size_t i = 0; i < texel_count(image); ++i) {
        if (image.rgba[4 * i + 3] >= 128) {
            continue;
        }
        const glm::ivec2 size(image.width, image.height);
        const glm::ivec2 texel(i % image.width, i / image.width);
        const glm::ivec2 first = texel * patches / size;
        const glm::ivec2 last = ((texel + 1) * patches - 1) / size;
        for (int y = first.y; y <= last.y; ++y) {
            image.holes.at(y) |= ~std::uint64_t{0} >> (patches - 1 - last.x + first.x) << first.x;
        }
    }
}

/// A mask with no holes of its own is black where it cuts.
Image with_mask(const Image* colours, const Image& mask) {
    Image image = colours != nullptr ? *colours
                                     : Image{mask.width, mask.height,
                                             std::vector<std::uint8_t>(mask.rgba.size(), 255)};
    const std::size_t channel = mask.holes == Image().holes ? 1 : 3;
    for (std::size_t i = 0; i < texel_count(image); ++i) {
        const std::size_t x = i % image.width * mask.width / image.width;
        const std::size_t y = i / image.width * mask.height / image.height;
        image.rgba[4 * i + 3] = mask.rgba[4 * (y * mask.width + x) + channel];
    }
    find_holes(image);
    return image;
}

const TextureLibrary::Texture& magenta_check() {
    static const auto check = std::make_shared<const Image>(
        Image{2, 2, {255, 0, 255, 255, 40, 40, 40, 255, 40, 40, 40, 255, 255, 0, 255, 255}});
    return check;
}

/// Packs often keep their textures in a folder of their own, which the models do not name.
fs::path find_texture(const fs::path& folder, const std::string& name) {
    const std::string bare = name.substr(name.find_last_of("/\\") + 1);
    for (const std::string& place :
         {name, "textures/" + bare, "../textures/" + bare, "../texture/" + bare, "../" + bare}) {
        if (const auto path = find_named_file(folder, place)) {
            return *path;
        }
    }
    return folder / name;
}

}  // namespace

TextureLibrary::Texture TextureLibrary::named(const fs::path& owner, const std::string& name,
                                              const std::string& mask) {
    Texture colours = name.empty() ? nullptr : from_file(owner, name);
    const Texture alpha = mask.empty() ? colours : from_file(owner, mask);
    if (alpha == colours || alpha == magenta_check()) {
        return colours;
    }
    return masked_.get({colours, alpha}, [&] {
        log_->spend_texels(texel_count(colours ? *colours : *alpha), owner.string());
        return std::make_shared<const Image>(with_mask(colours.get(), *alpha));
    });
}

TextureLibrary::Texture TextureLibrary::embedded(const fs::path& owner, std::string_view bytes) {
    try {
        return decode(bytes, "An image in " + owner.string());
    } catch (const OverBudget&) {
        throw;
    } catch (const InputError& error) {
        return stand_in(error, "this texture of " + owner.filename().string());
    }
}

TextureLibrary::Texture TextureLibrary::from_file(const fs::path& owner, const std::string& name) {
    const fs::path path = find_texture(owner.parent_path(), name);
    return files_.get(path, [&] {
        try {
            return decode(log_->read(path, image_limit_mb), path.string());
        } catch (const OverBudget&) {
            throw;
        } catch (const InputError& error) {
            // Its owner is not named, since threads decide which of several comes first.
            return stand_in(error, "this texture");
        }
    });
}

TextureLibrary::Texture TextureLibrary::decode(std::string_view bytes, const std::string& source) {
    return contents_.get({bytes.size(), std::hash<std::string_view>()(bytes)}, [&] {
        const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
        const int length = static_cast<int>(bytes.size());
        const InputError unreadable(source + ": not a readable PNG or JPEG image.");

        Image image;
        int channels = 0;
        if (stbi_info_from_memory(data, length, &image.width, &image.height, &channels) == 0) {
            throw InputError(unreadable);
        }
        if (image.width > max_side || image.height > max_side) {
            throw InputError(fmt::format("{}: {} x {} pixels is over the limit of {} a side.",
                                         source, image.width, image.height, max_side));
        }
        log_->spend_texels(texel_count(image), source);

        const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
            stbi_load_from_memory(data, length, &image.width, &image.height, &channels, 4),
            stbi_image_free);
        if (!pixels) {
            throw InputError(unreadable);
        }
        image.rgba.assign(pixels.get(), pixels.get() + 4 * texel_count(image));
        find_holes(image);
        return std::make_shared<const Image>(std::move(image));
    });
}

TextureLibrary::Texture TextureLibrary::stand_in(const InputError& error, const std::string& what) {
    log_->note(fmt::format("{} Using a magenta check for {}.", error.what(), what));
    return magenta_check();
}

}  // namespace undercroft
