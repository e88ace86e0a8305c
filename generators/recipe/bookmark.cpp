#include "generators/recipe/bookmark.h"

#include <fmt/core.h>

#include "engine/core/coordinates.h"
#include "engine/core/encoding.h"
#include "engine/core/text.h"

namespace undercroft {

std::string read_bookmark_name(const Setting& setting) {
    std::string name(trim(setting.text()));
    if (name.empty() || name.size() > max_bookmark_bytes || !is_utf8(name)) {
        setting.fail(
            fmt::format("a bookmark's name is UTF-8 text of 1 to {} bytes.", max_bookmark_bytes));
    }
    return name;
}

std::vector<Bookmark> read_bookmarks(const Setting& list) {
    std::vector<Bookmark> bookmarks;
    for (const Setting& item : list.list(max_bookmarks)) {
        item.allow_only({"name", "position", "yaw"});
        bookmarks.push_back({read_bookmark_name(item.require("name")),
                             item.require("position").vector(-world_limit_m, world_limit_m),
                             item.real_or("yaw", -3600, 3600, 0)});
    }
    return bookmarks;
}

Value write_bookmarks(const std::vector<Bookmark>& bookmarks) {
    Value list = Value::list();
    for (const Bookmark& it : bookmarks) {
        list.append(Value::record({{"name", it.name}, {"position", it.feet}, {"yaw", it.yaw}}));
    }
    return list;
}

}  // namespace undercroft
