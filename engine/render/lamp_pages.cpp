#include "engine/render/lamp_pages.h"

#include <algorithm>

namespace undercroft {
namespace {

constexpr std::size_t page_cells = std::size_t{chunk_cells} * chunk_cells;
constexpr std::size_t first_pages = 64;

bool is_dark(std::span<const LampPages::CellLamps> lists) {
    return std::all_of(lists.begin(), lists.end(), [](const auto& it) { return it.front() == 0; });
}

}  // namespace

LampPages::LampPages() : numbers_(first_pages, DataTexture::most_texels() / page_cells) {
    fit_buffer();
    upload_rows({}, 0, chunk_cells);
    directory_.reserve(sizeof(Number));
}

void LampPages::write(ChunkCoord chunk, int storey, const GridRect& cells,
                      std::span<const CellLamps> lists) {
    auto found = pages_.find({chunk, storey});
    const bool is_new = found == pages_.end();
    if (is_new) {
        const Number number = is_dark(lists) ? 0 : numbers_.take();
        if (number == 0) {
            return;
        }
        fit_buffer();
        found = pages_.try_emplace({chunk, storey}, Page{number}).first;
        is_published_ = false;
    }

    Page& page = found->second;
    const CellLamps* list = lists.data();
    for (const GridPoint cell : cells) {
        page.lists[cell] = *list++;
    }
    if (is_dark(page.lists.values())) {
        numbers_.release(page.number);
        pages_.erase(found);
        is_published_ = false;
    } else {
        upload_rows(page, is_new ? 0 : cells.min.y, is_new ? chunk_cells : cells.max.y);
    }
}

void LampPages::publish() {
    if (std::exchange(is_published_, true)) {
        return;
    }
    if (pages_.empty()) {
        counts_ = {};
        return;
    }

    const auto [some_chunk, some_storey] = pages_.begin()->first;
    ChunkRange range{some_chunk, some_chunk};
    int last_storey = first_storey_ = some_storey;
    for (const auto& [key, page] : pages_) {
        range = range.including(key.first);
        first_storey_ = std::min(first_storey_, key.second);
        last_storey = std::max(last_storey, key.second);
    }
    first_chunk_ = range.first;
    counts_ = {range.width(), range.depth(), last_storey - first_storey_ + 1};

    std::vector<Number> numbers(static_cast<std::size_t>(counts_.x) * counts_.y * counts_.z);
    for (const auto& [key, page] : pages_) {
        const auto [chunk, storey] = key;
        const std::int64_t row =
            std::int64_t{storey - first_storey_} * counts_.y + chunk.z - first_chunk_.z;
        numbers[row * counts_.x + chunk.x - first_chunk_.x] = page.number;
    }
    const std::span bytes = std::as_bytes(std::span(numbers));
    directory_.reserve(bytes.size());
    directory_.write(0, bytes);
}

void LampPages::apply(const Shader& shader, ChunkCoord anchor) const {
    lists_.bind();
    directory_.bind();
    shader.set("u_first_page",
               glm::vec3(first_chunk_.x - anchor.x, first_chunk_.z - anchor.z, first_storey_));
    shader.set("u_page_counts", glm::vec3(counts_));
}

void LampPages::fit_buffer() {
    lists_.reserve(numbers_.capacity() * page_cells * sizeof(CellLamps));
}

void LampPages::upload_rows(const Page& page, int first, int end) const {
    constexpr std::size_t row = chunk_cells;
    lists_.write(
        (page.number * page_cells + first * row) * sizeof(CellLamps),
        std::as_bytes(std::span(page.lists.values()).subspan(first * row, (end - first) * row)));
}

}  // namespace undercroft
